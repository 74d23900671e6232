#include "formats/losses.h"

#include "formats/gomoku/renlib.h"
#include "formats/io/text.h"
#include "formats/record/info_text.h"
#include "formats/record/labels.h"

#include <algorithm>

namespace banmen {
namespace {

class Comparison {
public:
    Comparison(const Game& game, Losses& losses) : m_game(game), m_losses(losses) {}

    /// With the game as it opens when nothing is said about it.
    void compareVariant(const Game& back)
    {
        note(Loss::Size, m_game.variant().size != back.variant().size);
        note(Loss::Rule, m_game.variant().rule != back.variant().rule);
        const auto resultOf = [](const Game& game) {
            const auto result = finalResult(game.atMainLineEnd());
            return result ? std::optional(std::pair(result->outcome, result->reason))
                          : std::nullopt;
        };
        note(Loss::Result, resultOf(m_game) != resultOf(back));
        const auto wins = [&](const Game& game, Color color) {
            return resultOf(game) && resultOf(game)->first == winFor(color);
        };
        for (const Color color : bothColors)
            note(Loss::OtherWinner, wins(m_game, color) && wins(back, opponent(color)));
    }

    void compareInfo(const GameInfo& back)
    {
        const GameInfo& info = m_game.info();
        for (const Color color : bothColors) {
            note(Loss::Names, info.players[color].name != back.players[color].name);
            note(Loss::Levels, info.players[color].kind != back.players[color].kind);
        }
        note(Loss::Event, info.event != back.event);
        note(Loss::Date, info.date != back.date);
        note(Loss::Opening, info.opening != back.opening);
        note(Loss::GivenMoves, info.givenPlies > back.givenPlies);
        note(Loss::Clocks, info.clock != back.clock);
        note(Loss::Assisted, info.assisted != back.assisted);
    }

    /// `same` is the node of `back` that has the same moves before it, if any has.
    void compareTree(const Game& back, NodeId node, std::optional<NodeId> same, bool isMainLine)
    {
        const MoveTree& tree = m_game.tree();
        note(isMainLine ? Loss::Moves : Loss::Variations, !same);
        if (tree.notes(node) != Notes())
            compareNotes(back, node, same);
        // Moves that are kept keep their order.
        auto next = same ? back.tree().firstChild(*same) : std::nullopt;
        for (auto child = tree.firstChild(node); child; child = tree.nextSibling(*child)) {
            const bool isKept = next && back.tree().move(*next) == tree.move(*child);
            compareTree(back, *child, isKept ? next : std::nullopt,
                        isMainLine && child == tree.firstChild(node));
            next = isKept ? back.tree().nextSibling(*next) : next;
        }
    }

private:
    void note(Loss loss, bool happens)
    {
        if (happens)
            m_losses.insert(loss);
    }

    void compareNotes(const Game& back, NodeId node, std::optional<NodeId> same)
    {
        const Notes& notes = m_game.tree().notes(node);
        const Notes kept = same ? back.tree().notes(*same) : Notes();
        const auto wordsOf = [](const Notes& some) {
            return text::simplified(text::withoutControls(some.comment));
        };
        note(Loss::Comments, notes.comment != kept.comment && wordsOf(notes) != wordsOf(kept));
        note(Loss::Result, notes.ending != kept.ending);
        if (notes.foreign == kept.foreign)
            return;
        note(Loss::OtherProperties, hasOtherProperties(notes));
        note(Loss::Labels, isMarked(notes) != isMarked(kept)
                               || !std::ranges::is_permutation(labelsOf(m_game, node),
                                                               same ? labelsOf(back, *same)
                                                                    : std::vector<PointLabel>()));
    }

    const Game& m_game;
    Losses& m_losses;
};

std::optional<Game> readBack(const std::string& bytes, const ReadOptions& options)
{
    const GameFile file =
        GameFile::fromBytes(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)), options);
    ReadResult result = file.gameCount() == 1 ? file.game(0) : ReadResult(ReadError());
    auto* game = std::get_if<Game>(&result);
    return game ? std::optional(std::move(*game)) : std::nullopt;
}

} // namespace

std::optional<WrittenGame> writeChecked(const Game& game, OutputFormat format,
                                        const QByteArray& usualEncoding)
{
    auto bytes = writeGame(game, format, usualEncoding);
    if (!bytes)
        return std::nullopt;
    WrittenGame written{std::move(*bytes), {}};
    if (format == OutputFormat::Sgf)
        return written;

    ReadOptions options{.encoding = "UTF-8"};
    if (format == OutputFormat::Lib) {
        options.encoding = gomoku::renLibEncoding(game, usualEncoding);
        if (options.encoding == "UTF-8")
            written.losses.insert(Loss::Encoding);
    }
    const Variant& variant = game.variant();
    Comparison comparison(game, written.losses);
    auto back = readBack(written.bytes, options);
    // What cannot be read as it stands would open as the usual game of its kind, if at all.
    comparison.compareVariant(back.value_or(Game(Position(defaultVariant(variant.game)))));
    if (!back || back->variant() != variant) {
        back = readBack(written.bytes,
                        {variant.game, variant.size, variant.rule, {}, options.encoding});
    }
    if (!back)
        back = Game(game.start());
    comparison.compareInfo(back->info());
    const bool startsAlike = back->start() == game.start();
    if (!startsAlike && !game.start().isUsualStart())
        written.losses.insert(Loss::SetUp);
    comparison.compareTree(*back, NodeId::Root,
                           startsAlike ? std::optional(NodeId::Root) : std::nullopt, true);
    return written;
}

Losses lossesOfReplacing(const GameFile& file)
{
    using Kind = ReadWarning::Kind;
    if (file.gameCount() != 1)
        return file.gameCount() > 1 ? Losses{Loss::OtherGames} : Losses();
    const ReadGame read = file.read(0);
    Losses losses;
    if (std::holds_alternative<ReadError>(read.result)
        || std::ranges::any_of(std::array{Kind::SkippedText, Kind::BadVariation, Kind::CutShort,
                                          Kind::TextOutside, Kind::BadBytes},
                               [&](Kind kind) { return read.warnings.has(kind); }))
        losses.insert(Loss::UnreadParts);
    if (read.leavesDetails)
        losses.insert(Loss::UnusedDetails);
    return losses;
}

} // namespace banmen
