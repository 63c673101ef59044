#include "gamecore/games/blockade/Definition.h"

#include "gamecore/games/blockade/Contest.h"
#include "gamecore/games/blockade/ExpertPlayer.h"
#include "gamecore/games/blockade/SimplePlayers.h"

namespace quarters::blockade {

namespace {

std::optional<RuleValues> importContestMap(std::string_view text)
{
    std::optional<RuleValues> rules = readContestMap(text);
    if (rules)
        rules->merge(definition().rules.defaults());
    return rules;
}

} // namespace

const GameDefinition& definition()
{
    // clang-format off
    static const GameDefinition game = defineGame<Blockade>({
        .id = "blockade",
        .title = phrase("Blockade", "Blockade"),
        .tagline = phrase("Blockade", "Wall in your rival before your rival walls in you."),
        .howToPlay = phrase("Blockade", "Two snakes grow and never stop. Whoever hits a wall or a snake loses the "
                                        "round, and crashing together is a draw. Cut your rival off, then make your "
                                        "own room last."),
        .accent = Color::Cyan,
        .buttons = {
            {"up", phrase("Blockade", "Up"), phrase("Blockade", "Steer"), {Control::Up}, "steering", "compass"},
            {"right", phrase("Blockade", "Right"), phrase("Blockade", "Steer"), {Control::Right}, "steering", "compass"},
            {"down", phrase("Blockade", "Down"), phrase("Blockade", "Steer"), {Control::Down}, "steering", "compass"},
            {"left", phrase("Blockade", "Left"), phrase("Blockade", "Steer"), {Control::Left}, "steering", "compass"},
            {"turnLeft", phrase("Blockade", "Turn left"), phrase("Blockade", "Turn"), {Control::Left}, "steering", "turns"},
            {"turnRight", phrase("Blockade", "Turn right"), phrase("Blockade", "Turn"), {Control::Right}, "steering", "turns"},
        },
        .players = {
            definePlayer<Blockade, RandomPlayer>("random", phrase("Players", "Random")),
            definePlayer<Blockade, CautiousPlayer>("cautious", phrase("Players", "Cautious")),
            definePlayer<Blockade, SmartPlayer>("smart", phrase("Players", "Smart")),
            definePlayer<Blockade, ExpertPlayer>("expert", phrase("Players", "Expert")),
        },
        .everydayPlayer = "smart",
        .showcase = {.seed = 1, .tick = 900},
        .playsOverLan = true,
        .importLevel = importContestMap,
        .createContestBot = createContestBot,
    });
    // clang-format on
    return game;
}

} // namespace quarters::blockade
