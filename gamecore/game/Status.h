// How a match stands, in terms that every game shares.
#pragma once

#include "gamecore/game/Input.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace quarters {

/// How the match has ended, as the first seat sees it.
enum class Outcome : std::uint8_t { Playing, Won, Lost, Draw };

/// The word that files and the result line use.
constexpr std::string_view outcomeKey(Outcome outcome)
{
    constexpr std::array<std::string_view, 4> keys{"playing", "won", "lost", "draw"};
    return keys[static_cast<std::size_t>(outcome)];
}

/// For each seat: 1 for the best, and the same for a tie.
using Ranks = std::array<int, maxSeats>;

struct Status {
    Outcome outcome = Outcome::Playing;
    std::array<std::int64_t, maxSeats> scores{};
    int level = 0; ///< The level, wave or round reached; 0 in a game that has none.
    Ranks ranks{}; ///< Only from a game whose order is not that of its scores. Read them with ranksOf().
    std::int64_t moves = 0; ///< The moves or pieces that count in a puzzle. Those taken back do not.
    bool isHinted = false;  ///< The player of a puzzle has asked for a hint. The match sets it, for good.

    bool isOver() const { return outcome != Outcome::Playing; }

    friend bool operator==(const Status&, const Status&) = default;
};

} // namespace quarters
