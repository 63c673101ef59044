// Short ways to set an Asteroids scene.
#pragma once

#include "gamecore/games/asteroids/Asteroids.h"
#include "tests/gamecore/flyers/Scene.h"

namespace quarters::asteroids {

using Space = test::Scene<Asteroids>;

inline constexpr Vector middle{640, 400};

inline Asteroid smallRock(Vector position, Vector velocity = {})
{
    return {Asteroid::Size::Small, position, velocity};
}

inline Missile missileAt(Vector position, Vector velocity = {}, int ticks = 180)
{
    return {position, velocity, ticks, Color::Ink};
}

} // namespace quarters::asteroids
