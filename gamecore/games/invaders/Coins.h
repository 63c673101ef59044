// A coin fills the opening mix, and so decides which game this is.
#pragma once

#include "gamecore/flyers/Mix.h"
#include "gamecore/games/invaders/Bomb.h"
#include "gamecore/games/invaders/Bomber.h"
#include "gamecore/games/invaders/Bounty.h"
#include "gamecore/games/invaders/Cannon.h"
#include "gamecore/games/invaders/CannonMaker.h"
#include "gamecore/games/invaders/Drummer.h"
#include "gamecore/games/invaders/Explosion.h"
#include "gamecore/games/invaders/GameOver.h"
#include "gamecore/games/invaders/Invader.h"
#include "gamecore/games/invaders/Invasion.h"
#include "gamecore/games/invaders/Rack.h"
#include "gamecore/games/invaders/Robot.h"
#include "gamecore/games/invaders/Saucer.h"
#include "gamecore/games/invaders/SaucerMaker.h"
#include "gamecore/games/invaders/ScoreKeeper.h"
#include "gamecore/games/invaders/Shield.h"
#include "gamecore/games/invaders/Shot.h"
#include "gamecore/games/invaders/Signal.h"
#include "gamecore/games/invaders/WaveMaker.h"

namespace quarters::invaders {

using Mix = Stage::Mix;

namespace coin {

/// One player's field.
Mix invaders(const Rules& rules, std::uint64_t seed, int seat);
/// One field for up to four cannons at once, which roll through each other.
Mix together(const Rules& rules, std::uint64_t seed);
/// The attract screen: the same, with a robot at the cannon.
Mix slug(const Rules& rules, std::uint64_t seed);

} // namespace coin

} // namespace quarters::invaders
