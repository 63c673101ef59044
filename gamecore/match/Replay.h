// A match as data. It holds presses, not decisions, so a better computer player breaks no replay.
#pragma once

#include "gamecore/match/Lineup.h"
#include "gamecore/match/Script.h"
#include "gamecore/rules/Briefing.h"

#include <string>
#include <vector>

namespace quarters {

/// How a match came about, which decides the results that its score is ranked with.
enum class Origin : std::uint8_t {
    Ordinary,
    ChosenSeed,
    TestPlay,
    Lan,
    Practice,      ///< Not ranked at all, such as a game that was taken over from a replay.
    LanChosenSeed, ///< In a LAN room whose host chose the seed.
    LateTestPlay,  ///< A test play that does not start where its level does. It is not ranked at all.
};

inline bool isTestPlay(Origin origin)
{
    return origin == Origin::TestPlay || origin == Origin::LateTestPlay;
}

inline bool isLan(Origin origin)
{
    return origin == Origin::Lan || origin == Origin::LanChosenSeed;
}

inline bool hasChosenSeed(Origin origin)
{
    return origin == Origin::ChosenSeed || origin == Origin::LanChosenSeed;
}

/// A match about to be played.
struct MatchPlan {
    Setup setup;
    Lineup lineup;
    std::string presetName; ///< For people to read. The rules themselves are in the setup.
    Origin origin = Origin::Ordinary;
    Briefing briefing;

    friend bool operator==(const MatchPlan&, const MatchPlan&) = default;
};

/// Whether its origin or its rules keep it off the leaderboard.
bool isPractice(const MatchPlan& plan);

/// The seat that matters most to those at the screen: the first person's, or else the first.
int firstPerson(const MatchPlan& plan);

struct Replay {
    static constexpr Ticks hashPeriod = Ticks{10} * ticksPerSecond;
    static constexpr Ticks maxTicks = 24 * ticksPerHour;

    MatchPlan plan;
    Ticks ticks = 0;
    Script inputs;
    std::vector<std::uint64_t> hashes; ///< The state after each whole hashPeriod.
    std::uint64_t finalHash = 0;
    std::array<bool, maxSeats> resigned{};   ///< Who gave up there. The game itself knows nothing of it.
    std::array<std::string, maxSeats> names; ///< For people to read. Filled in when it is exported.

    /// Notes the step that the match has just made.
    void record(const Match& match);
    /// A copy that ends in the match's present state, ready to store.
    Replay sealed(const Match& match) const;
    /// A copy that ends earlier, in the state that playing it so far gave.
    Replay cutAt(const Match& match) const;
    /// How the match stands at this replay's end, with any resignation counted.
    Status resultOf(const Match& match) const;

    friend bool operator==(const Replay&, const Replay&) = default;
};

} // namespace quarters
