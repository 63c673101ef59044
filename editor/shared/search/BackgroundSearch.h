// Runs the solver off the main thread, one search at a time, and hands its news back.
#pragma once

#include "gamecore/solver/Solver.h"

#include <QThreadPool>
#include <QTimer>

#include <chrono>
#include <memory>

namespace quarters {

class BackgroundSearch : public QObject {
    Q_OBJECT

    struct Mailbox;

public:
    /// What a job may use on its own thread.
    class Link {
    public:
        explicit Link(std::shared_ptr<Mailbox> mailbox) : m_mailbox(std::move(mailbox)) {}

        bool isStopped() const;
        /// For all cores but one. They end a search when the job is stopped, or that long from now.
        solver::Settings settings(std::chrono::milliseconds timeLimit) const;
        /// Has the main thread do that, unless the job has been stopped by then.
        void post(std::function<void()> action) const;
        /// Solves. The main thread is told of each better win, of the progress ten times a second, and of the
        /// answer.
        solver::Answer solve(const MatchPlan& plan, solver::Settings settings,
                             const std::function<void(const solver::Answer&)>& tell) const;

    private:
        std::shared_ptr<Mailbox> m_mailbox;
    };

    BackgroundSearch();
    ~BackgroundSearch() override;

    /// Stops the job before it. A job must touch its owner only in what it posts.
    void start(std::function<void(const Link&)> job);
    /// Does not wait for the thread. Nothing more is heard of the job.
    void stop();
    bool isRunning() const { return m_mailbox != nullptr; }

signals:
    /// The job has come to its own end.
    void finished();

private:
    void deliver();

    std::shared_ptr<Mailbox> m_mailbox;
    QTimer m_deliveries;
    QThreadPool m_pool; ///< It has one thread, so a stopped search frees its memory before the next begins.
};

} // namespace quarters
