#include "gamecore/levels/DrawingText.h"

#include "gamecore/base/Words.h"
#include "gamecore/grid/Maze.h"
#include "gamecore/levels/Legend.h"

#include <algorithm>
#include <set>

namespace quarters {

std::string writeRows(const Drawing& drawing)
{
    std::string text;
    for (int y = 0; y < drawing.cells.height(); ++y) {
        for (int x = 0; x < drawing.cells.width(); ++x) {
            const auto start = std::ranges::find(drawing.starts, Cell{x, y}, &StartCell::cell);
            if (start == drawing.starts.end())
                text += drawing.cells.at({x, y});
            else if (start->heading)
                text += charactersOf(startArrows[static_cast<int>(*start->heading)]).front();
            else
                text += static_cast<char>('1' + (start - drawing.starts.begin()));
        }
        text += '\n';
    }
    return text;
}

std::optional<Drawing> readRows(std::string_view text, const DrawnRules& rules)
{
    const TypedRows rows = TypedRows::in(text);
    if (rows.hadSizeLine || !looksDrawn(rows))
        return std::nullopt;
    const Legend legend = completed({}, rows, &rules);
    return missingFrom(legend, rows).empty() ? std::optional(drawingOf(rows, legend)) : std::nullopt;
}

void adaptToPalette(Drawing& drawing, const DrawnRules& rules, std::vector<Text>& notes)
{
    const std::string known = rules.symbols();
    const auto knows = [&](char symbol) { return known.find(symbol) != std::string::npos; };
    std::set<std::string> unknown;
    for (const Cell cell : drawing.cells.filledCells()) {
        const char symbol = drawing.cells.at(cell);
        const char capital = portal::isExit(symbol) ? portal::letters[portal::linkOf(symbol)] : symbol;
        if (!knows(symbol) && knows(capital)) {
            drawing.cells.set(cell, capital);
        } else if (!knows(symbol)) {
            unknown.insert({symbol});
            drawing.cells.setFilled(cell, symbol != Maze::fruit && knows(CellGrid::solid));
        }
    }
    if (unknown.erase({Maze::fruit}) > 0)
        notes.push_back(phrase("Levels", "Left out: the placed fruit."));
    if (!unknown.empty()) {
        notes.push_back(phrase("Levels", "This game has no %1, so those cells are plain.")
                            .arg(joined({unknown.begin(), unknown.end()})));
    }
    if (std::ssize(drawing.starts) > rules.mostStarts()) {
        drawing.starts.resize(rules.mostStarts());
        notes.push_back(drawing.starts.empty()
                            ? phrase("Levels", "Left out: the starts.")
                            : phrase("Levels", "Only the first %1 starts are kept.").arg(rules.mostStarts()));
    }
}

} // namespace quarters
