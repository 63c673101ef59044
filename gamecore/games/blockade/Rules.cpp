#include "gamecore/games/blockade/Rules.h"

#include "gamecore/game/GoalRules.h"
#include "gamecore/game/TeamsRule.h"
#include "gamecore/games/blockade/Vocabulary.h"
#include "gamecore/grid/Starts.h"
#include "gamecore/logic/Declarations.h"
#include "gamecore/logic/Goal.h"
#include "gamecore/logic/Warnings.h"

namespace quarters::blockade {

namespace {

/// Unless a heading is given, the first seat faces right and the second left, but never into a wall.
Direction headingInADuel(const Rules& rules, int seat, Cell start)
{
    if (!rules.starts.empty()) {
        // A second seat with no start of its own mirrors the first.
        const bool mirrors = seat >= std::ssize(rules.starts);
        if (const auto given = rules.starts[mirrors ? 0 : seat].heading)
            return mirrors ? opposite(*given) : *given;
    }
    const Direction usual = seat == 0 ? Direction::Right : Direction::Left;
    for (const Direction heading : {usual, turnedRight(usual), turnedLeft(usual), opposite(usual)}) {
        if (const Cell ahead = rules.arena().next(start, heading);
            rules.arena().contains(ahead) && rules.walls.at(ahead) != CellGrid::solid)
            return heading;
    }
    return usual;
}

} // namespace

void Rules::describe(RuleList<Rules>& list)
{
    const Text cells = phrase("Blockade", "cells");
    const GridShape board{.widthKey = "width", .heightKey = "height"};

    list.group(phrase("Blockade", "Arena"));
    list.add(&Rules::width,
             {.key = "width",
              .label = phrase("Blockade", "Width"),
              .help = phrase("Blockade", "How many cells the arena has from left to right."),
              .unit = cells,
              .minimum = minSide,
              .maximum = Arena::maxSide,
              .isEssential = true});
    list.add(&Rules::height,
             {.key = "height",
              .label = phrase("Blockade", "Height"),
              .help = phrase("Blockade", "How many cells the arena has from top to bottom."),
              .unit = cells,
              .minimum = minSide,
              .maximum = Arena::maxSide,
              .keptEqualTo = "width",
              .isEssential = true});
    list.add(&Rules::wrap, wrapRule());

    list.group(phrase("Blockade", "Match"));
    list.add(&Rules::players,
             snakesRule(1,
                        phrase("Blockade",
                               "How many snakes there are. The last one moving wins the round. "
                               "One snake races alone, which needs a sentence that wins.")));
    addTeamsRule(list);
    list.add(
        &Rules::growthPeriod,
        {.key = "growthPeriod",
         .label = phrase("Blockade", "Grow every"),
         .help = phrase("Blockade",
                        "How many moves a snake takes to grow by one cell. Above 1, its tail follows it."),
         .unit = plural("Blockade", "move(s)"),
         .minimum = 1,
         .maximum = 1000,
         .isEssential = true,
         .settable = Settable::ForPlayer});
    list.add(&Rules::gapEvery,
             {.key = "gapEvery",
              .label = phrase("Blockade", "Gap every"),
              .help = phrase("Blockade",
                             "After this many moves a snake leaves a hole in its trail, through "
                             "which any snake can pass."),
              .unit = plural("Blockade", "move(s)"),
              .minimum = 0,
              .maximum = 1000,
              .minimumMeans = phrase("Blockade", "Never"),
              .settable = Settable::ForPlayer});
    list.add(&Rules::movesPerSecond,
             {.key = "movesPerSecond",
              .label = phrase("Blockade", "Speed"),
              .help = phrase("Blockade", "How fast the snakes go."),
              .unit = plural("Blockade", "move(s)/s"),
              .minimum = 1,
              .maximum = ticksPerSecond,
              .isEssential = true,
              .settable = Settable::ForPlayer});

    list.group(goalGroup());
    list.add(
        &Rules::roundsToWin,
        {.key = "roundsToWin",
         .label = phrase("Blockade", "Rounds to win"),
         .help = phrase("Blockade",
                        "Winning this many rounds wins the match. As many drawn rounds end it as it stands."),
         .minimum = 1,
         .maximum = 99});
    list.add(&Rules::fixedSeed, fixedSeedRule());
    list.unusedIf(
        {"fixedSeed"}, [](const Rules& rules) { return !rules.program; },
        phrase("Blockade", "No effect: without things or logic, nothing in Blockade is left to chance."));
    list.unusedIf(
        {"roundsToWin"}, [](const Rules& rules) { return rules.isRaceAlone(); },
        phrase("Blockade", "No effect: a race alone has a single round."));

    list.group(phrase("Blockade", "Level"));
    list.add(&Rules::walls,
             {.key = "walls",
              .label = phrase("Blockade", "Walls"),
              .help = phrase("Blockade", "Walls that the snakes must not hit, and portals."),
              .grid = board,
              .palette = Maze::palette(),
              .lookOf = Maze::lookOf});
    list.add(&Rules::starts,
             startsRule(phrase("Blockade", "Starts"),
                        phrase("Blockade",
                               "Where the players start, and which way they face. Those left out get a fair "
                               "place: in a duel the "
                               "corner opposite, and otherwise one on a ring."),
                        board));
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
    if (isRaceAlone() && !isWonByLogic()) {
        return {{"players",
                 phrase("Blockade",
                        "One snake alone needs a goal. Add a sentence that wins, or let "
                        "2 or more play.")}};
    }
    if (Problems problems = checkTeams(teams, players); !problems.empty())
        return problems;
    Problems problems = Maze::check(walls, "walls");
    if (players > 2)
        return problems.empty() ? checkStarts(maze(), starts, players) : problems;
    if (!isRaceAlone() && allStarts()[0].cell == allStarts()[1].cell) {
        const Text message = phrase("Blockade", "Both players would start at [%1, %2].");
        return {
            {"starts", message.arg(allStarts()[0].cell.x).arg(allStarts()[0].cell.y), allStarts()[0].cell}};
    }
    for (const auto& [cell, heading] : allStarts())
        checkStart(arena(), walls, cell, heading, starts.empty() ? "walls" : "starts", problems);
    return problems;
}

Problems Rules::warnings() const
{
    return program ? logic::withWarningsAbout(*program, {}) : Problems();
}

Text Rules::goal() const
{
    if (isRaceAlone())
        return logic::goalOf(*program);
    return plural("Blockade", "Win %n round(s)").count(roundsToWin);
}

std::vector<Start> Rules::allStarts() const
{
    if (players > 2)
        return fairStarts(maze(), starts, players);
    const Cell first = starts.empty() ? Cell{width / 4, height / 4} : starts[0].cell;
    if (isRaceAlone())
        return {{first, headingInADuel(*this, 0, first)}};
    const Cell second = starts.size() < 2 ? Cell{width - 1, height - 1} - first : starts[1].cell;
    return {{first, headingInADuel(*this, 0, first)}, {second, headingInADuel(*this, 1, second)}};
}

} // namespace quarters::blockade
