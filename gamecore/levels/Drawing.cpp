#include "gamecore/levels/Drawing.h"

#include <algorithm>

namespace quarters {

std::vector<DrawnRules> DrawnRules::allIn(const Schema& schema)
{
    std::vector<DrawnRules> all;
    for (const Rule& rule : schema.rules) {
        if (rule.kind == RuleKind::Grid)
            all.push_back({.grid = &rule});
    }
    for (const Rule& rule : schema.rules) {
        if (rule.kind != RuleKind::Starts)
            continue;
        const auto home = std::ranges::find_if(all, [&](const DrawnRules& picture) {
            return picture.starts == nullptr && picture.arena() == rule.grid;
        });
        (home != all.end() ? *home : all.emplace_back()).starts = &rule;
    }
    return all;
}

bool DrawnRules::includes(std::string_view key) const
{
    return (grid != nullptr && grid->key == key) || (starts != nullptr && starts->key == key);
}

Drawing DrawnRules::read(const RuleValues& values) const
{
    const int width = arena().widthIn(values);
    const int height = arena().heightIn(values);
    return {grid != nullptr ? std::get<CellGrid>(values.at(grid->key)).resized(width, height, arena().anchor)
                            : CellGrid(width, height),
            starts != nullptr ? std::get<Starts>(values.at(starts->key)) : Starts()};
}

RuleValues DrawnRules::write(const Drawing& drawing) const
{
    RuleValues values;
    if (!arena().widthKey.empty())
        values[arena().widthKey] = drawing.cells.width() * arena().cellSize;
    if (!arena().heightKey.empty())
        values[arena().heightKey] = drawing.cells.height() * arena().cellSize;
    if (grid != nullptr)
        values[grid->key] = drawing.cells;
    if (starts != nullptr) {
        Starts kept;
        for (const StartCell& start : drawing.starts) {
            if (drawing.cells.contains(start.cell) && std::ssize(kept) < mostStarts())
                kept.push_back(start);
        }
        values[starts->key] = kept;
    }
    return values;
}

SizeRange SizeRange::of(const GridShape& arena, const Schema& schema)
{
    const Rule* width = schema.find(arena.widthKey);
    const Rule* height = schema.find(arena.heightKey);
    if (width == nullptr || height == nullptr)
        return {{arena.width, arena.height}, {arena.width, arena.height}};
    const int size = arena.cellSize;
    return {{(width->minimum + size - 1) / size, (height->minimum + size - 1) / size},
            {width->maximum / size, height->maximum / size}};
}

} // namespace quarters
