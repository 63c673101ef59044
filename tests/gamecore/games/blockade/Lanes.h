// A small arena for tests of Blockade's levels. The snakes start at its left edge, in rows 0, 2 and 4.
#pragma once

#include "gamecore/games/blockade/Definition.h"
#include "tests/support/LogicLevels.h"

#include <doctest/doctest.h>

namespace quarters::test::lanes {

using Numbers = Inspection::Numbers;

/// A duel of one round with a move in every tick, unless changed. `rows` is the layer "start", and the layer
/// "next" has a wall in row 0, column 3.
inline Setup level(const std::string& rows, const std::string& sentences,
                   std::vector<std::string> changes = {})
{
    changes.insert(
        changes.begin(),
        {"width=40", "height=12", "movesPerSecond=60", "roundsToWin=1",
         quoting("starts", "[[0,0,'right'],[0,2,'right'],[0,4,'right']]"),
         quoting("kinds",
                 "[{'name':'pad','symbol':'p'},{'name':'stone','symbol':'s','touch':'solid'},"
                 "{'name':'mine','symbol':'m','touch':'deadly'},"
                 "{'name':'crate','symbol':'c','touch':'push'},"
                 "{'name':'gem','symbol':'g','touch':'collect','points':5}]"),
         quoting("layers",
                 "[{'name':'start','rows':[" + rows + "]},{'name':'next','later':true,'rows':['...#']}]"),
         quoting("logic", '[' + sentences + ']')});
    return setupOf(blockade::definition(), changes);
}

inline Match after(Ticks ticks, const Setup& setup, std::string_view inputs = {})
{
    Match match(setup);
    play(match, ticks, inputs);
    return match;
}

inline std::string onPad(const std::string& action)
{
    return "{'when':{'touched':'pad'},'do':[" + action + "]}";
}

inline const std::string padWins = onPad("{'end':'win'}");

} // namespace quarters::test::lanes
