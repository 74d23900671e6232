#include "engine/thread_pool.h"

#include "engine/helper_threads.h"

#include <chrono>

namespace banmen {
namespace {

/// Waking a thread takes as long as a small task, so it stays awake for a while. False if that was
/// not long enough.
template <typename Condition>
bool spinUntil(Condition isMet)
{
    using Clock = std::chrono::steady_clock;
    const auto end = Clock::now() + std::chrono::milliseconds(1);
    while (!isMet()) {
        if (Clock::now() > end)
            return false;
        std::this_thread::yield();
    }
    return true;
}

void acquire(std::unique_lock<std::mutex>& lock)
{
    if (!spinUntil([&] { return lock.try_lock(); }))
        lock.lock();
}

} // namespace

ThreadPool::ThreadPool(int size)
{
    // So that no task has to allocate, and none can fail.
    constexpr std::size_t mostPerThread = 64;
    m_splitPoints.reserve(mostPerThread * size);
    m_helpers = startHelpers(
        size - 1, [this](const std::stop_token& stop, int thread) { help(stop, thread); });
}

void ThreadPool::share(SplitPoint& splitPoint, int thread, const SplitPoint::Task& task)
{
    Lock lock(m_mutex, std::defer_lock);
    acquire(lock);
    splitPoint.m_task = &task;
    m_splitPoints.push_back(&splitPoint);
    announceChange();

    while (splitPoint.hasTasks())
        runNextTask(splitPoint, thread, lock);
    // Work from elsewhere could keep this thread long after its own split point is done.
    while (splitPoint.m_running > 0) {
        if (SplitPoint* below = findWork(&splitPoint))
            runNextTask(*below, thread, lock);
        else
            awaitChange(lock, {});
    }
    std::erase(m_splitPoints, &splitPoint);
}

void ThreadPool::help(const std::stop_token& stop, int thread)
{
    Lock lock(m_mutex);
    while (!stop.stop_requested()) {
        if (SplitPoint* splitPoint = findWork(nullptr))
            runNextTask(*splitPoint, thread, lock);
        else
            awaitChange(lock, stop);
    }
}

void ThreadPool::announceChange()
{
    ++m_changes;
    m_changed.notify_all();
}

void ThreadPool::awaitChange(Lock& lock, const std::stop_token& stop)
{
    const auto hasChanged = [this, seen = m_changes.load()] { return m_changes != seen; };
    lock.unlock();
    spinUntil([&] { return hasChanged() || stop.stop_requested(); });
    acquire(lock);
    m_changed.wait(lock, stop, hasChanged);
}

SplitPoint* ThreadPool::findWork(const SplitPoint* ancestor) const
{
    SplitPoint* deepest = nullptr;
    for (SplitPoint* splitPoint : m_splitPoints) {
        if (splitPoint->hasTasks() && splitPoint->isBelow(ancestor)
            && (deepest == nullptr || splitPoint->m_depth > deepest->m_depth))
            deepest = splitPoint;
    }
    return deepest;
}

void ThreadPool::runNextTask(SplitPoint& splitPoint, int thread, Lock& lock)
{
    const int task = splitPoint.m_nextTask++;
    ++splitPoint.m_running;
    lock.unlock();
    (*splitPoint.m_task)(thread, task);
    acquire(lock);
    if (--splitPoint.m_running == 0 && !splitPoint.hasTasks())
        announceChange();
}

} // namespace banmen
