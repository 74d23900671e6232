#include "study/growth.h"

#include "coach/values/book_grower.h"
#include "formats/sgf/sgf.h"
#include "library/values/value_library.h"

#include <QSettings>

namespace banmen {

namespace {

constexpr QLatin1String growthRootKey("analysis/growthRoot");
constexpr QLatin1String growthCountKey("analysis/growthCount");

} // namespace

Growth::Growth(ValueLibrary& values) : m_values(values)
{
    m_news.setSingleShot(true);
    m_news.setInterval(std::chrono::milliseconds(500));
    m_news.callOnTimeout(this, &Growth::tell);
    connect(&values, &ValueLibrary::clearing, this, [this] {
        m_root.reset();
        cancel();
    });

    const QSettings settings;
    m_root = fromSgfText(settings.value(growthRootKey).toString().toStdString());
    if (m_root) {
        m_positions = std::max(0, settings.value(growthCountKey).toInt());
        m_state = State::Interrupted;
    }
}

void Growth::start(const Game& game, int threads)
{
    m_root = game.movesToCursor();
    m_positions = 0;
    resume(threads);
}

void Growth::resume(int threads)
{
    using Step = BookGrower::Step;
    m_state = State::Running;
    m_line.clear();
    QSettings().setValue(growthRootKey, QString::fromStdString(sgfText(m_root.value())));
    m_job.start([this, root = *m_root, threads, path = m_values.libraryPath()](
                    const std::stop_token& stop, const BackgroundJob::Reply& reply) {
        try {
            ValueFile file(path);
            StoredValues store(file);
            BookGrower grower(store, root, {threads});
            for (Step step = grower.grow(stop); step != Step::AllProved; step = grower.grow(stop)) {
                if (stop.stop_requested())
                    return;
                reply([this, step, line = grower.line()] {
                    m_positions += step == Step::Searched ? 1 : 0;
                    m_line = line;
                    if (!m_news.isActive())
                        m_news.start();
                });
            }
            reply([this] { end(State::AllProved); });
        } catch (const LibraryFailure& failure) {
            reply([this, problem = failure.problem()] {
                m_state = State::Interrupted;
                m_values.report(problem);
                emit changed();
            });
        }
    });
    tell();
}

void Growth::end(State state)
{
    m_job.cancel();
    m_state = state;
    QSettings settings;
    settings.remove(growthRootKey);
    settings.remove(growthCountKey);
    tell();
}

void Growth::tell()
{
    m_news.stop();
    if (m_state == State::Running)
        QSettings().setValue(growthCountKey, m_positions);
    emit m_values.changed();
    emit changed();
}

} // namespace banmen
