// Every kind of flyer in Asteroids, in the order in which they take their turns.
#pragma once

#include "gamecore/flyers/Crew.h"
#include "gamecore/flyers/Score.h"
#include "gamecore/flyers/Stage.h"
#include "gamecore/flyers/Turns.h"
#include "gamecore/games/asteroids/Rules.h"

namespace quarters::asteroids {

enum class Key : std::uint8_t { Left, Right, Thrust, Fire, Hyperspace };

using flyers::Deed;
using flyers::Farewell;
using flyers::Flyer;
using flyers::Owner;
using flyers::Score;
class Asteroid;
class Fragment;
class GameOver;
class Missile;
class Saucer;
class SaucerMaker;
class SaucerMissile;
class ScoreKeeper;
class Ship;
class ShipMaker;
class Signal;
class Thumper;
class WaveMaker;
using RollCall = flyers::RollCall<ShipMaker, GameOver>;

/// Missiles come before all that they compete with, so a tie goes to the player's shot.
using Stage
    = flyers::Stage<Rules, Asteroid, Missile, Ship, Saucer, SaucerMissile, Fragment, Score, Signal,
                    ScoreKeeper, ShipMaker, WaveMaker, SaucerMaker, Thumper, Farewell, RollCall, GameOver>;

} // namespace quarters::asteroids
