// Short ways to write levels with things for the two shooters.
#pragma once

#include "tests/support/LogicLevels.h"

namespace quarters::test {

struct Placed {
    char symbol = 0;
    Cell cell;
};

/// The rule `layers`, with a single layer that is called "a".
inline std::string layerWith(const std::vector<Placed>& things, bool isLater = false)
{
    CellGrid cells(32, 27);
    for (const auto& [symbol, cell] : things)
        cells.set(cell, symbol);
    std::string rows;
    for (const std::string& row : cells.cropped(Anchor::Top).toRows())
        rows += (rows.empty() ? "'" : ", '") + row + "'";
    return quoting("layers",
                   "[{'name': 'a', 'later': " + std::string(isLater ? "true" : "false") + ", 'rows': [" + rows
                       + "]}]");
}

/// The rule `kinds`, with a kind "k" of that symbol and those further fields, and any other kinds.
inline std::string kindWith(const std::string& fields, const std::string& others = {})
{
    return quoting("kinds",
                   "[{'name': 'k', 'symbol': 'k', " + fields + "}" + (others.empty() ? "" : ", " + others)
                       + "]");
}

inline int flyersOf(const Match& match, const std::string& kind)
{
    return shown<Inspection::Counts>(match, "mix").at(kind);
}

inline std::vector<ThingFigure> figuresOf(const Match& match)
{
    Frame frame;
    match.draw(frame);
    return frame.things;
}

} // namespace quarters::test
