#include "gamecore/Catalog.h"

#include "gamecore/games/asteroids/Definition.h"
#include "gamecore/games/blockade/Definition.h"
#include "gamecore/games/invaders/Definition.h"
#include "gamecore/games/snake/Definition.h"
#include "gamecore/games/tetris/Definition.h"

namespace quarters {

const GameList& catalog()
{
    static const GameList games{
        &snake::definition(),     &blockade::definition(), &tetris::definition(),
        &asteroids::definition(), &invaders::definition(),
    };
    return games;
}

} // namespace quarters
