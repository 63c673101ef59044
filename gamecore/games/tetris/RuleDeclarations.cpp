// What files, the editor and the reference know of each rule. ModeRules has those of versus and practice.
#include "gamecore/games/tetris/Rules.h"

#include "gamecore/game/CellLook.h"
#include "gamecore/games/tetris/ModeRules.h"
#include "gamecore/games/tetris/Picture.h"
#include "gamecore/games/tetris/Vocabulary.h"
#include "gamecore/logic/Declarations.h"

namespace quarters::tetris {

namespace {

constexpr int maxLevels = 100;

void describeWellAndSpeed(RuleList<Rules>& list)
{
    list.group(phrase("Tetris", "Well and speed"));
    list.add(&Rules::width,
             {.key = "width",
              .label = phrase("Tetris", "Width"),
              .help = phrase("Tetris", "How many columns the well has."),
              .unit = phrase("Tetris", "cells"),
              .minimum = 4,
              .maximum = Well::maxWidth,
              .isEssential = true});
    list.add(&Rules::height,
             {.key = "height",
              .label = phrase("Tetris", "Height"),
              .help = phrase("Tetris", "How many rows the well has."),
              .unit = phrase("Tetris", "cells"),
              .minimum = 4,
              .maximum = Well::maxHeight,
              .isEssential = true});
    list.add(&Rules::speedLevels,
             {.key = "speedLevels",
              .label = phrase("Tetris", "Speed levels"),
              .help = phrase("Tetris", "One row for each level: when it begins, and how fast pieces fall."),
              .minimum = 1,
              .maximum = maxLevels,
              .isEssential = true,
              .settable = Settable::ForPlayer},
             {{&SpeedLevel::from,
               {.key = "from",
                .label = phrase("Tetris", "From"),
                .help = phrase("Tetris", "The lines or the score at which the level begins."),
                .maximum = 1'000'000'000,
                .unitKey = "levelBy",
                .ascending = true}},
              {&SpeedLevel::microsecondsPerRow,
               {.key = "msPerRow",
                .label = phrase("Tetris", "Time per row"),
                .help = phrase("Tetris", "How long a piece takes to fall one row. With 0, it does not fall."),
                .unit = phrase("Tetris", "ms"),
                .maximum = 600'000'000,
                .decimals = 3,
                .minimumMeans = phrase("Tetris", "No gravity"),
                .logarithmic = true}}});
    list.add(&Rules::levelBy,
             {.key = "levelBy",
              .label = phrase("Tetris", "Levels go by"),
              .help = phrase("Tetris", "What the speed levels count."),
              .choices = {{"lines", phrase("Tetris", "Lines")}, {"score", phrase("Tetris", "Score")}}});
    list.add(&Rules::startLevel,
             {.key = "startLevel",
              .label = phrase("Tetris", "Start level"),
              .help = phrase("Tetris", "Play stays at this level until a later one begins."),
              .minimum = 1,
              .maximum = maxLevels,
              .isStartLevel = true,
              .settable = Settable::ForPlayer,
              .itemName = phrase("Tetris", "Level %1")});
}

void describeGoal(RuleList<Rules>& list)
{
    const Text none = phrase("Goals", "None");

    list.group(goalGroup());
    list.add(&Rules::goalLines,
             {.key = "goalLines",
              .label = phrase("Tetris", "Lines to win"),
              .help = phrase("Tetris", "Clearing this many lines wins. With 0, play is endless."),
              .maximum = 1'000'000,
              .minimumMeans = phrase("Tetris", "Endless"),
              .isGoal = true});
    list.add(&Rules::digToWin,
             {.key = "digToWin",
              .label = phrase("Tetris", "Dig to win"),
              .help = phrase("Tetris", "Clearing every row that was there at the start wins."),
              .isGoal = true});
    list.add(&Rules::goalSpins,
             {.key = "goalSpins",
              .label = phrase("Tetris", "T-spins to win"),
              .help = phrase("Tetris", "This many T-spins that clear a line win."),
              .maximum = 10'000,
              .minimumMeans = none,
              .isGoal = true});
    list.add(&Rules::timeLimitSeconds, timeLimitRule());
    list.add(&Rules::pieceLimit,
             {.key = "pieceLimit",
              .label = phrase("Tetris", "Piece limit"),
              .help = phrase("Tetris",
                             "The game ends after this many pieces. Without a goal, lasting so long wins."),
              .maximum = 10'000,
              .minimumMeans = none,
              .isGoal = true});

    list.group(phrase("Tetris", "End and score"));
    list.add(&Rules::topOut,
             {.key = "topOut",
              .label = phrase("Tetris", "Game over"),
              .help = phrase("Tetris", "How high the stack may grow."),
              .choices = {{"noRoom", phrase("Tetris", "No room for a piece")},
                          {"topRow", phrase("Tetris", "Piece in the top row")}}});
    list.add(&Rules::scoring,
             {.key = "scoring",
              .label = phrase("Tetris", "Scoring"),
              .help = phrase("Tetris",
                             "Modern rewards spins and chains, NES rewards four lines at once, "
                             "and flat gives 100 a line."),
              .choices = {{"modern", phrase("Tetris", "Modern")},
                          {"flat", phrase("Tetris", "Flat")},
                          {"nes", Text::literal("NES")}}});
    list.add(&Rules::scoresAtNewLevel,
             {.key = "scoresAtNewLevel",
              .label = phrase("Tetris", "Score at the new level"),
              .help
              = phrase("Tetris", "A clear is multiplied by the level that its lines reach, as on the NES.")});

    list.group(goalGroup());
    list.add(&Rules::rankBy, rankByRuleWithMoves());
    list.add(&Rules::fixedSeed, fixedSeedRule());
}

void describePieces(RuleList<Rules>& list)
{
    list.group(phrase("Tetris", "Pieces"));
    list.add(&Rules::dealing,
             {.key = "dealing",
              .label = phrase("Tetris", "Dealing"),
              .help = phrase("Tetris",
                             "A bag deals all seven shapes before any comes again. The NES is random, but "
                             "seldom repeats a shape."),
              .choices = {{"bag", phrase("Tetris", "Bag of seven")},
                          {"random", phrase("Tetris", "Random")},
                          {"nes", Text::literal("NES")}}});
    list.add(&Rules::previews,
             {.key = "previews",
              .label = phrase("Tetris", "Previews"),
              .help = phrase("Tetris", "How many of the next pieces are shown."),
              .maximum = Rules::maxPreviews,
              .settable = Settable::ForPlayer});
    list.add(&Rules::hold,
             {.key = "hold",
              .label = phrase("Tetris", "Hold"),
              .help = phrase("Tetris", "A piece can be put aside for later."),
              .settable = Settable::ForPlayer});
    list.add(&Rules::ghost,
             {.key = "ghost",
              .label = phrase("Tetris", "Ghost"),
              .help = phrase("Tetris", "An outline shows where the piece will land."),
              .settable = Settable::ForPlayer});
    list.add(&Rules::stackFadesMs,
             {.key = "stackFadesMs",
              .label = phrase("Tetris", "Stack fades after"),
              .help = phrase("Tetris", "Locked cells turn invisible after this long."),
              .unit = phrase("Tetris", "ms"),
              .maximum = 600'000,
              .minimumMeans = phrase("Tetris", "Never"),
              .settable = Settable::ForPlayer});
    list.add(&Rules::kicks,
             {.key = "kicks",
              .label = phrase("Tetris", "Wall kicks"),
              .help = phrase("Tetris", "A piece with no room to turn shifts to where it fits.")});
    list.add(&Rules::halfTurns,
             {.key = "halfTurns",
              .label = phrase("Tetris", "Half turns"),
              .help = phrase("Tetris", "One key turns a piece right round.")});
    list.add(&Rules::locking,
             {.key = "locking",
              .label = phrase("Tetris", "Pieces lock"),
              .help = phrase("Tetris", "When a piece that has landed becomes part of the stack."),
              .choices = {{"delay", phrase("Tetris", "After the lock delay")},
                          {"nextFall", phrase("Tetris", "At the next fall")}}});
    list.add(&Rules::lockDelayMs,
             {.key = "lockDelayMs",
              .label = phrase("Tetris", "Lock delay"),
              .help = phrase("Tetris", "How long a piece that has landed can still be moved."),
              .unit = phrase("Tetris", "ms"),
              .maximum = 10'000,
              .settable = Settable::ForPlayer});
    list.add(&Rules::lockResets,
             {.key = "lockResets",
              .label = phrase("Tetris", "Lock resets"),
              .help = phrase("Tetris", "How often a move or a turn restarts the lock delay on one row."),
              .maximum = 100,
              .settable = Settable::ForPlayer});
}

void describeStart(RuleList<Rules>& list)
{
    std::vector<Symbol> palette{{"#", phrase("Tetris", "Garbage")}};
    for (const char letter : shapeLetters)
        palette.push_back({{letter}, phrase("Tetris", "%1 piece").arg(std::string{letter})});

    list.group(phrase("Tetris", "Start"));
    list.add(
        &Rules::startBoard,
        {.key = "startBoard",
         .label = phrase("Tetris", "Start board"),
         .help = phrase("Tetris", "Cells that are filled at the start. The drawing rests on the floor."),
         .grid = {.widthKey = "width", .heightKey = "height", .anchor = Anchor::Bottom},
         .palette = palette,
         .lookOf = [](const CellGrid& board, Cell cell) { return CellLook{lockedTile(board.at(cell))}; }});
    list.add(&Rules::garbageRows,
             {.key = "garbageRows",
              .label = phrase("Tetris", "Garbage rows"),
              .help = phrase("Tetris", "Rows with one random gap each, laid under the start board."),
              .maximum = Well::maxHeight});
    list.add(
        &Rules::garbageReserve,
        {.key = "garbageReserve",
         .label = phrase("Tetris", "Further garbage"),
         .help = phrase("Tetris", "This many more rows rise in the place of garbage rows that were cleared."),
         .maximum = 10'000,
         .minimumMeans = phrase("Goals", "None")});
    list.add(&Rules::startPieces,
             {.key = "startPieces",
              .label = phrase("Tetris", "Start pieces"),
              .help = phrase("Tetris", "The first pieces, as letters such as TIO. Random ones follow."),
              .maximum = Rules::maxStartPieces,
              .alphabet = std::string(shapeLetters),
              .settable = Settable::ForPlayer});
}

/// Hold brings one more piece within reach.
bool dealsOnlyStartPieces(const Rules& rules)
{
    return !rules.program && rules.pieceLimit > 0
        && std::ssize(rules.startPieces) >= rules.pieceLimit + (rules.hold ? 1 : 0);
}

void describeUnused(RuleList<Rules>& list)
{
    list.unusedIf(
        {"roundsToWin", "attacks", "comboAttacks", "backToBackAttack", "perfectClearAttack", "garbageDelayMs",
         "garbageCap", "suddenDeathSeconds"},
        [](const Rules& rules) { return rules.players == 1; }, phrase("Rules", "No effect with one player."));
    list.unusedIf(
        {"rankBy"}, [](const Rules& rules) { return rules.players > 1; },
        phrase("Rules", "No effect with several players."));
    list.unusedIf(
        {"practice"}, [](const Rules& rules) { return rules.players > 1; },
        phrase("Tetris", "Practice is for one player."));
    list.unusedIf(
        {"rankBy"}, [](const Rules& rules) { return rules.practice; },
        phrase("Tetris", "No effect: practice is not ranked."));
    list.unusedIf(
        {"levelBy", "startLevel", "scoresAtNewLevel"},
        [](const Rules& rules) { return rules.speedLevels.size() == 1 && !rules.program; },
        phrase("Tetris", "No effect with only one speed level."));
    list.unusedIf(
        {"scoresAtNewLevel"}, [](const Rules& rules) { return rules.scoring == Scoring::Flat; },
        phrase("Tetris", "No effect with flat scoring."));
    list.unusedIf(
        {"lockDelayMs", "lockResets"}, [](const Rules& rules) { return rules.locking == Locking::NextFall; },
        phrase("Tetris", "No effect while pieces lock at the next fall."));
    list.unusedIf(
        {"lockDelayMs", "lockResets"}, [](const Rules& rules) { return rules.puzzle; },
        phrase("Tetris", "No effect in a puzzle, where a piece waits until you drop it."));
    list.unusedIf(
        {"lockResets"}, [](const Rules& rules) { return rules.lockDelayMs == 0 && !rules.program; },
        phrase("Tetris", "No effect without a lock delay."));
    list.unusedIf(
        {"garbageReserve"}, [](const Rules& rules) { return rules.garbageRows == 0; },
        phrase("Tetris", "No effect without garbage rows."));
    list.unusedIf(
        {"dealing"}, [](const Rules& rules) { return dealsOnlyStartPieces(rules); },
        phrase("Tetris", "No effect: the start pieces last for the whole game."));
    list.unusedIf(
        {"fixedSeed"},
        [](const Rules& rules) {
            return dealsOnlyStartPieces(rules) && rules.garbageRows == 0 && rules.players == 1;
        },
        phrase("Tetris", "No effect: the start pieces last for the whole game."));
}

} // namespace

void Rules::describe(RuleList<Rules>& list)
{
    describeWellAndSpeed(list);
    describeGoal(list);
    describePieces(list);
    describeStart(list);
    describeVersus(list);
    describePractice(list);
    describeUnused(list);
    logic::describe(list, vocabulary());
}

} // namespace quarters::tetris
