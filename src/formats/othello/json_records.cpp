#include "formats/othello/json_records.h"

#include "formats/io/text.h"
#include "formats/plain/move_list.h"
#include "formats/reading/game_builder.h"
#include "formats/record/info_text.h"
#include "rules/othello/bitboard.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace banmen::othello {

namespace {

std::string stringIn(const QJsonValue& value)
{
    return value.toString().toStdString();
}

/// The length of the object that `text` starts with, or all of it if that never ends.
std::size_t objectLength(std::string_view text)
{
    int depth = 0;
    bool inString = false;
    for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        inString = inString != (text[at] == '"');
        if (!inString && text[at] == '{')
            ++depth;
        else if (!inString && text[at] == '}' && --depth == 0)
            return at + 1;
    }
    return text.size();
}

QJsonObject parseRecord(std::string_view json)
{
    // As numbers, Egaroucid's boards would be rounded to doubles.
    static const QRegularExpression board(QStringLiteral(R"(("board_\w+"\s*:\s*)(\d+))"));
    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(
        text::toQString(json).replace(board, QStringLiteral(R"(\1"\2")")).toUtf8(), &error);
    if (document.isNull())
        throw ReadFailure({ReadError::Cause::BadJson, error.errorString()});
    return document.object();
}

/// "LOSE:RESIGN" and the like are said of the side to move.
std::optional<DeclaredResult> questResult(const QString& status, Color toMove)
{
    if (status.startsWith(u"DRAW"))
        return DeclaredResult{Outcome::Draw};
    if (!status.startsWith(u"WIN") && !status.startsWith(u"LOSE"))
        return std::nullopt;
    DeclaredResult result{winFor(status.startsWith(u"WIN") ? toMove : opponent(toMove))};
    if (status.endsWith(u"RESIGN"))
        result.reason = DeclaredResult::Reason::Resignation;
    if (status.endsWith(u"TIMEUP"))
        result.reason = DeclaredResult::Reason::Time;
    return result;
}

Game readQuest(const QJsonObject& record, Reading& reading)
{
    GameBuilder builder(Position(reading.options.resolve(GameKind::Othello)), reading.warnings);
    GameInfo& info = builder.info();
    for (const Color color : bothColors)
        info.players[color].name =
            cleanName(stringIn(record["players"][static_cast<int>(color)]["name"]));
    info.date = isoDate(stringIn(record["created"]));

    const QJsonValue position = record["position"];
    playMoveList(stringIn(position["startPos"]), builder);
    info.givenPlies = builder.mark().movesWritten;
    for (const auto& each : position["moves"].toArray()) {
        const QJsonObject entry = each.toObject();
        if (const std::string move = stringIn(entry["m"]); entry.contains(u"m"))
            builder.play(move == "-" ? "pass" : move);
        // A forced pass that the record has not written yet leaves the turn where it was.
        const Color toMove = opponent(builder.game().mover(builder.mark().node));
        if (entry.contains(u"s"))
            info.declared = questResult(entry["s"].toString(), toMove);
    }
    return builder.finish();
}

/// Egaroucid counts its bits from h8.
Square egaroucidSquare(int bit)
{
    return squareAt(squareCount - 1 - bit);
}

Position egaroucidPosition(const QJsonValue& entry)
{
    const Color toMove = entry["player"].toInt() == 0 ? Color::Black : Color::White;
    const Bitboard own = entry["board_player"].toString().toULongLong();
    const Bitboard other = entry["board_opponent"].toString().toULongLong();
    if ((own & other) != 0 || (own | other) == 0)
        throw ReadFailure(ReadError::Cause::BadBoard);
    Board board(boardSize);
    for (Bitboard discs = own | other; discs != 0;) {
        const int bit = takeFirst(discs);
        board.set(egaroucidSquare(bit), (own & bitAt(bit)) != 0 ? toMove : opponent(toMove));
    }
    return {defaultVariant(GameKind::Othello), board, toMove};
}

Game readEgaroucid(const QJsonObject& record, Reading& reading)
{
    reading.options.require(GameKind::Othello);
    std::vector<QJsonValue> entries;
    for (int discs = 0; discs <= squareCount; ++discs) {
        if (const QJsonValue entry = record[QString::number(discs)]; entry.isObject())
            entries.push_back(entry);
    }
    if (entries.empty())
        throw ReadFailure(ReadError::Cause::NoGames);

    GameBuilder builder(egaroucidPosition(entries.front()), reading.warnings);
    builder.info() = {.players = {{cleanName(stringIn(record["black_player"]))},
                                  {cleanName(stringIn(record["white_player"]))}},
                      .date = isoDate(stringIn(record["date"]))};
    builder.addNotes({cleanComment(stringIn(record["memo"]))});
    for (const QJsonValue& entry : std::span(entries).subspan(1)) {
        const int bit = entry["policy"].toInt(-1);
        if (bit >= 0 && bit < squareCount)
            builder.play(Move(egaroucidSquare(bit)));
        if (builder.game().position().board() != egaroucidPosition(entry).board())
            throw ReadFailure(ReadError::Cause::LateSetUp, {}, builder.mark().movesWritten);
    }
    return builder.finish();
}

} // namespace

bool isJsonRecord(std::string_view text)
{
    text.remove_prefix(std::min(text.find('{'), text.size()));
    const auto has = [&](std::string_view key) { return text.find(key) != std::string_view::npos; };
    return has("\"board_player\"") || (has("\"position\"") && has("\"moves\""));
}

std::vector<Section> JsonReader::split(std::string_view file)
{
    std::vector<Section> sections;
    int line = 1;
    for (auto start = file.find('{'); start != std::string_view::npos; start = file.find('{')) {
        line += static_cast<int>(std::ranges::count(file.substr(0, start), '\n'));
        const std::string_view object = file.substr(start, objectLength(file.substr(start)));
        addSection(sections, {object, line});
        line += static_cast<int>(std::ranges::count(object, '\n'));
        file.remove_prefix(start + object.size());
    }
    return sections;
}

Game JsonReader::read(const Section& section, Reading& reading) const
{
    const QJsonObject record = parseRecord(section.bytes);
    return record["position"].isObject() ? readQuest(record, reading)
                                         : readEgaroucid(record, reading);
}

} // namespace banmen::othello
