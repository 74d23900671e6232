#include "formats/plain/text_notes.h"

#include "formats/io/text.h"
#include "formats/plain/move_tokens.h"
#include "formats/plain/text_facts.h"
#include "formats/reading/game_builder.h"
#include "formats/record/info_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstdint>
#include <map>

namespace banmen {

namespace {

enum class Field : std::uint8_t { Black, White, Event, Date, Notes, Other };

struct KeyedLine {
    Field field = Field::Other;
    std::string_view value;
};

const QRegularExpression& sidePattern()
{
    static const QString color =
        QStringLiteral(R"((?:(?<![a-z])(black|white|[bwxo*])(?![a-z])|([黒黑白])方?))");
    static const QRegularExpression pattern(
        QStringLiteral(
            R"(%1(?:\(CPU\))?\s{0,3}(?:['’]s\s)?(?:is\s)?(?:to (?:move|play)|turn|の?手?番|のターン|先|走|行棋)(?!\s?:)|(?:to (?:move|play)|turn|next|side|手番|轮到)\s{0,3}[:=]?\s{0,3}%1)")
            .arg(color),
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

std::optional<KeyedLine> keyedLine(std::string_view line)
{
    static const std::map<std::string, Field, std::less<>> fields{
        {"black", Field::Black},      {"黒", Field::Black},    {"黑", Field::Black},
        {"黑方", Field::Black},       {"黒番", Field::Black},  {"白番", Field::White},
        {"white", Field::White},      {"白", Field::White},    {"白方", Field::White},
        {"tournament", Field::Event}, {"event", Field::Event}, {"year", Field::Date},
        {"date", Field::Date},        {"notes", Field::Notes}};
    constexpr std::size_t longestKey = 24;
    const auto colon = line.substr(0, longestKey).find(':');
    if (colon == std::string_view::npos)
        return std::nullopt;
    const auto known = fields.find(text::lowered(text::trimmed(line.substr(0, colon))));
    return KeyedLine{known == fields.end() ? Field::Other : known->second,
                     text::trimmed(line.substr(colon + 1))};
}

template <typename Predicate>
std::string_view firstLine(std::string_view lines, Predicate accepts)
{
    while (!lines.empty()) {
        if (const auto line = text::trimmed(text::takeLine(lines)); !line.empty() && accepts(line))
            return line;
    }
    return {};
}

bool hasInfoLine(std::string_view lines)
{
    return !firstLine(lines, [](std::string_view line) { return isInfoLine(line, true); }).empty();
}

} // namespace

std::optional<Color> sideToMoveIn(std::string_view text)
{
    const auto match = sidePattern().match(text::toQString(text));
    if (!match.hasMatch())
        return std::nullopt;
    const QChar initial = match.captured(match.lastCapturedIndex()).front().toLower();
    return QStringView(u"wo白").contains(initial) ? Color::White : Color::Black;
}

std::string withoutSideToMove(std::string_view text)
{
    return text::toQString(text).remove(sidePattern()).toStdString();
}

bool namesPlayers(std::string_view lines)
{
    return !firstLine(lines, [](std::string_view line) {
                const auto keyed = keyedLine(line);
                return keyed && keyed->field <= Field::White && isInfoLine(line, false);
            }).empty();
}

bool isInfoLine(std::string_view line, bool amongNames)
{
    const auto keyed = keyedLine(line);
    if (keyed && keyed->field == Field::Other)
        return isFactLine(line);
    return keyed && (amongNames || !looksLikeMoves(tokensAtStartOf(keyed->value)));
}

bool hasNotes(std::string_view lines)
{
    return hasInfoLine(lines) || sideToMoveIn(lines);
}

void readNotes(std::string_view lines, GameBuilder& builder)
{
    GameInfo& info = builder.info();
    if (!hasInfoLine(lines))
        return;
    static const QRegularExpression secondPlayer(
        QStringLiteral(R"([,;/ ] *(?=(?:white|白[番方]?) ?:))"),
        QRegularExpression::CaseInsensitiveOption);
    const std::string oneEach =
        text::toQString(lines).replace(secondPlayer, QStringLiteral("\n")).toStdString();
    for (lines = oneEach; !lines.empty();) {
        const std::string_view line = text::trimmed(text::takeLine(lines));
        const auto keyed = keyedLine(line);
        // Beside a board, "Black: 6" counts discs.
        if (!keyed || keyed->value.empty() || isCommentLine(line) || isFactLine(line)
            || (keyed->field <= Field::White && text::toInt(keyed->value)))
            continue;
        const bool isName = keyed->field <= Field::White && !text::isDigit(keyed->value.front());
        if (isName)
            info.players[keyed->field == Field::Black ? Color::Black : Color::White].name =
                cleanName(keyed->value);
        else if (keyed->field == Field::Event)
            info.event = cleanName(keyed->value);
        else if (keyed->field == Field::Date && !isoDate(keyed->value).empty())
            info.date = isoDate(keyed->value);
        else
            builder.addNotes({std::string(keyed->field == Field::Notes ? keyed->value : line)});
    }
}

std::string_view firstTitleIn(std::string_view lines)
{
    const bool hasInfo = hasInfoLine(lines);
    return firstLine(lines, [&](std::string_view line) {
        const MoveTokens tokens = tokensAtStartOf(line);
        const bool hasWords = std::ranges::any_of(tokens, [](const MoveToken& token) {
            return token.kind == MoveToken::Kind::Word || token.isMoveLike()
                   || (token.isWord() && token.text.size() > 1);
        });
        return hasWords && !isCommentLine(line) && !(hasInfo && keyedLine(line))
               && !sideToMoveIn(line) && !isFactLine(line);
    });
}

bool isCommentLine(std::string_view line)
{
    return line.starts_with('%') || line.starts_with('#');
}

} // namespace banmen
