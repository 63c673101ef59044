// What every search of the solver is given, and what it gives back.
#pragma once

#include "gamecore/match/Replay.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

namespace quarters::solver {

enum class Verdict : std::uint8_t {
    Won,
    Impossible, ///< Everything has been tried.
    Unknown,    ///< The search had to stop, or could not try everything.
};

/// The word that the command line uses.
constexpr std::string_view verdictKey(Verdict verdict)
{
    constexpr std::array<std::string_view, 3> keys{"won", "impossible", "unknown"};
    return keys[static_cast<std::size_t>(verdict)];
}

struct Win {
    Replay replay;               ///< From the match's first tick, even if the search began later.
    Status status;               ///< At its end.
    bool isShortest = false;     ///< No win from where the search began has fewer moves or pieces.
    bool isTooFast = false;      ///< It presses faster than a person could, as no slower win was found.
    std::vector<Ticks> moveEnds; ///< In a puzzle, how many ticks have been played after each new move.
};

/// What a search has found, in the end or so far.
struct Answer {
    std::int64_t positions = 0; ///< How many distinct ones it has reached.
    std::optional<Win> win;     ///< The best one.
    bool hasTriedEverything = false;
    /// The level uses chance, so with another seed it may have a win, or a shorter one.
    bool dependsOnSeed = false;
    bool isOutOfMemory = false; ///< It ended at the cap on memory.

    Verdict verdict() const
    {
        if (win)
            return Verdict::Won;
        return hasTriedEverything ? Verdict::Impossible : Verdict::Unknown;
    }
};

/// gamecore starts no threads, so the caller lends some.
struct Threads {
    using Job = std::function<void(int thread)>;

    int count = 1;
    /// Calls the job with each number below the count, side by side, and returns when all have ended.
    std::function<void(const Job&)> run = [](const Job& job) { job(0); };
};

struct Settings {
    static constexpr std::size_t defaultMemoryCap = std::size_t{1024} * 1024 * 1024;

    std::uint64_t seed = 0;                   ///< For the search's own choices. The match's is in its setup.
    std::size_t memoryCap = defaultMemoryCap; ///< In bytes, for all threads together.
    /// The search stops soon after it has reached so many. Stopped in this way, it repeats exactly.
    std::int64_t maxPositions = std::numeric_limits<std::int64_t>::max();
    /// The search ends at its first win, and does not look for a better one.
    bool stopsAtFirstWin = false;
    /// A win must not fire this sentence for the first seat. It is a place in the rule `logic`.
    std::optional<int> bannedSentence;
    Threads threads;

    /// It is asked hundreds of times a second, from any of the threads. Once it says yes, it must keep to it.
    std::function<bool()> shouldStop = [] { return false; };
    /// It is called many times a second and with each better win, on the thread that called the search.
    std::function<void(const Answer&)> onProgress = [](const Answer& /*soFar*/) {};
};

/// Where a search begins. The solver plays the first seat, and the others are played as the lineup says.
struct Start {
    Replay soFar;
    Match match; ///< The one that playing that replay gave.
};

} // namespace quarters::solver
