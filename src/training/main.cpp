#include "rules/notation.h"
#include "training/chances.h"
#include "training/trainer.h"

#include <QCommandLineParser>
#include <QThread>
#include <QTime>

#include <iostream>
#include <stdexcept>

using namespace banmen::training;

namespace {

struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

int numberFrom(const QString& text, int least, const char* complaint)
{
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (!isNumber || number < least)
        throw UsageError(complaint);
    return number;
}

Share shareFrom(const QString& text)
{
    constexpr const char* complaint = "--share takes a part and a whole, as in 1/4";
    const int part = numberFrom(text.section(u'/', 0, 0), 1, complaint);
    return {part - 1, numberFrom(text.section(u'/', 1), part, complaint)};
}

void train(const QCommandLineParser& parser)
{
    const QString game = parser.positionalArguments().join(u' ');
    const auto kind = banmen::findByName(banmen::allGames, game.toStdString());
    if (!kind)
        throw UsageError("name the game to train: othello or gomoku");
    const int seed = numberFrom(parser.value("seed"), 0, "--seed takes a whole number");
    const int threads =
        numberFrom(parser.value("threads"), 1, "--threads takes a number from 1 up");
    const auto share =
        parser.isSet("share") ? std::optional(shareFrom(parser.value("share"))) : std::nullopt;
    const bool quick = parser.isSet("quick");

    const QString settings =
        QString("%1, seed %2, %3").arg(game).arg(seed).arg(quick ? "quick" : "full");
    const QString work = QDir(parser.value("work")).filePath(game);
    const Workspace workspace(work, settings, threads, [](const QString& line) {
        std::cout << (QTime::currentTime().toString() + "  " + line).toStdString() << std::endl;
    });
    const QDir output(parser.isSet("output") ? parser.value("output") : work);
    if (!output.mkpath("."))
        throw std::runtime_error("cannot make the output folder");
    if (parser.isSet("chances")) {
        for (const double weight : fitChances(*kind, quick ? 20 : 600, Random(seed), workspace))
            std::cout << weight << '\n';
    } else {
        trainerOf (*kind)(quick, seed, workspace, output, share);
    }
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Trains Banmen's engines by self-play. See docs/training.md.");
    parser.addHelpOption();
    parser.addPositionalArgument("game", "othello or gomoku");
    parser.addOptions({
        {"work", "Keep the finished steps in <folder>/<game>, and resume from them.", "folder",
         "training"},
        {"output", "Write the results into <folder>, not the work folder.", "folder"},
        {"seed", "Decides all that is random.", "number", "1"},
        {"threads", "Changes the speed, and not the results.", "count",
         QString::number(QThread::idealThreadCount())},
        {"share", "Only play this part of the next round's games.", "part/whole"},
        {"chances", "Only fit the coach's curve of winning chances, and print its weights."},
        {"quick", "Take every step at a small size."},
    });
    parser.process(application);

    try {
        train(parser);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "banmen-train: " << error.what() << '\n';
        return dynamic_cast<const UsageError*>(&error) != nullptr ? 2 : 1;
    }
}
