#include "formats/gomoku/psq.h"

#include "formats/io/text.h"
#include "formats/reading/game_builder.h"
#include "formats/record/info_text.h"

#include <algorithm>

namespace banmen::gomoku {
namespace {

using Cause = ReadError::Cause;
constexpr auto npos = std::string_view::npos;

/// Piskvork takes a name that does not start so for the file of an engine, and tries to run it.
constexpr std::string_view personMark = "homo-";
/// What it writes for a person without a name.
constexpr ByColor<std::string_view> anonymous("homo-1", "homo-2");

/// The width and the height.
std::optional<std::pair<int, int>> parseHeader(std::string_view line)
{
    line = text::trimmed(line);
    if (!text::takePrefix(line, "piskvorky"))
        return std::nullopt;
    const std::string size =
        text::lowered(line.substr(0, std::min<std::size_t>(line.find(','), 32)));
    const auto times = size.find('x');
    const auto width = text::toInt(size.substr(0, times));
    const auto height = times == npos ? std::nullopt : text::toInt(size.substr(times + 1));
    return width && height && line.find(',') != npos ? std::optional(std::pair(*width, *height))
                                                     : std::nullopt;
}

/// "x,y" from 1, and perhaps the thinking time.
std::optional<Square> parseMove(std::string_view line)
{
    const std::string plain = text::narrowed(line);
    std::string_view rest = plain;
    const auto takeNumber = [&]() -> std::optional<int> {
        const auto number =
            text::toInt(text::takeWhile(rest, [](char c) { return c != ',' && c != ';'; }));
        rest.remove_prefix(rest.empty() ? 0 : 1);
        return number >= 0 && number < 1000 ? number : std::nullopt;
    };
    const auto x = takeNumber();
    const auto y = takeNumber();
    return x && y ? std::optional(Square{*x - 1, *y - 1}) : std::nullopt;
}

bool tookTime(std::string_view move)
{
    const std::string plain = text::narrowed(move);
    const auto second = plain.find_first_of(",;", plain.find_first_of(",;") + 1);
    return second != npos && text::toInt(plain.substr(second + 1)) > 0;
}

/// PSQ has no field for the rule, but Gomocup's last line names the league: "2,Renju".
std::optional<Rule> ruleOfLeague(std::string_view line)
{
    const auto comma = line.find(',');
    if (comma == npos || !text::toInt(line.substr(0, comma)))
        return std::nullopt;
    std::string_view league = text::trimmed(line.substr(comma + 1));
    if (text::takePrefix(league, "caro"))
        throw ReadFailure(Cause::UnsupportedGame, "Caro");
    if (text::takePrefix(league, "renju"))
        return Rule::Renju;
    if (text::takePrefix(league, "standard"))
        return Rule::Standard;
    if (text::takePrefix(league, "freestyle") || text::takePrefix(league, "fastgame"))
        return Rule::Freestyle;
    return std::nullopt;
}

std::vector<std::string_view> linesOf(std::string_view section)
{
    constexpr std::size_t mostLines = std::size_t{2} * limits::movesInLine;
    std::vector<std::string_view> lines;
    while (!section.empty()) {
        if (const auto line = text::trimmed(text::takeLine(section)); !line.empty())
            lines.push_back(line);
        if (lines.size() > mostLines)
            throw ReadFailure(Cause::TooManyMoves);
    }
    return lines;
}

} // namespace

bool isPsqHeader(std::string_view line)
{
    return parseHeader(line).has_value();
}

std::vector<Section> PsqReader::split(std::string_view file)
{
    std::vector<Section> sections;
    for (int number = 1; !file.empty(); ++number) {
        const std::string_view line = text::takeLine(file);
        if (isPsqHeader(line))
            addSection(sections, {line, number});
        else if (!sections.empty())
            sections.back().extendOver(line);
    }
    return sections;
}

Game PsqReader::read(const Section& section, Reading& reading) const
{
    std::string_view rest = section.bytes;
    const auto [width, height] = *parseHeader(text::takeLine(rest));
    if (width != height)
        throw ReadFailure(Cause::UnsupportedSize,
                          std::to_string(width) + "×" + std::to_string(height));

    const auto lines = linesOf(rest);
    const auto trailer =
        std::ranges::find_if_not(lines, [](auto line) { return parseMove(line).has_value(); });
    std::optional<Rule> rule;
    for (auto line = trailer; line != lines.end() && !rule; ++line)
        rule = ruleOfLeague(*line);

    GameBuilder builder(Position(reading.options.resolve(GameKind::Gomoku, width, rule)),
                        reading.warnings);
    for (auto line = lines.begin(); line != trailer; ++line)
        builder.play(Move(*parseMove(*line)));

    // A manager puts the stones of a set opening down in no time.
    if (const auto firstChosen = std::find_if(lines.begin(), trailer, tookTime);
        firstChosen != trailer)
        builder.info().givenPlies = static_cast<int>(firstChosen - lines.begin());

    reading.leavesDetails = std::any_of(lines.begin(), trailer, tookTime);

    // Piskvork would stop at a damaged move and drop the rest without a word.
    const bool startsLikeAMove = trailer != lines.end() && text::isDigit(trailer->front())
                                 && trailer->find(',') != npos && !ruleOfLeague(*trailer);
    if (startsLikeAMove || std::any_of(trailer, lines.end(), parseMove))
        builder.reject(*trailer);

    // Two names are optional; an error code, which is a number, follows in any case.
    const auto trailerLines = lines.end() - trailer;
    if (trailerLines > 2 || (trailerLines == 2 && !text::toInt(*trailer))) {
        for (const Color color : bothColors) {
            const std::string_view name = trailer[static_cast<int>(color)];
            const bool isAnonymous =
                name == anonymous[Color::Black] || name == anonymous[Color::White];
            builder.info().players[color].name =
                isAnonymous
                    ? ""
                    : cleanName(name.substr(name.starts_with(personMark) ? personMark.size() : 0));
        }
    }
    return builder.finish();
}

std::optional<std::string> psqText(const Game& ended)
{
    const Variant& variant = ended.variant();
    const auto moves = ended.moves();
    if (variant.game != GameKind::Gomoku || !ended.start().isUsualStart()
        || std::ranges::any_of(moves, &Move::isPass))
        return std::nullopt;

    const std::string size = std::to_string(variant.size);
    std::string out = "Piskvorky " + size + 'x' + size + ", 0:0, 0\r\n";
    for (const Move move : moves)
        out += std::to_string(move.square().column + 1) + ','
               + std::to_string(move.square().row + 1) + ",0\r\n";
    for (const Color color : bothColors) {
        // With a separator in it, a name could pass for a move.
        const std::string name = cleanName(text::narrowed(ended.info().players[color].name), ",;");
        out += (name.empty() ? std::string(anonymous[color]) : std::string(personMark) + name)
               + "\r\n";
    }

    constexpr std::array results{"1", "2", "0"};
    constexpr std::array leagues{"Freestyle", "Standard", "Renju"};
    return out + "-1\r\n"
           + results[static_cast<std::size_t>(ended.outcome().value_or(Outcome::Draw))] + ','
           + leagues[static_cast<std::size_t>(variant.rule)] + "\r\n";
}

} // namespace banmen::gomoku
