#include "study/draft_keeper.h"

#include <utility>

namespace banmen {

DraftKeeper::DraftKeeper(Library& library) : m_library(library)
{
    connect(&library, &Library::restoreEnded, this, &DraftKeeper::lookForWaiting);
    lookForWaiting();
}

Draft DraftKeeper::takeWaiting()
{
    Draft draft = std::exchange(m_waiting, std::nullopt).value();
    m_own = std::make_shared<Own>();
    m_own->key = draft.key;
    return draft;
}

void DraftKeeper::save(const Game& game, const std::shared_ptr<RecordSlot>& changed)
{
    if (const std::scoped_lock lock(m_own->mutex); std::exchange(m_own->unsaved, game))
        return;
    m_library.enqueue([own = m_own, changed](Database& database) {
        std::unique_lock lock(own->mutex);
        const Game latest = std::exchange(own->unsaved, std::nullopt).value();
        lock.unlock();
        own->key = saveDraft(database, own->key, changed->id(), latest);
    });
}

void DraftKeeper::saveReview(const Review& review)
{
    m_library.enqueue(
        [own = m_own, review](Database& database) { saveDraftReview(database, own->key, review); });
}

void DraftKeeper::drop()
{
    dropOnceStored(nullptr);
}

void DraftKeeper::dropOnceStored(const std::shared_ptr<RecordSlot>& slot)
{
    m_library.enqueue(
        [own = std::exchange(m_own, std::make_shared<Own>()), slot](Database& database) {
            if (own->key.id != 0 && (!slot || slot->isSaved()))
                deleteDraft(database, own->key);
        });
    lookForWaiting();
}

void DraftKeeper::lookForWaiting()
{
    m_library.ask([own = m_own](Database& database) { return latestDraft(database, own->key.id); },
                  this,
                  [this](const std::optional<Draft>& draft) {
                      m_waiting = draft;
                      emit waitingChanged();
                  });
}

} // namespace banmen
