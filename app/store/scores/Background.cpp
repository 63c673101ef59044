#include "app/store/scores/Background.h"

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

void checkInBackground(const std::function<Replay()>& read, const CheckLimits& limits, QObject* receiver,
                       const std::function<void(const SharedTimeline&)>& done, const FailureHandler& failed)
{
    auto work = QtConcurrent::run([read, effort = limits.effort](QPromise<SharedTimeline>& promise) {
        promise.addResult(std::make_shared<const Timeline>(
            checkReplay(read(), {effort, [&promise] { return promise.isCanceled(); }})));
    });
    QObject::connect(receiver, &QObject::destroyed, [work]() mutable { work.cancel(); });
    whenDone(work, receiver, done, failed);
}

} // namespace quarters
