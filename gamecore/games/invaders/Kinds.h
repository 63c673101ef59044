// Every kind of flyer in Space Invaders, in the order in which they take their turns.
#pragma once

#include "gamecore/flyers/Crew.h"
#include "gamecore/flyers/Score.h"
#include "gamecore/flyers/Stage.h"
#include "gamecore/flyers/Turns.h"
#include "gamecore/games/invaders/Rules.h"
#include "gamecore/games/invaders/Screen.h"

namespace quarters::invaders {

enum class Key : std::uint8_t { Left, Right, Fire };

using flyers::Deed;
using flyers::Farewell;
using flyers::Flyer;
using flyers::Owner;
using flyers::Score;
class Bomb;
class Bomber;
class Bounty;
class Cannon;
class CannonMaker;
class Drummer;
class Explosion;
class GameOver;
class Invader;
class Invasion;
class Rack;
class Robot;
class Saucer;
class SaucerMaker;
class ScoreKeeper;
class Shield;
class Shot;
class Signal;
class WaveMaker;
using RollCall = flyers::RollCall<CannonMaker, GameOver>;

using Stage = flyers::Stage<Rules, Invader, Shot, Bomb, Shield, Cannon, Saucer, Explosion, Bounty, Rack,
                            Bomber, Drummer, Invasion, Score, ScoreKeeper, Signal, CannonMaker, WaveMaker,
                            SaucerMaker, Robot, Farewell, RollCall, GameOver>;

} // namespace quarters::invaders
