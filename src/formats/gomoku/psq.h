#pragma once

#include "formats/reading/reader.h"

// The game files of Piskvork and the Gomocup tournament.

namespace banmen::gomoku {

/// Whether a line starts like "Piskvorky 15x15,".
[[nodiscard]] bool isPsqHeader(std::string_view line);

class PsqReader final : public Reader {
public:
    [[nodiscard]] std::vector<Section> split(std::string_view file) override;
    [[nodiscard]] Game read(const Section& section, Reading& reading) const override;
    [[nodiscard]] bool skipsText() const override { return true; }
};

/// The cursor must be at the end of the main line. Nothing for Othello, a set-up or a pass.
[[nodiscard]] std::optional<std::string> psqText(const Game& ended);

} // namespace banmen::gomoku
