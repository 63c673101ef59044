#include "editor/shared/search/BackgroundSearch.h"

#include "editor/shared/work/SideBySide.h"

#include <QDeadlineTimer>
#include <QScopeGuard>

#include <atomic>
#include <mutex>

namespace quarters {

struct BackgroundSearch::Mailbox {
    std::atomic<bool> isStopped = false;
    std::mutex mutex;
    std::vector<std::function<void()>> actions;
};

bool BackgroundSearch::Link::isStopped() const
{
    return m_mailbox->isStopped.load(std::memory_order_relaxed);
}

solver::Settings BackgroundSearch::Link::settings(std::chrono::milliseconds timeLimit) const
{
    return {.threads = {allCoresButOne(), sideBySide(allCoresButOne())},
            .shouldStop
            = [*this, end = QDeadlineTimer(timeLimit)] { return isStopped() || end.hasExpired(); }};
}

void BackgroundSearch::Link::post(std::function<void()> action) const
{
    const std::scoped_lock lock(m_mailbox->mutex);
    m_mailbox->actions.push_back(std::move(action));
}

solver::Answer BackgroundSearch::Link::solve(const MatchPlan& plan, solver::Settings settings,
                                             const std::function<void(const solver::Answer&)>& tell) const
{
    constexpr std::chrono::milliseconds pause(100);
    QDeadlineTimer nextNews;
    std::uint64_t toldWin = 0;
    settings.onProgress = [&](const solver::Answer& soFar) {
        const std::uint64_t win = soFar.win ? soFar.win->replay.finalHash : 0;
        if (std::exchange(toldWin, win) != win || nextNews.hasExpired()) {
            nextNews.setRemainingTime(pause);
            post([tell, soFar] { tell(soFar); });
        }
    };
    solver::Answer answer = solver::solve(plan, settings);
    post([tell, answer] { tell(answer); });
    return answer;
}

BackgroundSearch::BackgroundSearch()
{
    m_pool.setMaxThreadCount(1);
    m_deliveries.setInterval(std::chrono::milliseconds(20));
    connect(&m_deliveries, &QTimer::timeout, this, &BackgroundSearch::deliver);
}

BackgroundSearch::~BackgroundSearch()
{
    stop();
    m_pool.waitForDone();
}

void BackgroundSearch::start(std::function<void(const Link&)> job)
{
    stop();
    m_mailbox = std::make_shared<Mailbox>();
    m_deliveries.start();
    std::ignore = QtConcurrent::run(&m_pool, [this, link = Link(m_mailbox), job = std::move(job)] {
        // A job that throws, as when the computer's memory runs out, has ended too.
        const auto atEnd = qScopeGuard([&] {
            link.post([this] {
                stop();
                emit finished();
            });
        });
        if (!link.isStopped())
            job(link);
    });
}

void BackgroundSearch::stop()
{
    if (m_mailbox)
        std::exchange(m_mailbox, nullptr)->isStopped = true;
    m_deliveries.stop();
}

void BackgroundSearch::deliver()
{
    const std::shared_ptr<Mailbox> mailbox = m_mailbox;
    std::vector<std::function<void()>> actions;
    {
        const std::scoped_lock lock(mailbox->mutex);
        actions.swap(mailbox->actions);
    }
    for (const std::function<void()>& action : actions) {
        if (!mailbox->isStopped) // An action may stop the job.
            action();
    }
}

} // namespace quarters
