// A coin fills the opening mix, and so decides which game this is.
#pragma once

#include "gamecore/flyers/Mix.h"
#include "gamecore/games/asteroids/Asteroid.h"
#include "gamecore/games/asteroids/Fragment.h"
#include "gamecore/games/asteroids/GameOver.h"
#include "gamecore/games/asteroids/Missile.h"
#include "gamecore/games/asteroids/Saucer.h"
#include "gamecore/games/asteroids/SaucerMaker.h"
#include "gamecore/games/asteroids/SaucerMissile.h"
#include "gamecore/games/asteroids/ScoreKeeper.h"
#include "gamecore/games/asteroids/Ship.h"
#include "gamecore/games/asteroids/ShipMaker.h"
#include "gamecore/games/asteroids/Signal.h"
#include "gamecore/games/asteroids/Thumper.h"
#include "gamecore/games/asteroids/WaveMaker.h"

namespace quarters::asteroids {

using Mix = Stage::Mix;

namespace coin {

/// The attract screen: game-over text over drifting rocks and an occasional saucer.
void slug(Mix& mix);
/// Saucer practice.
void noAsteroids(Mix& mix);
void quarter(Mix& mix);
/// Alternating turns on one field.
void twoPlayer(Mix& mix);

/// Up to four ships on one field at once, whose missiles pass through each other.
void together(Mix& mix);

/// Inserts the coin that the mix's rules ask for.
void insert(Mix& mix);

} // namespace coin

} // namespace quarters::asteroids
