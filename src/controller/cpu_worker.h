#pragma once

#include "engine/cpu_player.h"

#include <QObject>
#include <QThread>

namespace banmen {

/// Runs a CpuPlayer on a thread of its own. Its methods and signals belong to the thread that made
/// it, which never waits for a search.
///
/// Only the latest request is ever answered: a reply that carries an older id is dropped, even one
/// that was already on its way.
class CpuWorker : public QObject {
    Q_OBJECT

public:
    explicit CpuWorker(QObject* parent = nullptr);
    /// Stops the search, which takes a few milliseconds.
    ~CpuWorker() override;

    /// Cancels the request before it.
    void request(const MoveRequest& request);
    void cancel();

signals:
    void progressed(const banmen::SearchResult& soFar);
    void decided(const banmen::Decision& decision);

private:
    using RequestId = std::uint64_t;

    /// Called on the worker's thread; runs `announce` on the owner's, if `id` is still wanted.
    void reply(RequestId id, std::function<void()> announce);

    RequestId m_currentId = 0;
    std::stop_source m_stop;
    QThread m_thread;
    // These two belong to the worker's thread.
    QObject m_inbox;
    CpuPlayer m_player;
};

} // namespace banmen
