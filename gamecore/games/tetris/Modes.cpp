#include "gamecore/games/tetris/Modes.h"

#include "gamecore/games/tetris/Practice.h"
#include "gamecore/games/tetris/Versus.h"

namespace quarters::tetris {

std::unique_ptr<Game> createMode(const Setup& setup)
{
    const MatchFormat format = setup.format();
    if (format.seats > 1)
        return createGame<Versus>(setup);
    return format.isPractice || std::get<bool>(setup.rules.at("puzzle")) ? createGame<Practice>(setup)
                                                                         : createGame<Tetris>(setup);
}

const Tetris* wellInPlay(const Game& game, int seat)
{
    if (const auto* plain = dynamic_cast<const GameWrapper<Tetris>*>(&game))
        return plain->plain().isPlaying() ? &plain->plain() : nullptr;
    if (const auto* versus = dynamic_cast<const GameWrapper<Versus>*>(&game))
        return versus->plain().isInPlay(seat) ? &versus->plain().well(seat) : nullptr;
    const Tetris& now = GameWrapper<Practice>::unwrap(game).now();
    return now.isPlaying() ? &now : nullptr;
}

} // namespace quarters::tetris
