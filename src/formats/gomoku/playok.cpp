#include "formats/gomoku/playok.h"

#include "formats/io/text.h"
#include "formats/plain/move_tokens.h"
#include "formats/reading/pgn_syntax.h"

#include <algorithm>
#include <utility>

namespace banmen::gomoku {

namespace {

/// "61,15" is Gomoku on 15×15, and once was "60".
bool isGomokuType(std::string_view type)
{
    const auto number = text::toInt(text::takeWhile(type, text::isDigit));
    return number == 60 || number == 61;
}

/// Each stone, choice of colour and empty slot takes a seat's turn. Whoever puts down the last
/// stone has its colour, unless a choice follows.
bool firstSeatIsWhite(const MoveTokens& tokens)
{
    using Kind = MoveToken::Kind;
    int turns = 0;
    int stones = 0;
    bool isWhite = false;
    for (const MoveToken& token : tokens) {
        turns += token.kind == Kind::Square || token.kind == Kind::Color || token.kind == Kind::Pass
                     ? 1
                     : 0;
        if (token.kind == Kind::Square)
            isWhite = ++stones % 2 != turns % 2;
        else if (token.kind == Kind::Color)
            isWhite = (token.color == Color::White) == (turns % 2 == 1);
    }
    return isWhite;
}

void swapSeats(GameInfo& info)
{
    std::swap(info.players[Color::Black], info.players[Color::White]);
    if (info.declared && info.declared->outcome != Outcome::Draw)
        info.declared->outcome =
            info.declared->outcome == Outcome::BlackWins ? Outcome::WhiteWins : Outcome::BlackWins;
}

} // namespace

bool isPlayOk(std::string_view pgn)
{
    constexpr std::string_view tag = "[GameType \"";
    const auto start = pgn.find(tag);
    return start != std::string_view::npos && isGomokuType(pgn.substr(start + tag.size()));
}

std::vector<Section> PlayOkReader::split(std::string_view file)
{
    return pgn::splitGames(file);
}

Game PlayOkReader::read(const Section& section, Reading& reading) const
{
    std::string_view rest = section.bytes;
    pgn::Tags tags = pgn::takeTags(rest);
    const std::string& type = tags["gametype"];
    if (!isGomokuType(type))
        throw ReadFailure(ReadError::Cause::OtherGame);
    std::string_view size = std::string_view(type).substr(std::min(type.size(), std::size("61")));
    size = text::takeWhile(size, text::isDigit);

    // On that site, six in a row wins nothing.
    const Variant variant =
        reading.options.resolve(GameKind::Gomoku, text::toInt(size).value_or(15), Rule::Standard);
    GameBuilder builder(Position(variant), reading.warnings);
    builder.info() = pgn::infoOf(tags);

    // The site writes neither comments nor variations.
    if (const auto bracket = rest.find_first_of("({"); bracket != std::string_view::npos)
        throw ReadFailure(ReadError::Cause::Unexpected, rest.substr(bracket));
    const std::string plain = text::narrowed(rest);
    const MoveTokens tokens = tokensOf(plain);
    if (firstSeatIsWhite(tokens))
        swapSeats(builder.info());
    for (const MoveToken& token : tokens) {
        if (token.kind == MoveToken::Kind::Square)
            builder.play(token.text);
        else if (token.kind == MoveToken::Kind::Typo || token.kind == MoveToken::Kind::Number
                 || token.isWord())
            builder.reject(token.text);
    }
    return builder.finish();
}

} // namespace banmen::gomoku
