#include "coach/values/book_grower.h"

#include "coach/tutor.h"
#include "engine/mirror_images.h"

#include <cmath>
#include <tuple>

namespace banmen {

BookGrower::BookGrower(ValueStore& store, const Game& root, const Settings& settings)
    : m_store(store),
      m_root(root.movesToCursor()),
      m_settings(settings),
      m_engine(makeEngine(root.variant().game))
{
}

BookGrower::Step BookGrower::grow(const std::stop_token& stop)
{
    m_line.clear();
    for (Game game = m_root; !game.position().isOver();) {
        const Position position = game.position();
        const Evaluation known = m_store.find(position).value_or(Evaluation());
        const Exit exit = known.cheapestExit(position);
        if (std::isinf(exit.cost)) {
            if (m_line.empty())
                break;
            // A restored value, of which the position before it has yet to hear.
            m_store.change([&] { revise(m_store, position, [](Evaluation&) {}); });
            return Step::Revised;
        }

        const bool isNew = m_settings.time ? !known.effort : known.effort < effortAt(position);
        const bool isNarrow =
            m_line.empty() && known.rest && std::ssize(known.moves) < m_settings.breadth;
        if (!isNew && !isNarrow && exit.move) {
            game.play(*exit.move);
            m_line.emplace_back(*exit.move);
            continue;
        }
        const auto found =
            search(position, isNew ? std::vector<Square>() : known.movesAboveRest(), stop);
        if (!found)
            return Step::Stopped;
        if (isNew)
            remember(m_store, game, *found);
        else
            m_store.change(
                [&] { revise(m_store, position, [&](Evaluation& own) { own.widen(*found); }); });
        return isNew ? Step::Searched : Step::Revised;
    }
    return Step::AllProved;
}

int BookGrower::growBy(int positions, const std::function<void(int)>& progress)
{
    int searched = 0;
    for (Step step = Step::Revised; searched < positions && step != Step::AllProved;) {
        if (progress)
            progress(searched);
        step = grow({});
        searched += step == Step::Searched ? 1 : 0;
    }
    return searched;
}

Effort BookGrower::effortAt(const Position& position) const
{
    const GameKind game = position.variant().game;
    const Tutor& tutor = tutorOf(game);
    const int most = m_settings.depth.value_or(tutor.bookStyle().depth);
    const int depth = most - (tutor.trusts(position, {most}) ? 0 : 1);
    return {engineEdition(game), std::clamp(depth, 1, position.board().emptyCount())};
}

std::optional<Evaluation> BookGrower::search(const Position& position,
                                             const std::vector<Square>& known,
                                             const std::stop_token& stop)
{
    constexpr int movesAtOnce = 4;
    const Effort effort = effortAt(position);
    const MirrorImages images(position);
    Limits limits{.depth = effort.depth,
                  .time = m_settings.time,
                  .threads = m_settings.threads,
                  .candidates = movesAtOnce,
                  .hashBytes = 16 * mebibyte};
    for (const Square move : known) {
        for (const Candidate& image : images.of({move}))
            limits.leftOut.push_back(image.move);
    }
    limits = images.onceEach(limits);

    SearchResult result;
    const auto keep = [&](const SearchResult& soFar) {
        if (result.candidates.empty() || soFar.iteration.depth == effort.depth
            || soFar.candidates.front().exact
            || tutorOf(position.variant().game).trusts(position, soFar.iteration))
            result = soFar;
    };
    std::ignore = m_engine->search(position, limits, stop, keep);
    if (result.candidates.empty()) {
        limits.time.reset();
        limits.depth = 1;
        std::ignore = m_engine->search(position, limits, stop, keep);
    }
    if (stop.stop_requested())
        return std::nullopt;

    // With no other move left, the engine searches those that were left out.
    if (std::ranges::count(limits.leftOut, result.candidates.front().move) > 0)
        return Evaluation{.effort = effort};
    // A search that has proved its result ends early.
    Analysis analysis = analysisOf(position, limits, result);
    if (analysis.moves.front().exact)
        analysis.depth = effort.depth;
    return Evaluation::of(position, analysis, effort.edition);
}

} // namespace banmen
