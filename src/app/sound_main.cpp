// banmen-sound: plays the sounds that are named on its standard input. See SoundPlayer.

#include "play/sounds.h"
#include "rules/notation.h"

#include <QAudioSink>
#include <QBuffer>
#include <QCoreApplication>
#include <QMediaDevices>

#include <cstdint>
#include <iostream>
#include <thread>

namespace banmen {
namespace {

/// Plays to the end, over any other sound, on whichever device is the default by now.
void play(Sound sound)
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return;

    QAudioFormat format;
    format.setSampleRate(samplesPerSecond);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    auto* sink = new QAudioSink(device, format, qApp);
    QObject::connect(sink, &QAudioSink::stateChanged, sink, [sink](QAudio::State state) {
        if (state != QAudio::ActiveState)
            sink->deleteLater();
    });

    // A sink goes idle when it has read everything, not when it has played it.
    std::vector<std::int16_t> samples = samplesOf(sound);
    samples.resize(samples.size() + samplesPerSecond);
    auto* source = new QBuffer(sink);
    source->setData(reinterpret_cast<const char*>(samples.data()),
                    static_cast<int>(std::span(samples).size_bytes()));
    if (source->open(QIODevice::ReadOnly))
        sink->start(source);
}

} // namespace
} // namespace banmen

int main(int argc, char** argv)
{
    QCoreApplication application(argc, argv);
    QMediaDevices::defaultAudioOutput(); // Loads the audio library before it is needed.

    const std::jthread reader([&application] {
        for (std::string name; std::cin >> name;) {
            if (const auto sound = banmen::findByName(banmen::allSounds, name))
                QMetaObject::invokeMethod(&application, [sound] { banmen::play(*sound); });
        }
        QMetaObject::invokeMethod(&application, &QCoreApplication::quit);
    });
    return QCoreApplication::exec();
}
