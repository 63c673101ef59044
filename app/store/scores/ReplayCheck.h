// Plays a replay through, within a limit on the work that it may ask for.
#pragma once

#include "gamecore/match/Timeline.h"

#include <QString>

#include <chrono>
#include <functional>
#include <optional>

namespace quarters {

struct CheckLimits {
    /// Processor time, so that a busy machine refuses nothing that an idle one accepts. A replay
    /// that is on course to pass it is refused early. The player's own games need no limit.
    std::optional<std::chrono::milliseconds> effort = std::chrono::seconds(30);
    /// Asked many times a second.
    std::function<bool()> isCancelled;
};

/// Counts this thread alone where the system can tell, since other work in the window must not count.
std::chrono::duration<double> processorTime();

/// Throws a Refusal if the replay does not check or is too much work, or if the check is cancelled.
Timeline checkReplay(Replay replay, const CheckLimits& limits = {});

/// Also throws a Refusal if the file cannot be read as a replay.
Timeline checkReplayFile(const QString& path, const GameList& games, const CheckLimits& limits = {});

} // namespace quarters
