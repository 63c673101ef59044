// Points for a hit: for the score keeper, and for the eye.
#pragma once

#include "gamecore/games/asteroids/Kinds.h"
#include "gamecore/games/asteroids/Look.h"

namespace quarters::asteroids {

inline void reward(const Score& score, Vector place, Color color, Stage& stage)
{
    stage.add(score);
    stage.note({Deed::Word::Hit, score.owner()});
    stage.events.gain(
        {inFrame(place), score.points(), 3 * markSize(stage.rules.field()) * unitsPerPixel, color});
}

} // namespace quarters::asteroids
