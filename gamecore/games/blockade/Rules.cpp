#include "gamecore/games/blockade/Rules.h"

#include "gamecore/game/Goal.h"
#include "gamecore/grid/Starts.h"

namespace quarters::blockade {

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
              .maximum = Arena::maxSide});
    list.add(&Rules::height,
             {.key = "height",
              .label = phrase("Blockade", "Height"),
              .help = phrase("Blockade", "How many cells the arena has from top to bottom."),
              .unit = cells,
              .minimum = minSide,
              .maximum = Arena::maxSide,
              .keptEqualTo = "width"});

    list.group(phrase("Blockade", "Match"));
    list.add(
        &Rules::growthPeriod,
        {.key = "growthPeriod",
         .label = phrase("Blockade", "Grow every"),
         .help = phrase("Blockade",
                        "How many moves a snake takes to grow by one cell. Above 1, its tail follows it."),
         .unit = plural("Blockade", "move(s)"),
         .minimum = 1,
         .maximum = 1000});
    list.add(&Rules::movesPerSecond,
             {.key = "movesPerSecond",
              .label = phrase("Blockade", "Speed"),
              .help = phrase("Blockade", "How fast both snakes go."),
              .unit = plural("Blockade", "move(s)/s"),
              .minimum = 1,
              .maximum = ticksPerSecond});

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

    list.group(phrase("Blockade", "Level"));
    list.add(&Rules::walls,
             {.key = "walls",
              .label = phrase("Blockade", "Walls"),
              .help = phrase("Blockade", "Walls that the snakes must not hit, and portals."),
              .grid = board,
              .palette = Maze::palette(),
              .lookOf = Maze::lookOf});
    list.add(
        &Rules::starts,
        startsRule(phrase("Blockade", "Starts"),
                   phrase("Blockade",
                          "Where players 1 and 2 start, and which way they face. With one cell, player 2 "
                          "starts opposite it. With none, they start at the top left and the bottom right."),
                   board));
}

Problems Rules::check() const
{
    Problems problems = Maze::check(walls, "walls");
    if (start(0) == start(1)) {
        const Text message = phrase("Blockade", "Both players would start at [%1, %2].");
        return {{"starts", message.arg(start(0).x).arg(start(0).y), start(0)}};
    }
    for (const int seat : bothSeats)
        checkStart(arena(), walls, start(seat), startHeading(seat), starts.empty() ? "walls" : "starts",
                   problems);
    return problems;
}

Text Rules::goal() const
{
    return plural("Blockade", "Win %n round(s)").count(roundsToWin);
}

Cell Rules::start(int seat) const
{
    if (seat < std::ssize(starts))
        return starts[seat];
    return seat == 0 ? Cell{width / 4, height / 4} : Cell{width - 1, height - 1} - start(0);
}

Direction Rules::startHeading(int seat) const
{
    if (const auto given = starts.headingOf(seat))
        return *given;
    if (const auto first = starts.headingOf(0); first && starts.size() == 1)
        return opposite(*first);
    const Direction usual = seat == 0 ? Direction::Right : Direction::Left;
    for (const Direction heading : {usual, turnedRight(usual), turnedLeft(usual), opposite(usual)}) {
        if (const Cell ahead = start(seat) + offset(heading);
            arena().contains(ahead) && walls.at(ahead) != CellGrid::solid)
            return heading;
    }
    return usual;
}

void Options::describe(RuleList<Options>& list)
{
    list.add(&Options::steering,
             {.key = "steering",
              .label = phrase("Blockade", "Steering"),
              .help
              = phrase("Blockade",
                       "Four keys that point the way, or two that turn the snake to its own left and right."),
              .choices
              = {{"compass", phrase("Blockade", "Four keys")}, {"turns", phrase("Blockade", "Two keys")}}});
}

} // namespace quarters::blockade
