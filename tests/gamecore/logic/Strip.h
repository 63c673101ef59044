// The interpreter knows no game, so its tests use the simplest: a Snake one cell long, at [0, 0] and heading
// right.
#pragma once

#include "gamecore/Catalog.h"
#include "tests/support/LogicLevels.h"

#include <doctest/doctest.h>

namespace quarters::test {

/// It moves once a tick, so after N ticks its head is at [N, 0]. `rows` are those of the layer "room".
inline Setup strip(const std::string& kinds, const std::string& rows, const std::string& logic,
                   const std::vector<std::string>& more = {})
{
    std::vector<std::string> rules{"width=20",
                                   "height=6",
                                   "fruitCount=0",
                                   "startLength=1",
                                   "growthWait=0",
                                   "movesPerSecond=60",
                                   "starts=[[0,0]]",
                                   quoting("kinds", '[' + kinds + ']'),
                                   quoting("layers", "[{'name':'room','rows':[" + rows + "]}]"),
                                   quoting("logic", '[' + logic + ']')};
    rules.insert(rules.end(), more.begin(), more.end());
    return setupOf(findGame(catalog(), "snake"), rules);
}

inline Match after(Ticks ticks, const Setup& setup, std::string_view inputs = {})
{
    Match match(setup);
    play(match, ticks, inputs);
    return match;
}

/// The first seat's counter "n".
inline std::int64_t countAfter(Ticks ticks, const Setup& setup)
{
    return counterOf(after(ticks, setup), "n").front();
}

inline const std::string pad = "{'name':'pad','symbol':'p'}";
inline const std::string gem = "{'name':'gem','symbol':'g','touch':'collect','points':5}";
inline const std::string addOne = "'do':[{'add':'n'}]";
/// A second snake that runs along row 2.
inline const std::vector<std::string> twoSnakes{"players=2",
                                                quoting("starts", "[[0,0,'right'],[0,2,'right']]")};

} // namespace quarters::test
