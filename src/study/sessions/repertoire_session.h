#pragma once

#include "study/school.h"
#include "study/sessions/drill_session.h"

namespace banmen {

/// The lines of the repertoire that are due, or all of them if none is.
class RepertoireSession : public DrillSession {
    Q_OBJECT

public:
    RepertoireSession(Drill& drill, School& school, const DrillRequest& request);

    [[nodiscard]] QString heading() const override { return counted(tr("Repertoire")); }
    [[nodiscard]] QString status() const override;
    [[nodiscard]] QString question() const override { return tr("Play your prepared move."); }
    [[nodiscard]] QString afterword() const override;
    [[nodiscard]] QString summary() const override;

private:
    std::vector<StoredLine> m_lines;
    bool m_isRemembered = false;
    int m_remembered = 0;
};

} // namespace banmen
