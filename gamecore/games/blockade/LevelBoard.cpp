#include "gamecore/games/blockade/LevelBoard.h"

#include "gamecore/games/blockade/Rules.h"
#include "gamecore/games/blockade/Vocabulary.h"

namespace quarters::blockade {

const logic::Board& levelBoard()
{
    static const logic::Board board = logic::boardOver<Rules>("walls", vocabulary());
    return board;
}

} // namespace quarters::blockade
