// Medals follow from one run: the win with which the author proved the level.
#pragma once

#include "gamecore/match/Match.h"

#include <optional>

namespace quarters {

enum class Medal : std::uint8_t { None, Bronze, Silver, Gold, Author };

/// The best first.
inline constexpr std::array allMedals{Medal::Author, Medal::Gold, Medal::Silver, Medal::Bronze};

/// Where the solver proved the level, the best medal is called the computer's and not the author's.
Text nameOf(Medal medal, bool isProvedBySolver = false);

/// What wins are compared by. The ranking says which of these count.
struct Win {
    std::int64_t score = 0;
    Ticks ticks = 0;
    std::int64_t roundsLost = 0; ///< In a duel: the rounds that the other sides have won.
    std::int64_t moves = 0;      ///< Only where they are what is ranked.
    bool isHinted = false;       ///< It earns only bronze, and is worse than any win without hints.
    bool isBySolver = false;     ///< Known only of a proof.

    /// Gives nothing unless the first seat has won.
    static std::optional<Win> of(const Match& match);

    friend bool operator==(const Win&, const Win&) = default;
};

/// A race goes by time, a puzzle by moves, a duel by rounds lost and then by time, and all else by score.
bool isBetter(const Win& win, const Win& other, Ranking ranking);
/// "1:02.50", "1:02.50, 1 lost", "33 moves", "33 moves, with hints" or "4,200".
Text textOf(const Win& win, Ranking ranking);

/// What the win lacks to match a better one: "2.50 s", "2 rounds" or "400 points".
Text gapTo(const Win& better, const Win& win, Ranking ranking);

/// The weakest win that earns it; nothing for bronze, which any win does.
std::optional<Win> markFor(Medal medal, const Win& author);
/// Bronze where no author has set a mark, and for a win with hints.
Medal medalFor(const Win& win, const std::optional<Win>& author, Ranking ranking);

} // namespace quarters
