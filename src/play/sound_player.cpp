#include "play/sound_player.h"

#include <QCoreApplication>
#include <QStandardPaths>

#include <utility>

namespace banmen {

SoundPlayer::SoundPlayer(QString program) : m_program(std::move(program))
{
    m_process.setStandardOutputFile(QProcess::nullDevice());
    m_process.setStandardErrorFile(QProcess::nullDevice());
}

SoundPlayer::~SoundPlayer()
{
    m_process.kill();
    m_process.waitForFinished();
}

QString SoundPlayer::installedProgram()
{
    const QString here = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable(QStringLiteral("banmen-sound"),
                                          {here, here + QStringLiteral("/" BANMEN_HELPER_DIR)});
}

void SoundPlayer::prepare()
{
    if (isAvailable() && !m_muted && !std::exchange(m_wasStarted, true))
        m_process.start(m_program, {});
}

void SoundPlayer::play(Sound sound)
{
    prepare();
    if (!m_muted && m_process.state() != QProcess::NotRunning)
        m_process.write(QByteArrayView(nameOf(sound)).toByteArray() + '\n');
}

} // namespace banmen
