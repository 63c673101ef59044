#include "gamecore/Catalog.h"

#include "gamecore/games/snake/Definition.h"
#ifdef QUARTERS_HAS_gamecore_games_blockade
#include "gamecore/games/blockade/Definition.h"
#endif
#ifdef QUARTERS_HAS_gamecore_games_tetris
#include "gamecore/games/tetris/Definition.h"
#endif
#ifdef QUARTERS_HAS_gamecore_games_asteroids
#include "gamecore/games/asteroids/Definition.h"
#endif
#ifdef QUARTERS_HAS_gamecore_games_invaders
#include "gamecore/games/invaders/Definition.h"
#endif

namespace quarters {

const GameList& catalog()
{
    static const GameList games{
        &snake::definition(),
#ifdef QUARTERS_HAS_gamecore_games_blockade
        &blockade::definition(),
#endif
#ifdef QUARTERS_HAS_gamecore_games_tetris
        &tetris::definition(),
#endif
#ifdef QUARTERS_HAS_gamecore_games_asteroids
        &asteroids::definition(),
#endif
#ifdef QUARTERS_HAS_gamecore_games_invaders
        &invaders::definition(),
#endif
    };
    return games;
}

} // namespace quarters
