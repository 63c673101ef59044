#include "gamecore/games/snake/Definition.h"

#include "gamecore/game/GameWrapper.h"
#include "gamecore/game/SolverGuide.h"
#include "gamecore/games/snake/ActionGuide.h"
#include "gamecore/games/snake/CasualPlayer.h"
#include "gamecore/games/snake/ExpertPlayer.h"
#include "gamecore/games/snake/LevelBoard.h"
#include "gamecore/games/snake/LevelPlayer.h"
#include "gamecore/games/snake/Music.h"
#include "gamecore/games/snake/Nibbles.h"
#include "gamecore/games/snake/Puzzle.h"
#include "gamecore/games/snake/PuzzleGuide.h"
#include "gamecore/games/snake/Sokoban.h"

namespace quarters::snake {

namespace {

/// Plays plain levels as that Player, and leaves puzzles and levels with things to a LevelPlayer.
template <typename Player>
class SnakeBot final : public Bot {
public:
    SnakeBot(int seat, std::uint64_t seed, int turnsPerSlip)
        : m_seat(seat)
        , m_plain(seat, seed)
        , m_ofLevels(seat, seed, turnsPerSlip)
    {
    }

    std::unique_ptr<Bot> clone() const override { return std::make_unique<SnakeBot>(*this); }

    void act(const Game& game, Input& input) override
    {
        Buttons buttons(m_seat, input);
        const Snake& now = snakeIn(game);
        now.logic().isActive() || now.rules().stepByKey || now.rules().fruitCount == 0
            ? m_ofLevels.act(now, buttons)
            : m_plain.act(now, buttons);
    }

private:
    int m_seat;
    Player m_plain;
    LevelPlayer m_ofLevels;
};

template <typename Player>
PlayerKind defineSnakePlayer(std::string key, Text label, int turnsPerSlip)
{
    return {std::move(key), std::move(label),
            [turnsPerSlip](int seat, std::uint64_t seed) -> std::unique_ptr<Bot> {
                return std::make_unique<SnakeBot<Player>>(seat, seed, turnsPerSlip);
            }};
}

std::vector<Button> snakeButtons()
{
    std::vector<Button> buttons = steeringButtonsWith({
        {.key = "faster",
         .label = phrase("Snake", "Faster"),
         .hint = phrase("Snake", "Faster"),
         .controls = {Control::More},
         .rules = {"speedKeys"},
         .unless = "stepByKey"},
        {.key = "slower",
         .label = phrase("Snake", "Slower"),
         .hint = phrase("Snake", "Slower"),
         .controls = {Control::Less},
         .rules = {"speedKeys"},
         .unless = "stepByKey"},
    });
    buttons.push_back({.key = "undo",
                       .label = phrase("Snake", "Undo"),
                       .hint = phrase("Snake", "Undo"),
                       .controls = {Control::Undo},
                       .rules = {"stepByKey"}});
    buttons.push_back({.key = "redo",
                       .label = phrase("Snake", "Redo"),
                       .hint = phrase("Snake", "Redo"),
                       .controls = {Control::Redo},
                       .rules = {"stepByKey"}});
    buttons.push_back({.key = "hint",
                       .label = phrase("Snake", "Hint"),
                       .hint = phrase("Snake", "Hint"),
                       .controls = {Control::Less},
                       .rules = {"stepByKey"},
                       .asksForHint = true});
    // A turn that repeated would only walk in circles.
    for (const Key key : {Key::Up, Key::Right, Key::Down, Key::Left, Key::Undo, Key::Redo})
        buttons[static_cast<std::size_t>(key)].repeatsWith = "stepByKey";
    return buttons;
}

} // namespace

const GameDefinition& definition()
{
    static constexpr SolverGuide guide{.puzzles = createPuzzleGuide, .action = createActionGuide};
    static const GameDefinition game = defineGame<Snake>({
        .id = "snake",
        .title = phrase("Snake", "Snake"),
        .tagline = phrase("Snake", "Eat, grow, and keep out of your own way."),
        .howToPlay = phrase("Snake", "Steer the snake to the fruit. Each one makes it longer, and hitting a wall or "
                                     "your own body ends the game. Two quick turns make a U-turn. The faster you go, "
                                     "the more a fruit scores."),
        .accent = Color::Green,
        .buttons = snakeButtons(),
        .players = {
            defineSnakePlayer<CasualPlayer>("casual", phrase("Players", "Casual"), CasualPlayer::turnsPerSlip),
            defineSnakePlayer<ExpertPlayer>("expert", phrase("Players", "Expert"), 0),
        },
        .everydayPlayer = "casual",
        .showcase = {.seed = 1, .tick = 7344, .closeUp = {20, 146, 280, 80}},
        .recommended = {.preset = "meadow"},
        .board = &levelBoard(),
        .levelFormats = {{Text::literal("Nibbles"), {"gnl"}, readNibbles},
                         {Text::literal("Sokoban"), {"sok", "xsb"}, readSokoban}},
        .solverGuide = &guide,
        .music = tune,
        .waitsForFirstKey = true,
        .create = createMode,
    });
    return game;
}

} // namespace quarters::snake
