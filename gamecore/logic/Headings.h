// How things turn among the eight headings, which is the same on a grid and in free flight.
#pragma once

#include "gamecore/logic/Program.h"

#include <algorithm>

namespace quarters::logic {

constexpr int turnedBy(int heading, int eighths)
{
    constexpr int count = headings.size();
    return (heading + eighths + count) % count;
}

constexpr int headingAlong(Cell way)
{
    return static_cast<int>(std::ranges::find(headings, way) - headings.begin());
}

/// The heading along which a thing on a track goes on, given a test of whether the track continues one step
/// away. It prefers a square turn to a diagonal one, which would cut a corner, and turns back only at an end.
std::optional<int> headingOnTrack(int heading, auto continues)
{
    constexpr std::array fromStraight{0, 2, -2, 1, -1, 4};
    constexpr std::array fromDiagonal{1, -1, 0, 2, -2, 4};
    for (const int turn : heading % 2 == 0 ? fromStraight : fromDiagonal) {
        if (continues(headings[turnedBy(heading, turn)]))
            return turnedBy(heading, turn);
    }
    return std::nullopt;
}

} // namespace quarters::logic
