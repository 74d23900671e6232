#include "formats/plain_text.h"

#include "formats/dialect.h"
#include "formats/game_builder.h"
#include "formats/game_guess.h"
#include "formats/move_tokens.h"
#include "formats/text.h"
#include "rules/notation.h"

namespace banmen {
namespace {

using Kind = MoveToken::Kind;

/// A line's tokens, counted.
struct LineSummary {
    int squares = 0;
    int passes = 0;
    int words = 0;
    int digitPairs = 0; ///< Such as 56, which is a move only in the move box.
    bool startsWithWord = false;
    std::optional<int> firstNumber; ///< If the line starts with one.
    int lastNumber = 0;
    int squaresAfterNumber = 0;

    [[nodiscard]] bool looksLikeMoves() const
    {
        return squares >= 3 || squares > words
               || (squares > 0 && squares == words && !startsWithWord)
               || (digitPairs >= 3 && words == 0);
    }

    /// "2. c3 d3" goes on from "1. f5 d6", but "2. f5f6e6" after "1. f5d6c3" is the next game.
    [[nodiscard]] bool continues(const LineSummary& previous) const
    {
        return firstNumber && previous.firstNumber && *firstNumber > previous.lastNumber
               && previous.squaresAfterNumber <= 2 && squares + passes > 0;
    }
};

LineSummary summarize(std::string_view line)
{
    LineSummary summary;
    bool first = true;
    for (; const auto token = takeMoveToken(line); first = false) {
        if (token->kind == Kind::Label || token->kind == Kind::Number) {
            summary.lastNumber = text::toInt(token->text).value_or(0);
            summary.squaresAfterNumber = 0;
            if (first)
                summary.firstNumber = summary.lastNumber;
        }
        summary.startsWithWord |= first && token->kind == Kind::Word;
        summary.digitPairs += token->kind == Kind::Number && token->text.size() == 2 ? 1 : 0;
        // "R2024" is a word.
        const bool isSquare = token->kind == Kind::Square && token->text.size() <= 4;
        summary.squares += isSquare ? 1 : 0;
        summary.squaresAfterNumber += isSquare ? 1 : 0;
        summary.passes += token->kind == Kind::Pass ? 1 : 0;
        summary.words += token->kind == Kind::Word ? 1 : 0;
    }
    return summary;
}

/// Removes "Final round:" from before the moves.
void skipCaption(std::string_view& line)
{
    const auto colon = line.find(':');
    if (colon == std::string_view::npos)
        return;
    const LineSummary caption = summarize(line.substr(0, colon));
    if (caption.words > 0 && !caption.looksLikeMoves())
        line.remove_prefix(colon + 1);
}

GameKind gameOfMoves(std::string_view moves, const ReadOptions& options)
{
    if (options.game)
        return *options.game;
    if (options.current)
        return options.current->game;
    const auto implied = options.impliedGame();
    return implied ? *implied : guessGame(moves);
}

/// The game whose board the line starts with.
std::optional<GameKind> gameOfBoard(std::string_view line)
{
    for (const GameKind game : allGames) {
        if (dialectOf(game).looksLikeBoard(line))
            return game;
    }
    return std::nullopt;
}

} // namespace

bool looksLikeMoves(std::string_view line)
{
    return summarize(line).looksLikeMoves();
}

std::vector<Section> PlainTextReader::split(std::string_view file) const
{
    std::vector<Section> sections;
    LineSummary previous;
    for (int number = 1; !file.empty(); ++number) {
        const std::string_view line = text::trimmed(text::takeLine(file));
        if (line.empty())
            continue;
        if (line.size() > limits::gameBytes)
            throw ReadFailure({.cause = ReadError::Cause::TooManyMoves, .line = number});

        const std::string plain = text::narrowed(line);
        const bool isComment = plain.starts_with('%') || plain.starts_with('#');
        const bool isBoard = !isComment && gameOfBoard(plain);
        LineSummary summary = isComment || isBoard ? LineSummary() : summarize(plain);
        if (summary.continues(previous)) {
            sections.back().extendOver(line);
        } else if (isBoard || summary.looksLikeMoves()) {
            addSection(sections, {line, number});
        } else {
            summary = {};
        }
        previous = summary;
    }
    return sections;
}

Game PlainTextReader::read(const Section& section, const ReadOptions& options) const
{
    const std::string plain = text::narrowed(section.bytes);
    std::string_view moves = plain;
    Position start;
    if (const auto game = gameOfBoard(moves)) {
        options.require(*game);
        start = dialectOf(*game).takeBoard(moves);
    } else {
        skipCaption(moves);
        start = Position(options.resolve(gameOfMoves(moves, options)));
    }

    GameBuilder builder(start);
    playMoveList(moves, builder);
    return builder.finish();
}

std::optional<std::string> movesText(const Game& game)
{
    std::string line;
    if (!game.start().isUsualStart()) {
        const auto board = dialectOf(game.variant().game).boardText(game.start());
        if (!board)
            return std::nullopt;
        line = *board + ' ';
    }
    const bool writesPasses = game.start().traits().recordsMayPass;
    for (const Move move : game.moves()) {
        if (!move.isPass() || writesPasses)
            line += moveName(game.variant(), move);
    }
    return std::string(text::trimmed(line));
}

} // namespace banmen
