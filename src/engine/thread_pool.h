#pragma once

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace banmen {

/// The remaining moves of one search node, as tasks that any thread may take.
class SplitPoint {
public:
    /// Does one task on the thread with this number.
    using Task = std::function<void(int thread, int task)>;

    /// `parent` is the split point whose task the node belongs to, if any. Idle threads prefer the
    /// split point of the greatest `depth`.
    SplitPoint(const SplitPoint* parent, int depth, int taskCount)
        : m_parent(parent), m_depth(depth), m_taskCount(taskCount)
    {
    }

    /// Makes the other tasks needless, with all the split points below them.
    void cancel() { m_cancelled = true; }
    [[nodiscard]] bool isCancelled() const
    {
        return m_cancelled || (m_parent != nullptr && m_parent->isCancelled());
    }

private:
    friend class ThreadPool;

    [[nodiscard]] bool hasTasks() const { return m_nextTask < m_taskCount && !isCancelled(); }
    [[nodiscard]] bool isBelow(const SplitPoint* ancestor) const
    {
        return m_parent == ancestor || (m_parent != nullptr && m_parent->isBelow(ancestor));
    }

    const SplitPoint* m_parent;
    int m_depth;
    int m_taskCount;
    std::atomic<bool> m_cancelled = false;
    // The pool's mutex guards these.
    const Task* m_task = nullptr;
    int m_nextTask = 0;
    int m_running = 0;
};

/// Threads that share one tree search. The thread that makes the pool is number 0.
class ThreadPool {
public:
    /// It is smaller if the system has no room for so many threads.
    explicit ThreadPool(int size);

    [[nodiscard]] int size() const { return static_cast<int>(m_helpers.size()) + 1; }

    /// Does the split point's tasks in order, with the help of idle threads. Returns when none is
    /// running.
    void share(SplitPoint& splitPoint, int thread, const SplitPoint::Task& task);

private:
    using Lock = std::unique_lock<std::mutex>;

    void help(const std::stop_token& stop, int thread);
    /// The deepest split point with tasks left below `ancestor`, or anywhere if that is null.
    [[nodiscard]] SplitPoint* findWork(const SplitPoint* ancestor) const;
    void runNextTask(SplitPoint& splitPoint, int thread, Lock& lock);
    /// For a new split point, or a finished one.
    void announceChange();
    void awaitChange(Lock& lock, const std::stop_token& stop);

    std::mutex m_mutex;
    std::atomic<unsigned> m_changes = 0;
    std::condition_variable_any m_changed;
    std::vector<SplitPoint*> m_splitPoints;
    std::vector<std::jthread> m_helpers; ///< Last, so that they end first.
};

} // namespace banmen
