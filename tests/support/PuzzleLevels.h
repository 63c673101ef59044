// Small puzzles whose answers can be worked out by hand, as changes to a game's rules.
#pragma once

#include "tests/support/Matches.h"

namespace quarters::test {

/// Turn-based Snake from the top left cell: `c` is a crate, `t` its target, and `#` a wall.
inline std::vector<std::string> cratePuzzle(const std::vector<std::string>& rows)
{
    std::string layer;
    for (const std::string& row : rows)
        layer += (layer.empty() ? "\"" : ",\"") + row + '"';
    return {"width=6",
            "height=5",
            "wrap=false",
            "fruitCount=0",
            "startLength=1",
            "stepByKey=true",
            "rankBy=moves",
            R"(starts=[[0, 0, "right"]])",
            R"(kinds=[{"name": "crate", "symbol": "c", "touch": "push"}, {"name": "target", "symbol": "t"}])",
            R"(layers=[{"name": "room", "rows": [)" + layer + "]}]",
            R"(logic=[{"when": {"covered": "target", "by": "crate"}, "do": [{"end": "win"}]}])"};
}

/// Snake in real time, from the top left cell: the key `k` opens the door `d`, and the exit `e` wins.
inline std::vector<std::string> keyLevel(const std::string& rowsAsJson)
{
    return {"width=9",
            "height=5",
            "wrap=false",
            "fruitCount=0",
            "startLength=1",
            "movesPerSecond=4",
            "rankBy=time",
            R"(starts=[[0, 0, "right"]])",
            R"(kinds=[{"name": "key", "symbol": "k", "touch": "collect"},
                      {"name": "door", "symbol": "d", "touch": "solid"}, {"name": "exit", "symbol": "e"}])",
            R"(layers=[{"name": "room", "rows": )" + rowsAsJson + "}]",
            R"(logic=[{"when": {"touched": "key"}, "do": [{"remove": "door"}]},
                      {"when": {"touched": "exit"}, "do": [{"end": "win"}]}])"};
}

/// Two squares must fill a gap that is four cells wide, at the left edge.
inline std::vector<std::string> twoSquaresPuzzle()
{
    return {"puzzle=true",
            "startPieces=OO",
            "pieceLimit=2",
            "goalLines=2",
            "hold=false",
            "rankBy=moves",
            drawing("startBoard", {"....######", "....######"})};
}

} // namespace quarters::test
