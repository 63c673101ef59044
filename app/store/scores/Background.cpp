#include "app/store/scores/Background.h"

#include "app/formats/ReplayFormat.h"
#include "app/store/text/Names.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/work/WorkPool.h"

#include <QtConcurrentRun>

namespace quarters {

Problems problemsOf(QFuture<void> work)
try {
    try {
        work.waitForFinished();
    } catch (const QUnhandledException& wrapped) {
        std::rethrow_exception(wrapped.exception());
    }
    return {};
} catch (const Refusal& refusal) {
    return refusal.problems();
} catch (const std::exception& error) {
    return {{.message = Text::literal(error.what())}};
}

void loadGhost(const std::string& file, const GameList& games, std::optional<int> seat, const QString& name,
               QObject* receiver, const std::function<void(const Ghost&)>& done, const FailureHandler& failed)
{
    constexpr int longestCaption = 16;
    const auto raise = [=] {
        const Replay run = readReplay(file, games, ReplayUse::Own);
        return std::make_shared<const Ghost>(run, seat.value_or(firstPerson(run.plan)),
                                             literal(tidyName(name, longestCaption)));
    };
    whenDone(
        QtConcurrent::run(workPool(), raise), receiver,
        [done](const std::shared_ptr<const Ghost>& ghost) { done(*ghost); }, failed);
}

void checkInBackground(const std::function<Replay()>& read, const CheckLimits& limits, QObject* receiver,
                       const std::function<void(const SharedTimeline&)>& done, const FailureHandler& failed)
{
    auto work
        = QtConcurrent::run(workPool(), [read, effort = limits.effort](QPromise<SharedTimeline>& promise) {
              promise.addResult(std::make_shared<const Timeline>(
                  checkReplay(read(), {effort, [&promise] { return promise.isCanceled(); }})));
          });
    QObject::connect(receiver, &QObject::destroyed, [work]() mutable { work.cancel(); });
    whenDone(work, receiver, done, failed);
}

} // namespace quarters
