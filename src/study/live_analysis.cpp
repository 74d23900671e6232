#include "study/live_analysis.h"

#include "engine/mirror_images.h"
#include "formats/io/text.h"
#include "library/values/value_library.h"
#include "play/game_controller.h"
#include "rules/notation.h"
#include "text/coach_messages.h"

#include <QSettings>

#include <utility>

namespace banmen {

namespace {

QString engineKey(GameKind game)
{
    return text::toQString(nameOf(game)) + QStringLiteral("/analysisEngine");
}

AnalysisOptions storedOptions()
{
    const QSettings settings;
    const auto number = [&](const char* key, int usual, int most) {
        const int stored = settings.value(key).toInt();
        return stored > 0 && stored <= most ? stored : usual;
    };
    const AnalysisOptions usual;
    return {number("analysis/lines", usual.lines, AnalysisOptions::mostLines),
            number("analysis/threads", usual.threads, QThread::idealThreadCount()),
            number("analysis/hashMiB", usual.hashMebibytes, AnalysisOptions::mostMebibytes),
            settings.value("analysis/endless").toString() == u"true"};
}

std::vector<Square> refusedByOpening(const Game& game)
{
    const auto step = game.openingStep();
    if (!step || step->task == OpeningStep::Task::Choose)
        return {};
    std::vector<Square> moves = game.position().legalMoves();
    std::erase_if(moves, [&](Square move) { return !step->check(game.position(), move); });
    return moves;
}

} // namespace

LiveAnalysis::LiveAnalysis(GameController& controller, ValueLibrary& values,
                           std::shared_ptr<ProtocolLog> log)
    : m_controller(controller),
      m_values(values),
      m_options(storedOptions()),
      m_guest(std::move(log))
{
    m_unstored.setSingleShot(true);
    m_unstored.setInterval(std::chrono::seconds(1));
    m_unstored.callOnTimeout(this, &LiveAnalysis::store);
    connect(&values, &ValueLibrary::changed, this, [this] { recall(false); });
    connect(&values, &ValueLibrary::clearing, this, [this] {
        m_unstored.stop();
        m_target.reset();
        m_recent.clear();
        restart();
    });
    connect(&m_guest, &GuestEngine::failed, this, [this](const EngineFault& fault) {
        m_fault = fault;
        emit changed();
    });
    // This comes before positionChanged(), so no view can pair a new board with old scores.
    connect(&controller, &GameController::gameChanged, this, &LiveAnalysis::follow);
}

LiveAnalysis::~LiveAnalysis()
{
    flush();
}

QString LiveAnalysis::engine() const
{
    return QSettings().value(engineKey(m_controller.game().variant().game)).toString();
}

BoardSnapshot LiveAnalysis::annotated(BoardSnapshot snapshot) const
{
    const Position& position = m_controller.game().position();
    if (m_isOn && m_showsLandmarks)
        snapshot.landmarks = landmarksOf(position);
    snapshot.leftOut = m_leftOut;
    if (m_analysis && !m_analysis->hasScores) {
        snapshot.hint = m_analysis->moves.front().move;
    } else if (m_analysis) {
        snapshot.seeksEvenGame = seeksEvenGame();
        const MirrorImages images(position);
        for (const Candidate& move : m_analysis->moves) {
            // Where every move has a score, a mirror image is not to look as if it had none.
            for (const Candidate& image :
                 position.traits().fewLegalMoves ? images.of(move) : std::vector{move}) {
                if (std::ranges::count(m_leftOut, image.move) == 0)
                    snapshot.scores.push_back({image.move,
                                               CoachMessages::score(position, move).toStdString(),
                                               move.score == m_analysis->moves.front().score});
            }
        }
    }
    return snapshot;
}

void LiveAnalysis::setOn(bool on)
{
    m_isOn = on;
    follow();
    if (!on) {
        m_guest.dismiss();
        // To give the hash tables back.
        m_job.start(
            [this](const std::stop_token&, const BackgroundJob::Reply&) { m_analyst = {}; });
    }
    emit changed();
}

void LiveAnalysis::setShowsLandmarks(bool shown)
{
    m_showsLandmarks = shown;
    emit changed();
}

void LiveAnalysis::setSeeksEvenGame(bool seeks)
{
    m_seeksEvenGame = seeks;
    restart();
}

void LiveAnalysis::configure(const AnalysisOptions& options, const QString& engine)
{
    m_options = options;
    QSettings settings;
    settings.setValue("analysis/lines", options.lines);
    settings.setValue("analysis/threads", options.threads);
    settings.setValue("analysis/hashMiB", options.hashMebibytes);
    settings.setValue("analysis/endless", options.isEndless);
    settings.setValue(engineKey(m_controller.game().variant().game), engine);
    if (engine.isEmpty())
        m_guest.dismiss();
    else
        m_leftOut.clear();
    restart();
}

void LiveAnalysis::toggleLeftOut(Square move)
{
    if (!m_target || m_target->game.position().check(move)
        || std::ranges::count(m_target->refused, move) > 0)
        return;
    if (std::erase(m_leftOut, move) == 0
        && request().leftOut.size() + 1 < m_target->game.position().legalMoves().size())
        m_leftOut.push_back(move);
    restart();
}

void LiveAnalysis::flush()
{
    if (m_unstored.isActive())
        store();
}

void LiveAnalysis::follow()
{
    const Game& game = m_controller.game();
    if (m_isOn)
        m_controller.noteHelp();
    const bool isWanted = m_isOn && !game.position().isOver();
    const bool isSame = isWanted ? m_target && m_target->game.position() == game.position()
                                       && m_target->refused == refusedByOpening(game)
                                 : !m_target;
    if (!isSame) {
        m_leftOut.clear();
        restart();
    }
}

void LiveAnalysis::restart()
{
    flush();
    m_job.cancel();
    m_guest.cancel();
    ++m_restarts;
    if (m_target && m_latest && m_latest->hasScores)
        m_known.absorb(latestEvaluation());
    if (m_target)
        m_recent.put(m_target->game.position(), {m_target->engine, m_known});
    m_known = {};
    m_latest.reset();
    m_fault.reset();
    m_target.reset();
    if (const Game& game = m_controller.game(); m_isOn && !game.position().isOver()) {
        m_target = {game.movesToCursor(), engine(), refusedByOpening(game)};
        if (const auto* recent = m_recent.find(game.position());
            recent && recent->first == m_target->engine)
            m_known = recent->second;
    }
    recall(true);
    show();
}

void LiveAnalysis::recall(bool thenSearches)
{
    if (!m_target)
        return;
    m_values.ask([position = m_target->game.position(), name = m_target->engine](
                     ValueShelf& shelf) { return shelf.recall(position, name); },
                 this,
                 [this, thenSearches, number = m_restarts](const Evaluation& known) {
                     if (number != m_restarts)
                         return;
                     m_known = known;
                     show();
                     if (thenSearches)
                         search();
                 });
}

AnalysisRequest LiveAnalysis::request() const
{
    AnalysisRequest wanted{.position = m_target->game.position(),
                           .options = m_options,
                           .leftOut = m_leftOut,
                           .seeksEvenGame = seeksEvenGame()};
    std::ranges::copy(m_target->refused, std::back_inserter(wanted.leftOut));
    return wanted;
}

void LiveAnalysis::search()
{
    AnalysisRequest wanted = request();
    if (!m_target->engine.isEmpty()) {
        // It knows nothing of mirror images and offers. Of few moves, it is asked for all, so that
        // no score is left over from a shallower search.
        const Position& position = wanted.position;
        const std::size_t lines =
            (wanted.movesWanted()
             + m_controller.game().openingStep().value_or(OpeningStep()).offers.size())
            * symmetriesOfShape(position.board());
        if (OutsideSeat* seat = m_guest.seatFor(m_target->engine, m_target->game))
            seat->analyse(m_target->game,
                          static_cast<int>(std::min(lines, position.legalMoves().size())),
                          [this](const Analysis& found) { take(found); });
        return;
    }

    const bool hasAllLines =
        m_analysis && m_known.effort
        && (!m_known.rest || std::ssize(m_analysis->moves) >= wanted.movesWanted());
    if (hasAllLines && std::ranges::all_of(m_analysis->moves, &Candidate::exact)
        && m_known.value(wanted.position).value_or(Value()).candidate.exact)
        return;
    if (hasAllLines && m_known.effort->edition == engineEdition(wanted.position.variant().game))
        wanted.knownDepth = m_analysis->depth;
    m_job.start([this, wanted](const std::stop_token& stop, const BackgroundJob::Reply& reply) {
        m_analyst.analyse(wanted, stop,
                          [&](const Analysis& found) { reply([this, found] { take(found); }); });
    });
}

void LiveAnalysis::take(const Analysis& analysis)
{
    m_latest = analysis;
    if (analysis.hasScores && !m_unstored.isActive())
        m_unstored.start();
    show();
}

Evaluation LiveAnalysis::latestEvaluation() const
{
    const Position& position = m_target->game.position();
    return Evaluation::of(position, *m_latest,
                          m_target->engine.isEmpty() ? engineEdition(position.variant().game) : 0);
}

void LiveAnalysis::store()
{
    m_unstored.stop();
    if (m_latest->hasScores)
        m_values.remember(m_target->game, latestEvaluation(), m_target->engine);
}

void LiveAnalysis::show()
{
    m_basis = Basis::Search;
    m_analysis = m_latest;
    if (m_target && !seeksEvenGame() && (!m_latest || m_latest->hasScores))
        mergeWithKnown();
    if (m_analysis) {
        const AnalysisRequest wanted = request();
        m_analysis->moves = MirrorImages(wanted.position)
                                .distinct(m_analysis->moves, wanted.movesWanted(), wanted.leftOut);
        if (m_analysis->moves.empty())
            m_analysis.reset();
    }
    emit changed();
}

void LiveAnalysis::mergeWithKnown()
{
    Evaluation all = m_known;
    if (m_latest)
        all.absorb(latestEvaluation());
    const AnalysisRequest wanted = request();
    const MirrorImages images(wanted.position);
    m_analysis = Analysis{.depth = everyMove};
    for (const auto& [value, isBackedUp] : all.ranking()) {
        if (images.distinct({value.candidate}, 1, wanted.leftOut).empty())
            continue;
        if (m_analysis->moves.empty() && isBackedUp)
            m_basis = Basis::LaterPositions;
        else if (m_analysis->moves.empty() && (!m_latest || value.effort.depth > m_latest->depth))
            m_basis = Basis::Memory;
        // The depth that is told holds for every line that is shown.
        if (std::ssize(m_analysis->moves) < m_options.lines && !value.candidate.exact)
            m_analysis->depth = std::min(m_analysis->depth, value.effort.depth);
        m_analysis->moves.push_back(value.candidate);
    }
    const int searched =
        std::max(all.effort.value_or(Effort()).depth, m_latest ? m_latest->depth : 0);
    if (searched > 0 || m_analysis->depth == everyMove)
        m_analysis->depth = std::min(m_analysis->depth, searched);
}

} // namespace banmen
