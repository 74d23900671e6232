#include "formats/gomoku/c5.h"

#include "formats/io/text.h"
#include "formats/reading/game_builder.h"
#include "formats/record/info_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace banmen::gomoku {
namespace {

/// Also with the tags of the competitions' other games, which are refused by name.
const QRegularExpression& recordStart()
{
    static const QRegularExpression start(QStringLiteral(
        R"((?:\{\s*)?[\[{](C5|C6|HEX|NG)[\]}](?=\s*[\[;])|(?<![\w(])B\s*\(\s*[A-Za-z]\s*,\s*\d\d?\s*\))"));
    return start;
}

std::optional<DeclaredResult> resultOfWords(std::string_view words)
{
    if (words == "先手胜")
        return DeclaredResult{Outcome::BlackWins};
    if (words == "后手胜")
        return DeclaredResult{Outcome::WhiteWins};
    if (words == "和棋" || words == "平局")
        return DeclaredResult{Outcome::Draw};
    return std::nullopt;
}

/// Removes what stands in the brackets at the start of `rest`, with them.
std::optional<std::string_view> takeBetween(std::string_view& rest, std::string_view open,
                                            char close)
{
    text::takeWhile(rest, text::isSpace);
    if (!text::takePrefix(rest, open))
        return std::nullopt;
    const std::string_view inside = text::takeWhile(rest, [&](char c) { return c != close; });
    if (!text::takePrefix(rest, {&close, 1}))
        throw ReadFailure(ReadError::Cause::CutShort);
    return text::trimmed(inside);
}

GameInfo takeHeader(std::string_view& rest)
{
    std::array<std::string_view, 5> fields;
    for (std::string_view& field : fields)
        field = takeBetween(rest, "[", ']').value_or("");
    return {.players = {{cleanName(fields[0])}, {cleanName(fields[1])}},
            .event = cleanName(fields[4]),
            .date = isoDate(fields[3]),
            .declared = resultOfWords(fields[2])};
}

/// A rating from -2 to 2 becomes SGF's mark for a bad or a good move.
Notes notesOfRating(std::string_view rating)
{
    const int value = std::clamp(text::toInt(rating).value_or(0), -2, 2);
    return {.foreign = value == 0
                           ? ""
                           : (value < 0 ? "BM[" : "TE[") + std::to_string(std::abs(value)) + ']'};
}

} // namespace

bool isC5(std::string_view text)
{
    constexpr std::size_t titleRoom = 2048;
    const auto match =
        recordStart().match(QString::fromLatin1(QByteArrayView(text.substr(0, titleRoom))));
    // Without its brace, the tag may be an Othello move in brackets.
    return match.hasMatch()
           && (match.captured().startsWith(u'{')
               || text.find(match.hasCaptured(1) ? "B(" : "W(", match.capturedEnd())
                      != std::string_view::npos);
}

std::vector<Section> C5Reader::split(std::string_view file)
{
    std::vector<Section> sections;
    bool isOpen = false;
    for (int number = 1; !file.empty(); ++number) {
        std::string_view line = text::takeLine(file);
        const QString latin = QString::fromLatin1(QByteArrayView(line));
        for (const auto& match : recordStart().globalMatch(latin)) {
            if (isOpen && !match.hasCaptured(1))
                continue;
            if (isOpen)
                sections.back().extendOver(line.substr(0, match.capturedStart()));
            addSection(sections, {line.substr(match.capturedStart()), number});
            isOpen = true;
        }
        if (isOpen)
            sections.back().extendOver(line);
        // A record goes on in the next line, unless it is closed or that line is empty.
        line = text::trimmed(line);
        isOpen = isOpen && !line.empty() && (!line.ends_with('}') || line.ends_with("C5}"));
    }
    return sections;
}

Game C5Reader::read(const Section& section, Reading& reading) const
{
    const std::string plain = text::narrowed(section.bytes);
    const auto start = recordStart().match(QString::fromLatin1(QByteArrayView(plain)));
    if (start.hasCaptured(1) && start.captured(1) != u"C5")
        throw ReadFailure(ReadError::Cause::UnsupportedGame, start.captured(1).toStdString());

    // The competitions play with Black's forbidden moves.
    GameBuilder builder(Position(reading.options.resolve(GameKind::Gomoku, 15, Rule::Renju)),
                        reading.warnings);
    std::string_view rest =
        std::string_view(plain).substr(start.hasCaptured(1) ? start.capturedEnd() : 0);
    builder.info() = takeHeader(rest);
    const auto isGap = [](char c) { return text::isSpace(c) || c == ';'; };
    for (text::takeWhile(rest, isGap); !rest.empty() && !text::takePrefix(rest, "}");
         text::takeWhile(rest, isGap)) {
        const std::string_view entry = rest;
        const Color mover = text::toLower(rest.front()) == 'w' ? Color::White : Color::Black;
        const auto point = text::takePrefix(rest, mover == Color::Black ? "b" : "w")
                               ? takeBetween(rest, "(", ')')
                               : std::nullopt;
        if (!point)
            builder.reject(entry);
        const auto [column, row] = text::cutAt(',', point.value_or(""));
        builder.play(std::string(text::trimmed(column)).append(text::trimmed(row)), mover);
        builder.addNotes(notesOfRating(takeBetween(rest, "mark[", ']').value_or("")));
    }
    if (std::ranges::any_of(rest, text::isLetter))
        reading.warnings.skip(text::trimmed(rest));
    return builder.finish();
}

} // namespace banmen::gomoku
