#include "gamecore/games/asteroids/Definition.h"

#include "gamecore/game/GameWrapper.h"
#include "gamecore/game/SolverGuide.h"
#include "gamecore/games/asteroids/ActionGuide.h"
#include "gamecore/games/asteroids/CasualPlayer.h"
#include "gamecore/games/asteroids/ExpertPlayer.h"
#include "gamecore/games/asteroids/LevelBoard.h"
#include "gamecore/games/asteroids/Music.h"

namespace quarters::asteroids {

const GameDefinition& definition()
{
    static constexpr SolverGuide guide{.action = createActionGuide};
    static const GameDefinition game = defineGame<Asteroids>({
        .id = "asteroids",
        .title = phrase("Asteroids", "Asteroids"),
        .tagline = phrase("Asteroids", "Break the rocks before they break you."),
        .howToPlay = phrase("Asteroids", "Turn, thrust and fire. Rocks split when hit, and the smaller they are, the "
                                         "more they score. Beware of the small saucer: it aims. Hyperspace gets you "
                                         "out of trouble, but not always in one piece."),
        .accent = Color::Yellow,
        .buttons = {
            {"left", phrase("Asteroids", "Turn left"), phrase("Asteroids", "Turn"), {Control::Left}},
            {"right", phrase("Asteroids", "Turn right"), phrase("Asteroids", "Turn"), {Control::Right}},
            {"thrust", phrase("Asteroids", "Thrust"), phrase("Asteroids", "Thrust"), {Control::Up}},
            {"fire", phrase("Flyers", "Fire"), phrase("Flyers", "Fire"), {Control::Action}},
            {.key = "hyperspace", .label = phrase("Asteroids", "Hyperspace"), .hint = phrase("Asteroids", "Hyperspace"), .controls = {Control::Down}, .rules = {"hyperspace"}},
        },
        .players = {definePlayer<Asteroids, CasualPlayer>("casual", phrase("Players", "Casual")),
                    definePlayer<Asteroids, ExpertPlayer>("expert", phrase("Players", "Expert"))},
        .everydayPlayer = "casual",
        .showcase = {.seed = 2, .tick = 5400, .opening = 260, .closeUp = {0, 2100, 2700, 1000}},
        .recommended = {.options = {{"holdToFire", true}}, .preset = "quick-return"},
        .board = &levelBoard(),
        .solverGuide = &guide,
        .music = tune,
    });
    return game;
}

} // namespace quarters::asteroids
