#include "support/games.h"

#include "formats/io/text.h"
#include "formats/plain/move_tokens.h"
#include "rules/notation.h"

#include <QFile>
#include <QJsonDocument>

namespace banmen::test {

Game gameFrom(std::string_view text, const Variant& variant)
{
    if (text.empty())
        return Game(Position(variant));
    return std::get<Game>(
        GameFile::fromBytes({text.data(), std::ssize(text)}, {.current = variant}).game(0));
}

std::optional<ReadError> faultIn(std::string_view text, const ReadOptions& options)
{
    const GameFile file = GameFile::fromBytes({text.data(), std::ssize(text)}, options);
    for (int index = 0; index < file.gameCount(); ++index) {
        const ReadResult result = file.game(index);
        if (const auto* error = std::get_if<ReadError>(&result))
            return *error;
    }
    return file.error();
}

Warnings warningsIn(std::string_view text, const ReadOptions& options)
{
    return GameFile::fromBytes(QByteArrayView(text).toByteArray(), options).read(0).warnings;
}

QString broughtFile(const QString& name)
{
    return BANMEN_SOURCE_DIR "/tests/formats/brought/" + name;
}

QList<QJsonObject> broughtExpectations()
{
    QList<QJsonObject> rows;
    for (const QByteArray& line : contentsOf(broughtFile("expected.jsonl")).trimmed().split('\n'))
        rows << QJsonDocument::fromJson(line).object();
    return rows;
}

Square at(std::string_view name, const Variant& variant)
{
    return parseSquare(variant, name).value();
}

Position stones(const Variant& variant, std::string_view black, std::string_view white,
                Color toMove)
{
    Board board(variant.size);
    const ByColor<std::string_view> lists(black, white);
    for (const Color color : bothColors) {
        for (const MoveToken& token : tokensOf(lists[color]))
            board.set(at(token.text, variant), color);
    }
    return {variant, board, toMove};
}

QString movesOf(const Game& game)
{
    QStringList names;
    for (const Move move : game.moves())
        names << text::toQString(moveName(game.variant(), move));
    return names.join(u' ');
}

QString namesOf(const std::vector<Square>& squares, const Variant& variant)
{
    QStringList names;
    for (const Square square : squares)
        names << text::toQString(moveName(variant, square));
    names.sort();
    return names.join(u' ');
}

QString corpusFile(const QString& relativePath)
{
    const QString corpus = qEnvironmentVariable("BANMEN_CORPUS");
    return corpus.isEmpty() ? QString() : corpus + u'/' + relativePath;
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

void writeFile(const QString& path, QByteArrayView contents)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents.data(), contents.size()) < 0)
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace banmen::test
