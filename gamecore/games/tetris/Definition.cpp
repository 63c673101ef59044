#include "gamecore/games/tetris/Definition.h"

#include "gamecore/game/SolverGuide.h"
#include "gamecore/games/tetris/ActionGuide.h"
#include "gamecore/games/tetris/Fumen.h"
#include "gamecore/games/tetris/ImportedBoard.h"
#include "gamecore/games/tetris/LevelBoard.h"
#include "gamecore/games/tetris/Modes.h"
#include "gamecore/games/tetris/Music.h"
#include "gamecore/games/tetris/ProtocolExpert.h"
#include "gamecore/games/tetris/ProtocolSeat.h"
#include "gamecore/games/tetris/PuzzleGuide.h"
#include "gamecore/games/tetris/Rivals.h"

namespace quarters::tetris {

const GameDefinition& definition()
{
    static constexpr BotProtocol protocol{.isJson = true,
                                          .expertMs = 90,
                                          .createAdapter = createProtocolSeat,
                                          .createExpert = createProtocolExpert};
    static constexpr SolverGuide guide{.puzzles = createPuzzleGuide, .action = createActionGuide};
    static const GameDefinition game = defineGame<Tetris>({
        .id = "tetris",
        .title = phrase("Tetris", "Tetris"),
        .tagline = phrase("Tetris", "Turn, drop, and leave no gaps."),
        .howToPlay = phrase("Tetris", "Move and turn the falling pieces to fill whole rows, which then vanish. The "
                                      "game ends when the stack reaches the top. The four arrows are all you need. "
                                      "Four rows at once, T-spins and clears in a row score the most."),
        .accent = Color::Purple,
        .buttons = {
            {"left", phrase("Tetris", "Left"), phrase("Tetris", "Move"), {Control::Left}},
            {"right", phrase("Tetris", "Right"), phrase("Tetris", "Move"), {Control::Right}},
            {"down", phrase("Tetris", "Down"), phrase("Tetris", "Move"), {Control::Down}},
            {"rotate", phrase("Tetris", "Turn clockwise"), phrase("Tetris", "Turn"), {Control::Up, Control::Clockwise}},
            {"rotateBack", phrase("Tetris", "Turn anticlockwise"), phrase("Tetris", "Turn back"), {Control::Anticlockwise}},
            {"drop", phrase("Tetris", "Hard drop"), phrase("Tetris", "Drop"), {Control::Action}},
            {.key = "hold", .label = phrase("Tetris", "Hold"), .hint = phrase("Tetris", "Hold"), .controls = {Control::Swap}, .rules = {"hold"}},
            {.key = "charge", .label = phrase("Tetris", "Skip the repeat delay"), .hint = phrase("Tetris", "Move"), .heldFor = "repeatDelayMs"},
            {.key = "rotate180", .label = phrase("Tetris", "Half turn"), .hint = phrase("Tetris", "Half turn"), .controls = {Control::More}, .rules = {"halfTurns"}},
            {.key = "undo", .label = phrase("Tetris", "Undo"), .hint = phrase("Tetris", "Undo"), .controls = {Control::Undo}, .rules = {"practice", "puzzle"}},
            {.key = "redo", .label = phrase("Tetris", "Redo"), .hint = phrase("Tetris", "Redo"), .controls = {Control::Redo}, .rules = {"practice", "puzzle"}},
            {.key = "hint", .label = phrase("Tetris", "Hints"), .hint = phrase("Tetris", "Hints"), .controls = {Control::Less}, .rules = {"practice", "puzzle"}, .asksForHint = true},
        },
        .players = rivals(),
        .everydayPlayer = "casual",
        .showcase = {.seed = 5, .tick = 10860, .closeUp = {810, 1560, 1200, 720}},
        .restsBetweenMoves = true,
        .hidesInPause = true,
        .recommended = {.options = {{"softDropOnce", true}}},
        .board = &levelBoard(),
        .levelFormats = {{Text::literal("fumen"), {}, readFumen, writeFumen}},
        .adaptImport = adaptBoard,
        .botProtocol = &protocol,
        .solverGuide = &guide,
        .music = tune,
        .create = createMode,
    });
    return game;
}

} // namespace quarters::tetris
