#include "bench/running_window.h"
#include "support/private_home.h"

#include <QThread>

namespace banmen::bench {
namespace {

constexpr const char* program = BANMEN_BIN_DIR "/banmen";

void startPage(benchmark::State& state, const char* language)
{
    const test::PrivateHome home;
    std::vector<double> empty;
    std::vector<double> ours;
    double memory = 0;
    while (state.KeepRunning()) {
        // In turns, so that both meet the same state of the machine.
        for (int round = 0; round < 15; ++round) {
            empty.push_back(RunningWindow(BANMEN_EMPTY_WINDOW).millisecondsToAppear());
            const RunningWindow window(program, {"--lang", language});
            ours.push_back(window.millisecondsToAppear());
            QThread::msleep(200);
            memory = std::max(memory, window.peakMebibytes());
        }
    }
    state.counters = {{"empty_ms", median(empty)},
                      {"start_ms", median(ours)},
                      {"ratio", median(ours) / median(empty)},
                      {"peak_MiB", memory}};
}
BENCHMARK_CAPTURE(startPage, en, "en")->Apply(once);
BENCHMARK_CAPTURE(startPage, ja, "ja")->Apply(once);
BENCHMARK_CAPTURE(startPage, zh_CN, "zh_CN")->Apply(once);

/// Ten rounds against a level with a hint for each, then three seconds of rest.
void gameAndIdle(benchmark::State& state, const char* game, int level)
{
    const test::PrivateHome home;
    QSettings(home.path("config/banmen/banmen.conf"), QSettings::IniFormat)
        .setValue(game + QString("/level"), level);
    const RunningWindow window(program, {"--game", game, "--lang", "ja"});
    while (state.KeepRunning()) {
        for (int round = 0; round < 10; ++round) {
            window.pressKeys({"ctrl+t"});
            QThread::msleep(500);
            // Of these entries the program takes the first that is legal.
            QStringList keys;
            for (int square = 0; square < 36; ++square)
                keys << QChar('b' + square % 6) << QString::number(2 + square / 6) << "Return";
            window.pressKeys(QStringList{"--delay", "1"} + keys);
            QThread::msleep(level == 10 ? 2200 : 700);
        }
    }
    QThread::sleep(2);
    const double before = window.cpuMilliseconds();
    QThread::sleep(3);
    state.counters = {{"idle_cpu_ms", window.cpuMilliseconds() - before},
                      {"peak_MiB", window.peakMebibytes()}};
}
BENCHMARK_CAPTURE(gameAndIdle, othello, "othello", 3)->Apply(once);
BENCHMARK_CAPTURE(gameAndIdle, othello_10, "othello", 10)->Apply(once);
BENCHMARK_CAPTURE(gameAndIdle, gomoku, "gomoku", 3)->Apply(once);
BENCHMARK_CAPTURE(gameAndIdle, gomoku_10, "gomoku", 10)->Apply(once);

} // namespace
} // namespace banmen::bench
