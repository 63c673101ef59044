#include "gamecore/games/tetris/LevelBoard.h"

#include "gamecore/games/tetris/Rules.h"
#include "gamecore/games/tetris/Vocabulary.h"

namespace quarters::tetris {

const logic::Board& levelBoard()
{
    static const logic::Board board = logic::boardOver<Rules>("startBoard", vocabulary());
    return board;
}

} // namespace quarters::tetris
