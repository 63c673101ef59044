#include "app/store/scores/ReplayCheck.h"

#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"

#include <ctime>

namespace quarters {

namespace {

using Seconds = std::chrono::duration<double>;

bool isOnCourseToExceed(Seconds limit, Seconds spent, const Timeline& timeline)
{
    constexpr int fairSample = 15; // The first fifteenth of the limit is too little to judge by.
    const double done
        = static_cast<double>(timeline.checked().ticks()) / static_cast<double>(timeline.replay().ticks);
    return spent > limit / fairSample && spent > limit * done;
}

} // namespace

std::chrono::duration<double> processorTime()
{
#ifdef CLOCK_THREAD_CPUTIME_ID
    if (timespec time{}; clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time) == 0)
        return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
#endif
    return Seconds(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

Timeline checkReplay(Replay replay, const CheckLimits& limits)
{
    const Seconds start = processorTime();
    Timeline timeline(std::move(replay));
    for (timeline.check(ticksPerSecond); !timeline.isChecked(); timeline.check(ticksPerSecond)) {
        if (limits.isCancelled && limits.isCancelled())
            throw Refusal(Text::literal("Cancelled."));
        if (limits.effort && isOnCourseToExceed(*limits.effort, processorTime() - start, timeline)) {
            throw Refusal(
                phrase("Replays", "The replay is too much work: checking it would take over %1 seconds.")
                    .arg(std::chrono::ceil<std::chrono::seconds>(*limits.effort).count()));
        }
    }
    return timeline;
}

Timeline checkReplayFile(const QString& path, const GameList& games, const CheckLimits& limits)
{
    return checkReplay(readReplay(readShared(path, maxReplayBytes), games), limits);
}

} // namespace quarters
