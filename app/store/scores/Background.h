// Hands the result of work on another thread back to this one, or else the problems that made it fail.
#pragma once

#include "app/store/scores/ReplayCheck.h"
#include "gamecore/match/Ghost.h"

#include <QFutureWatcher>

namespace quarters {

using FailureHandler = std::function<void(const Problems&)>;

/// Waits for the work, and gives the problems that it threw, if any.
Problems problemsOf(QFuture<void> work);

/// Calls `done` with the result, if there is one, or else `failed`; neither once the receiver is gone.
template <typename Result, typename Done>
void whenDone(const QFuture<Result>& work, QObject* receiver, const Done& done, const FailureHandler& failed)
{
    auto* watcher = new QFutureWatcher<Result>(receiver);
    QObject::connect(watcher, &QFutureWatcherBase::finished, receiver, [=] {
        watcher->deleteLater();
        if (const Problems problems = problemsOf(QFuture<void>(work)); !problems.empty())
            failed(problems);
        else if constexpr (std::is_void_v<Result>)
            done();
        else
            done(work.result());
    });
    watcher->setFuture(work);
}

/// Makes the ghost of that seat, or else of the first person's. There is no limit on the work, so the replay
/// must have been checked before.
void loadGhost(const std::string& file, const GameList& games, std::optional<int> seat, const QString& name,
               QObject* receiver, const std::function<void(const Ghost&)>& done,
               const FailureHandler& failed);

using SharedTimeline = std::shared_ptr<const Timeline>;

/// Reads and checks a replay. The work stops when the receiver goes.
void checkInBackground(const std::function<Replay()>& read, const CheckLimits& limits, QObject* receiver,
                       const std::function<void(const SharedTimeline&)>& done, const FailureHandler& failed);

} // namespace quarters
