#include "gamecore/rules/RuleValues.h"

#include <algorithm>

namespace quarters {

std::vector<StartCell> startsIn(const RuleValue& value)
{
    const auto* headed = std::get_if<HeadedCells>(&value);
    const Cells* cells = headed != nullptr ? headed : std::get_if<Cells>(&value);
    std::vector<StartCell> starts;
    for (std::size_t index = 0; cells != nullptr && index < cells->size(); ++index)
        starts.push_back({(*cells)[index], headed != nullptr ? headed->headingOf(index) : std::nullopt});
    return starts;
}

RuleValue valueOf(const std::vector<StartCell>& starts)
{
    HeadedCells cells;
    for (const StartCell& start : starts) {
        cells.push_back(start.cell);
        cells.headings.push_back(start.heading);
    }
    if (std::ranges::none_of(starts, [](const StartCell& start) { return start.heading.has_value(); }))
        return Cells(cells.begin(), cells.end());
    return cells;
}

} // namespace quarters
