#include "gamecore/games/snake/LevelBoard.h"

#include "gamecore/games/snake/Rules.h"
#include "gamecore/games/snake/Vocabulary.h"

namespace quarters::snake {

const logic::Board& levelBoard()
{
    static const logic::Board board = logic::boardOver<Rules>("walls", vocabulary());
    return board;
}

} // namespace quarters::snake
