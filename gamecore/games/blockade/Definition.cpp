#include "gamecore/games/blockade/Definition.h"

#include "gamecore/game/SolverGuide.h"
#include "gamecore/games/blockade/ActionGuide.h"
#include "gamecore/games/blockade/Contest.h"
#include "gamecore/games/blockade/ContestSeat.h"
#include "gamecore/games/blockade/ExpertPlayer.h"
#include "gamecore/games/blockade/LevelBoard.h"
#include "gamecore/games/blockade/Music.h"
#include "gamecore/games/blockade/SimplePlayers.h"

namespace quarters::blockade {

const GameDefinition& definition()
{
    static constexpr SolverGuide guide{.action = createActionGuide};
    static constexpr BotProtocol protocol{
        .expertMs = 500, .createAdapter = createContestSeat, .createExpert = createContestExpert};
    // clang-format off
    static const GameDefinition game = defineGame<Blockade>({
        .id = "blockade",
        .title = phrase("Blockade", "Blockade"),
        .tagline = phrase("Blockade", "Wall in your rival before your rival walls in you."),
        .howToPlay = phrase("Blockade", "The snakes grow and never stop. Whoever hits a wall or a snake is out, and the "
                                        "last one moving wins the round. Cut your rivals off, then make your own room "
                                        "last."),
        .accent = Color::Cyan,
        .buttons = steeringButtonsWith(),
        .players = {
            definePlayer<Blockade, RandomPlayer>("random", phrase("Players", "Random")),
            definePlayer<Blockade, CautiousPlayer>("cautious", phrase("Players", "Cautious")),
            definePlayer<Blockade, CasualPlayer>("casual", phrase("Players", "Casual")),
            definePlayer<Blockade, SmartPlayer>("smart", phrase("Players", "Smart")),
            definePlayer<Blockade, ExpertPlayer>("expert", phrase("Players", "Expert")),
        },
        .everydayPlayer = "smart",
        .showcase = {.seed = 1, .tick = 900, .closeUp = {0, 60, 150, 80}},
        .isDefaultForLan = true,
        .board = &levelBoard(),
        .levelFormats = {{phrase("Levels", "contest map"), {}, readContestMap}},
        .botProtocol = &protocol,
        .solverGuide = &guide,
        .music = tune,
        .waitsForFirstKey = true,
    });
    // clang-format on
    return game;
}

} // namespace quarters::blockade
