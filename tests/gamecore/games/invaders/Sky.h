// Short ways to set a Space Invaders scene.
#pragma once

#include "gamecore/games/invaders/Invaders.h"
#include "tests/gamecore/flyers/Scene.h"

namespace quarters::invaders {

using Sky = test::Scene<Invaders>;

/// A wave that has just been lined up, over a cannon, with nobody firing.
inline Sky marching(const Rules& rules = {})
{
    Sky sky(rules);
    sky.add(WaveMaker(rules), Cannon(0));
    sky.run();
    return sky;
}

inline Rules withFormation(const std::vector<std::string>& rows)
{
    return {.formation = CellGrid::fromRows(rows)};
}

/// One that hits it in the next tick.
inline Shot shotAt(const Rect& target, int earlierShots = 0)
{
    return Shot({target.center().x, target.center().y + Shot::speed}, earlierShots);
}

} // namespace quarters::invaders
