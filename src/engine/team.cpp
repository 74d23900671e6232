#include "engine/team.h"

namespace banmen {

Team::Team(int size)
{
    for (int thread = 1; thread < size; ++thread)
        m_helpers.emplace_back([this, thread](const std::stop_token& stop) { help(stop, thread); });
}

void Team::share(Fork& fork, int thread, const Fork::Task& task)
{
    Lock lock(m_mutex);
    fork.m_task = &task;
    m_forks.push_back(&fork);
    m_changed.notify_all();

    while (fork.hasTasks())
        runNextTask(fork, thread, lock);
    // Work from elsewhere could keep this thread long after its own fork is done.
    while (fork.m_running > 0) {
        if (Fork* below = findWork(&fork))
            runNextTask(*below, thread, lock);
        else
            m_changed.wait(lock);
    }
    std::erase(m_forks, &fork);
}

void Team::help(const std::stop_token& stop, int thread)
{
    Lock lock(m_mutex);
    Fork* fork = nullptr;
    while (m_changed.wait(lock, stop, [&] { return (fork = findWork(nullptr)) != nullptr; }))
        runNextTask(*fork, thread, lock);
}

Fork* Team::findWork(const Fork* ancestor) const
{
    Fork* deepest = nullptr;
    for (Fork* fork : m_forks) {
        if (fork->hasTasks() && fork->isBelow(ancestor)
            && (deepest == nullptr || fork->m_depth > deepest->m_depth))
            deepest = fork;
    }
    return deepest;
}

void Team::runNextTask(Fork& fork, int thread, Lock& lock)
{
    const int task = fork.m_nextTask++;
    ++fork.m_running;
    lock.unlock();
    (*fork.m_task)(thread, task);
    lock.lock();
    if (--fork.m_running == 0 && !fork.hasTasks())
        m_changed.notify_all();
}

} // namespace banmen
