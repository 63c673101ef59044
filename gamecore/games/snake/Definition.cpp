#include "gamecore/games/snake/Definition.h"

#include "gamecore/game/GameWrapper.h"
#include "gamecore/games/snake/CasualPlayer.h"
#include "gamecore/games/snake/ExpertPlayer.h"
#include "gamecore/games/snake/Music.h"
#include "gamecore/games/snake/Nibbles.h"

namespace quarters::snake {

const GameDefinition& definition()
{
    static const GameDefinition game = defineGame<Snake>({
        .id = "snake",
        .title = phrase("Snake", "Snake"),
        .tagline = phrase("Snake", "Eat, grow, and keep out of your own way."),
        .howToPlay = phrase("Snake", "Steer the snake to the fruit. Each one makes it longer, and hitting a wall or "
                                     "your own body ends the game. Two quick turns make a U-turn. The faster you go, "
                                     "the more a fruit scores."),
        .accent = Color::Green,
        .buttons = steeringButtonsWith({
            {.key = "faster", .label = phrase("Snake", "Faster"), .hint = phrase("Snake", "Faster"), .controls = {Control::More}, .rule = "speedKeys"},
            {.key = "slower", .label = phrase("Snake", "Slower"), .hint = phrase("Snake", "Slower"), .controls = {Control::Less}, .rule = "speedKeys"},
        }),
        .players = {
            definePlayer<Snake, CasualPlayer>("casual", phrase("Players", "Casual")),
            definePlayer<Snake, ExpertPlayer>("expert", phrase("Players", "Expert")),
        },
        .everydayPlayer = "casual",
        .showcase = {.seed = 1, .tick = 7344, .closeUp = {20, 146, 280, 80}},
        .recommended = {.preset = "meadow"},
        .levelFormats = {{Text::literal("Nibbles"), "gnl", readNibbles}},
        .music = tune,
        .waitsForFirstKey = true,
    });
    return game;
}

} // namespace quarters::snake
