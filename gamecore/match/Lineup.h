// Who sits in each seat, and the computer players among them at work.
#pragma once

#include "gamecore/match/Match.h"

#include <array>
#include <memory>
#include <string>

namespace quarters {

/// For each seat, the key of a PlayerKind, or nothing for a person.
using Lineup = std::array<std::string, maxSeats>;
/// What files write for the empty kind.
inline constexpr std::string_view personKey = "person";

/// The game's everyday computer player in every seat.
Lineup everydayLineup(const GameDefinition& game);

/// A person in the first seat, and those kinds in the seats after it.
Lineup lineupAgainst(const std::vector<std::string>& opponents);
/// The kinds in the seats after the first; none if a person sits in one of them.
std::vector<std::string> opponentsIn(const Lineup& lineup, const MatchFormat& format);

class Bots {
public:
    Bots() = default;
    /// Throws a Refusal if the game has no such kind of player.
    Bots(const Match& match, const Lineup& lineup);
    /// In a copy of the match, the copies press what these would.
    Bots(const Bots& other);
    Bots& operator=(const Bots& other);
    Bots(Bots&&) noexcept = default;
    Bots& operator=(Bots&&) noexcept = default;
    ~Bots() = default;

    /// Adds what they press in the match's next tick.
    void act(const Match& match, Input& input);

private:
    std::vector<std::unique_ptr<Bot>> m_bots;
};

} // namespace quarters
