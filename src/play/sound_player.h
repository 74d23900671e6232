#pragma once

#include "play/sounds.h"

#include <QProcess>

namespace banmen {

/// Has another program play the sounds, and sends it their names, one a line.
///
/// An audio library takes longer to load than the whole window, and may wait for a device. This way
/// the window needs neither, and is silent if anything goes wrong.
class SoundPlayer {
public:
    explicit SoundPlayer(QString program = installedProgram());
    ~SoundPlayer();
    Q_DISABLE_COPY_MOVE(SoundPlayer)

    /// The path of banmen-sound. Empty in a build without Qt Multimedia.
    [[nodiscard]] static QString installedProgram();

    [[nodiscard]] bool isAvailable() const { return !m_program.isEmpty(); }
    void setMuted(bool muted) { m_muted = muted; }

    /// Starts the program, so that the first sound is not late.
    void prepare();
    void play(Sound sound);

private:
    QString m_program;
    QProcess m_process;
    bool m_muted = false;
    bool m_wasStarted = false;
};

} // namespace banmen
