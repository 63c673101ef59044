#include "gamecore/games/invaders/Definition.h"

#include "gamecore/game/GameWrapper.h"
#include "gamecore/game/SolverGuide.h"
#include "gamecore/games/invaders/ActionGuide.h"
#include "gamecore/games/invaders/CasualPlayer.h"
#include "gamecore/games/invaders/ExpertPlayer.h"
#include "gamecore/games/invaders/LevelBoard.h"
#include "gamecore/games/invaders/Music.h"

namespace quarters::invaders {

const GameDefinition& definition()
{
    static constexpr SolverGuide guide{.action = createActionGuide};
    static const GameDefinition game = defineGame<Invaders>({
        .id = "invaders",
        .title = phrase("Invaders", "Space Invaders"),
        .tagline = phrase("Invaders", "Hold the line. They only get faster."),
        .howToPlay = phrase("Invaders", "Slide the cannon and shoot every invader before one lands. Only one shot "
                                        "flies at a time, so aim. The shields wear away, and the saucer is worth "
                                        "up to 300 points."),
        .accent = Color::Pink,
        .buttons = {
            {"left", phrase("Invaders", "Left"), phrase("Invaders", "Move"), {Control::Left}},
            {"right", phrase("Invaders", "Right"), phrase("Invaders", "Move"), {Control::Right}},
            {"fire", phrase("Flyers", "Fire"), phrase("Flyers", "Fire"), {Control::Action}},
        },
        .players = {definePlayer<Invaders, CasualPlayer>("casual", phrase("Players", "Casual")),
                    definePlayer<Invaders, ExpertPlayer>("expert", phrase("Players", "Expert"))},
        .everydayPlayer = "casual",
        .showcase = {.seed = 1, .tick = 600, .opening = 90, .closeUp = {60, 44, 96, 48}},
        .recommended = {.options = {{"holdToFire", true}}},
        .board = &levelBoard(),
        .solverGuide = &guide,
        .music = tune,
    });
    return game;
}

} // namespace quarters::invaders
