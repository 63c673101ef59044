#include "gamecore/games/snake/Rules.h"

#include "gamecore/game/TeamsRule.h"
#include "gamecore/games/snake/Vocabulary.h"
#include "gamecore/grid/FloodFill.h"
#include "gamecore/grid/GridWorld.h"
#include "gamecore/grid/Starts.h"
#include "gamecore/logic/Declarations.h"
#include "gamecore/logic/Goal.h"

namespace quarters::snake {

namespace {

Cells reachableFromStart(const Rules& rules, int enough)
{
    FloodFill fill;
    fill.run(
        rules.maze(), rules.start(), [&](Cell cell) { return rules.walls.at(cell) != CellGrid::solid; },
        enough);
    return fill.cells();
}

void describeUnused(RuleList<Rules>& list)
{
    list.unusedIf(
        {"comeBackSeconds"}, [](const Rules& rules) { return rules.players == 1; },
        phrase("Rules", "No effect with one player."));
    list.unusedIf(
        {"comeBackSeconds"},
        [](const Rules& rules) { return !rules.hasTask() && rules.timeLimitSeconds == 0; },
        phrase("Snake", "No effect without a goal or a time limit."));
    list.unusedIf(
        {"rankBy"}, [](const Rules& rules) { return rules.players > 1; },
        phrase("Rules", "No effect with several players."));
    list.unusedIf(
        {"fruitCount", "fixedSeed"},
        [](const Rules& rules) { return !rules.placedFruit().empty() && !rules.program; },
        phrase("Snake", "No effect in a level with placed fruit."));
}

} // namespace

void Rules::describe(RuleList<Rules>& list)
{
    const Text cells = plural("Snake", "cell(s)");
    const GridShape board{.widthKey = "width", .heightKey = "height"};

    list.group(phrase("Snake", "Arena"));
    list.add(&Rules::width,
             {.key = "width",
              .label = phrase("Snake", "Width"),
              .help = phrase("Snake", "How many cells the arena has from left to right."),
              .unit = cells,
              .minimum = minSide,
              .maximum = Arena::maxSide,
              .isEssential = true});
    list.add(&Rules::height,
             {.key = "height",
              .label = phrase("Snake", "Height"),
              .help = phrase("Snake", "How many cells the arena has from top to bottom."),
              .unit = cells,
              .minimum = minSide,
              .maximum = Arena::maxSide,
              .isEssential = true});
    list.add(&Rules::wrap, wrapRule());

    list.group(phrase("Snake", "Snake"));
    list.add(
        &Rules::growthWait,
        {.key = "growthWait",
         .label = phrase("Snake", "Growth wait"),
         .help = phrase("Snake",
                        "How many moves the tail waits after each fruit, which is how much the snake grows."),
         .unit = plural("Snake", "move(s)"),
         .minimum = 0,
         .maximum = 1000,
         .isEssential = true,
         .settable = Settable::ForPlayer});
    list.add(&Rules::movesPerSecond,
             {.key = "movesPerSecond",
              .label = phrase("Snake", "Speed"),
              .help
              = phrase("Snake", "The speed at the start. A fruit scores the average speed on the way to it."),
              .unit = plural("Snake", "move(s)/s"),
              .minimum = 1,
              .maximum = ticksPerSecond,
              .isEssential = true,
              .settable = Settable::ForPlayer});
    list.add(
        &Rules::startLength,
        {.key = "startLength",
         .label = phrase("Snake", "Start length"),
         .help = phrase(
             "Snake", "The length at the start. What does not fit behind the head grows on the first moves."),
         .unit = cells,
         .minimum = 1,
         .maximum = 10'000});

    list.add(&Rules::speedKeys,
             {.key = "speedKeys",
              .label = phrase("Snake", "Speed keys"),
              .help = phrase("Snake", "The player can go faster and slower. Switch it off for a fair race."),
              .settable = Settable::ForPlayer});
    list.add(
        &Rules::stepByKey,
        {.key = "stepByKey",
         .label = phrase("Snake", "Puzzle"),
         .help = phrase("Snake",
                        "Each press makes one move, which can be taken back. Things move with the snake, "
                        "and every duration counts moves in place of seconds.")});

    list.group(phrase("Snake", "Party"));
    list.add(&Rules::players,
             snakesRule(1, phrase("Snake", "How many snakes race for the fruit, all on one board.")));
    addTeamsRule(list);
    list.add(
        &Rules::comeBackSeconds,
        {.key = "comeBackSeconds",
         .label = phrase("Snake", "Come back after"),
         .help = phrase(
             "Snake",
             "In a party with a goal or a time limit, a snake that crashed starts again after this long."),
         .unit = phrase("Snake", "s"),
         .minimum = 0,
         .maximum = 60,
         .minimumMeans = phrase("Snake", "Never")});

    std::vector<Symbol> palette = Maze::palette();
    palette.insert(palette.begin() + 1, {{Maze::fruit}, phrase("Snake", "Placed fruit")});
    list.group(phrase("Snake", "Level"));
    list.add(&Rules::walls,
             {.key = "walls",
              .label = phrase("Snake", "Walls"),
              .help = phrase("Snake",
                             "Walls, portals and placed fruit. A level with placed fruit gets no others, and "
                             "eating them all wins."),
              .grid = board,
              .palette = palette,
              .lookOf = Maze::lookOf});
    list.add(
        &Rules::starts,
        startsRule(
            phrase("Snake", "Start"),
            phrase(
                "Snake",
                "Where each head starts, and which way it faces. Left out, one snake starts in the centre, "
                "heading right, and several get fair places on a ring."),
            board));

    list.group(phrase("Snake", "Fruit"));
    list.add(&Rules::fruitCount,
             {.key = "fruitCount",
              .label = phrase("Snake", "Fruit at a time"),
              .help = phrase("Snake", "How many fruit lie on the board at once."),
              .minimum = 0,
              .maximum = 100,
              .settable = Settable::ForEveryone});
    list.add(&Rules::speedUpPerFruit,
             {.key = "speedUpPerFruit",
              .label = phrase("Snake", "Speed-up per fruit"),
              .help = phrase("Snake", "How much faster each fruit makes the snake."),
              .unit = plural("Snake", "move(s)/s"),
              .minimum = 0,
              .maximum = 1000,
              .decimals = 2,
              .minimumMeans = phrase("Snake", "Off"),
              .settable = Settable::ForPlayer});

    list.group(goalGroup());
    list.add(&Rules::fruitGoal,
             {.key = "fruitGoal",
              .label = phrase("Snake", "Fruit goal"),
              .help = phrase(
                  "Snake", "Eating this many wins. With 0, only a full board does, or all the placed fruit."),
              .minimum = 0,
              .maximum = 100'000,
              .minimumMeans = phrase("Snake", "None"),
              .isGoal = true});
    list.add(&Rules::timeLimitSeconds, timeLimitRule());
    list.add(&Rules::rankBy, rankByRuleWithMoves());
    list.add(&Rules::fixedSeed, fixedSeedRule());
    describeUnused(list);
    logic::describe(list, vocabulary());
}

void Rules::complete(const RuleValues& values)
{
    program = logic::compile(values, RuleList<Rules>::described().rules(), vocabulary(), {width, height});
    if (program)
        bottomWalls = std::exchange(walls, withStartingLayers(walls, *program));
}

Problems Rules::check() const
{
    if (program && !program->problems.empty())
        return program->problems;
    if (stepByKey && players > 1)
        return {{"stepByKey", phrase("Snake", "A puzzle is for one player.")}};
    if (Problems problems = checkTeams(teams, players); !problems.empty())
        return problems;
    Problems problems = Maze::check(walls, "walls");
    if (players == 1) { // In a puzzle the snake waits for a key, so it may face a wall.
        checkStart(arena(), walls, start(), stepByKey ? std::nullopt : std::optional(startHeading()),
                   starts.empty() ? "walls" : "starts", problems);
    } else if (problems.empty()) {
        problems = checkStarts(maze(), starts, players);
    }
    if (!problems.empty() || program || fruitCount == 0)
        return problems;

    if (const auto room = std::ssize(reachableFromStart(*this, startLength + 1)); startLength >= room) {
        problems.push_back(
            {walls.filledCells().empty() ? "startLength" : "walls",
             phrase("Snake",
                    "There is no room for fruit: the snake starts %1 cells long and can reach only %2.")
                 .arg(startLength)
                 .arg(room)});
    }
    return problems;
}

Text Rules::goal() const
{
    const int count = fruitToWin();
    if (count == 0 && isWonByLogic())
        return goalText(logic::goalOf(*program), stepByKey ? 0 : timeLimitSeconds);
    if (players > 1 && count == 0)
        return goalText(phrase("Snake", "Score the most"), timeLimitSeconds);
    return goalText(count > 0 ? plural("Snake", "Eat %n fruit(s)").count(count) : Text(), timeLimitSeconds);
}

Cell Rules::start() const
{
    const std::vector<Start> placed = players > 1 ? roughStarts(maze(), starts, players) : allStarts();
    return placed.empty() ? Cell() : placed.front().cell;
}

std::vector<Start> Rules::allStarts() const
{
    if (players > 1)
        return fairStarts(maze(), starts, players);
    const StartCell given = starts.empty() ? StartCell{{width / 2, height / 2}} : starts.front();
    return {{given.cell, given.heading.value_or(Direction::Right)}};
}

Cells Rules::reachableCells() const
{
    return reachableFromStart(*this, FloodFill::unreached);
}

int Rules::fruitToWin() const
{
    if (isWonByLogic())
        return fruitGoal;
    const auto placed = static_cast<int>(std::ranges::count(walls.symbols(), Maze::fruit));
    return placed > 0 && (fruitGoal == 0 || placed < fruitGoal) ? placed : fruitGoal;
}

} // namespace quarters::snake
