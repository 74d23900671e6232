// banmen-sound for Windows: plays the sounds that are named on its standard input. See SoundPlayer.

#include "play/sounds.h"
#include "rules/notation.h"

#include <windows.h>
// It needs windows.h before it.
#include <mmsystem.h>

#include <iostream>
#include <span>
#include <thread>

namespace banmen {
namespace {

/// Plays to the end, on whichever device is the default by now.
void play(Sound sound)
{
    constexpr WAVEFORMATEX format{.wFormatTag = WAVE_FORMAT_PCM,
                                  .nChannels = 1,
                                  .nSamplesPerSec = samplesPerSecond,
                                  .nAvgBytesPerSec = samplesPerSecond * sizeof(std::int16_t),
                                  .nBlockAlign = sizeof(std::int16_t),
                                  .wBitsPerSample = 16,
                                  .cbSize = 0};
    HWAVEOUT device = nullptr;
    if (waveOutOpen(&device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR)
        return;

    std::vector<std::int16_t> samples = samplesOf(sound);
    WAVEHDR block{};
    block.lpData = reinterpret_cast<char*>(samples.data());
    block.dwBufferLength = static_cast<DWORD>(std::span(samples).size_bytes());
    waveOutPrepareHeader(device, &block, sizeof block);
    waveOutWrite(device, &block, sizeof block);
    while (waveOutUnprepareHeader(device, &block, sizeof block) == WAVERR_STILLPLAYING)
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    waveOutClose(device);
}

} // namespace
} // namespace banmen

int main()
{
    for (std::string name; std::cin >> name;) {
        if (const auto sound = banmen::findByName(banmen::allSounds, name))
            std::thread(banmen::play, *sound).detach();
    }
}
