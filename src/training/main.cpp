#include "rules/notation.h"
#include "text/language.h"
#include "training/audit.h"
#include "training/book_making.h"
#include "training/chances.h"
#include "training/puzzle_mining.h"
#include "training/survey.h"
#include "training/task_check.h"
#include "training/trainer.h"

#include <QCommandLineParser>
#include <QFileInfo>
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

void report(const QStringList& objections, const QString& otherwise)
{
    if (!objections.isEmpty())
        throw std::runtime_error(objections.join(u'\n').toStdString());
    std::cout << otherwise.toStdString() << '\n';
}

void printAudit(const QCommandLineParser& parser, banmen::GameKind game, Random random,
                const Workspace& workspace)
{
    const int count = numberFrom(parser.value("audit"), 1, "--audit takes a number of mistakes");
    const banmen::Translator translator;
    const Audit audit =
        auditCoach(game, count, parser.isSet("quick") ? 0.05 : 1, random, workspace);
    if (parser.isSet("list"))
        std::cout << audit.lines.join(u'\n').toStdString() << '\n';
    std::cout << audit.summary().toStdString();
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
    if (parser.isSet("ideas")) {
        const int count = numberFrom(parser.value("ideas"), 1, "--ideas takes a number of games");
        const QString file = parser.value("from");
        const auto games = file.isEmpty() ? noviceGames(*kind, count, Random(seed), workspace)
                                          : sampleOfFile(file, *kind, count, Random(seed));
        const QString source = file.isEmpty() ? "novice" : QFileInfo(file).fileName();
        std::cout << surveyIdeas(games, source, parser.isSet("list"), workspace).toStdString();
    } else if (parser.isSet("audit")) {
        printAudit(parser, *kind, Random(seed), workspace);
    } else if (parser.isSet("puzzles")) {
        const int count =
            numberFrom(parser.value("puzzles"), 1, "--puzzles takes a number of puzzles");
        writeBytes(output.filePath(game + ".txt"),
                   minePuzzles(*kind, count, Random(seed), workspace));
    } else if (parser.isSet("themes")) {
        writeBytes(output.filePath(game + ".txt"),
                   withNewThemes(*kind, banmen::PuzzleSet::builtIn(*kind), workspace));
    } else if (parser.isSet("book")) {
        writeBytes(output.filePath(game + "-book.bin"),
                   makeBook(bookPlanOf(*kind, quick), workspace));
    } else if (parser.isSet("lesson")) {
        report(objectionsTo(banmen::Lesson(*kind, parser.value("lesson"))), "Every task holds.");
    } else if (parser.isSet("verify")) {
        const auto& puzzles = banmen::PuzzleSet::builtIn(*kind);
        report(objectionsTo(puzzles, workspace),
               QString("All %1 puzzles hold.").arg(puzzles.entries().size()));
    } else if (parser.isSet("chances")) {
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
        {"ideas", "Only review so many novice games, and measure the coach's ideas.", "count"},
        {"from", "With --ideas: draw the games from <file> instead.", "file"},
        {"audit", "Only check the coach's words on so many fresh mistakes.", "count"},
        {"list", "With --ideas or --audit: also list each mistake."},
        {"book", "Only grow the opening book, with the built-in weights."},
        {"puzzles", "Only mine so many puzzles.", "count"},
        {"themes", "Only give the built-in puzzles their themes again."},
        {"lesson", "Only check the tasks of the lesson in <file> against the engine.", "file"},
        {"verify", "Only check every built-in puzzle against the engine."},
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
