#include "editor/document/Cutting.h"

#include <QRect>

#include <algorithm>

namespace quarters {

namespace {

bool liesWithin(QSize arena, const StartCell& start)
{
    return QRect({}, arena).contains(start.cell.x, start.cell.y);
}

} // namespace

QSize arenaSizeOf(const Rule& rule, const RuleValues& values)
{
    return {rule.grid.widthIn(values), rule.grid.heightIn(values)};
}

RuleValues cutToArenas(const Schema& schema, RuleValues values)
{
    for (const Rule& rule : schema.rules) {
        const QSize arena = arenaSizeOf(rule, values);
        RuleValue& value = values.at(rule.key);
        if (auto* grid = std::get_if<CellGrid>(&value)) {
            if (grid->width() > arena.width() || grid->height() > arena.height())
                *grid = grid->resized(arena.width(), arena.height(), rule.grid.anchor);
            *grid = grid->cropped(rule.grid.anchor);
        } else if (auto* starts = std::get_if<Starts>(&value)) {
            std::erase_if(*starts, [&](const StartCell& start) { return !liesWithin(arena, start); });
        }
    }
    return values;
}

RuleValue withCutOffPart(const Rule& rule, const RuleValues& values, const RuleValue& earlier)
{
    const QSize arena = arenaSizeOf(rule, values);
    if (const auto* earlierStarts = std::get_if<Starts>(&earlier)) {
        Starts starts = std::get<Starts>(values.at(rule.key));
        for (const StartCell& start : *earlierStarts) {
            if (!liesWithin(arena, start) && std::ssize(starts) < rule.maximum)
                starts.push_back(start);
        }
        return starts;
    }

    const Anchor anchor = rule.grid.anchor;
    const CellGrid inside
        = std::get<CellGrid>(values.at(rule.key)).resized(arena.width(), arena.height(), anchor);
    CellGrid whole = std::get<CellGrid>(earlier);
    whole = whole.resized(std::max(whole.width(), arena.width()), std::max(whole.height(), arena.height()),
                          anchor);
    const int top = anchor == Anchor::Bottom ? whole.height() - arena.height() : 0;
    for (int y = 0; y < arena.height(); ++y) {
        for (int x = 0; x < arena.width(); ++x)
            whole.set({x, top + y}, inside.at({x, y}));
    }
    return whole;
}

} // namespace quarters
