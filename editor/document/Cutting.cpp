#include "editor/document/Cutting.h"

#include <QRect>

#include <algorithm>

namespace quarters {

namespace {

bool liesWithin(QSize arena, const StartCell& start)
{
    return QRect({}, arena).contains(start.cell.x, start.cell.y);
}

CellGrid* rowsToCut(Record& layer)
{
    const auto rows = layer.fields.find("rows");
    return rows != layer.fields.end() ? std::get_if<CellGrid>(&rows->second) : nullptr;
}

void cropAndShare(CellGrid& grid, Anchor anchor)
{
    grid = grid.cropped(anchor);
    grid.share();
}

void cutGrid(CellGrid* grid, QSize arena, Anchor anchor)
{
    if (grid == nullptr || (grid->width() <= arena.width() && grid->height() <= arena.height()))
        return;
    *grid = grid->resized(arena.width(), arena.height(), anchor);
    cropAndShare(*grid, anchor);
}

CellGrid joinedWithOutside(const CellGrid& inside, const CellGrid& earlier, QSize arena, Anchor anchor)
{
    if (earlier.width() <= arena.width() && earlier.height() <= arena.height())
        return inside;
    CellGrid whole = earlier.resized(std::max(earlier.width(), arena.width()),
                                     std::max(earlier.height(), arena.height()), anchor);
    const Cell corner{0, anchor == Anchor::Bottom ? whole.height() - arena.height() : 0};
    for (const Cell cell : whole.part(corner, arena.width(), arena.height()).filledCells())
        whole.set(corner + cell, CellGrid::empty);
    const CellGrid padded = inside.resized(arena.width(), arena.height(), anchor);
    for (const Cell cell : padded.filledCells())
        whole.set(corner + cell, padded.at(cell));
    return whole;
}

/// A layer is known by its name or, if it has just been renamed, by its place.
const CellGrid* earlierRowsOf(const Records& layers, std::size_t index, const Records& earlier)
{
    const auto namesake = std::ranges::find(earlier, layers[index].fields.at("name"),
                                            [](const Record& layer) { return layer.fields.at("name"); });
    if (namesake != earlier.end())
        return namesake->find<CellGrid>("rows");
    return layers.size() == earlier.size() ? earlier[index].find<CellGrid>("rows") : nullptr;
}

} // namespace

QSize Cutter::arenaSizeOf(const Rule& rule, const RuleValues& values) const
{
    return {shapeOf(rule).widthIn(values), shapeOf(rule).heightIn(values)};
}

RuleValue Cutter::withoutPadding(const Rule& rule, RuleValue value, const RuleValue& earlier) const
{
    if (auto* grid = std::get_if<CellGrid>(&value))
        *grid = grid->cropped(rule.grid.anchor);
    if (!isLayers(rule))
        return value;
    const auto& earlierLayers = std::get<Records>(earlier);
    for (std::size_t index = 0; Record & layer : std::get<Records>(value)) {
        const bool isUnchanged = index < earlierLayers.size() && layer == earlierLayers[index];
        if (CellGrid* rows = rowsToCut(layer); rows != nullptr && !isUnchanged)
            cropAndShare(*rows, m_board->shape.anchor);
        ++index;
    }
    return value;
}

RuleValues Cutter::cut(RuleValues values) const
{
    for (const Rule& rule : m_schema.rules) {
        const QSize arena = arenaSizeOf(rule, values);
        RuleValue& value = values.at(rule.key);
        cutGrid(std::get_if<CellGrid>(&value), arena, rule.grid.anchor);
        if (auto* starts = std::get_if<Starts>(&value))
            std::erase_if(*starts, [&](const StartCell& start) { return !liesWithin(arena, start); });
        if (isLayers(rule)) {
            for (Record& layer : std::get<Records>(value))
                cutGrid(rowsToCut(layer), arena, m_board->shape.anchor);
        }
    }
    return values;
}

RuleValues Cutter::tidied(RuleValues values) const
{
    for (const Rule& rule : m_schema.rules) {
        RuleValue& value = values.at(rule.key);
        value = withoutPadding(rule, std::move(value), rule.defaultValue);
    }
    return cut(std::move(values));
}

RuleValue Cutter::withCutOffPart(const Rule& rule, const RuleValues& values, const RuleValue& earlier) const
{
    const QSize arena = arenaSizeOf(rule, values);
    const Anchor anchor = shapeOf(rule).anchor;
    RuleValue value = values.at(rule.key);
    if (auto* starts = std::get_if<Starts>(&value)) {
        for (const StartCell& start : std::get<Starts>(earlier)) {
            if (!liesWithin(arena, start) && std::ssize(*starts) < rule.maximum)
                starts->push_back(start);
        }
    } else if (auto* layers = std::get_if<Records>(&value)) {
        for (std::size_t index = 0; index < layers->size(); ++index) {
            CellGrid* rows = rowsToCut((*layers)[index]);
            const CellGrid* whole = earlierRowsOf(*layers, index, std::get<Records>(earlier));
            if (rows != nullptr && whole != nullptr)
                *rows = joinedWithOutside(*rows, *whole, arena, anchor);
        }
    } else {
        value = joinedWithOutside(std::get<CellGrid>(value), std::get<CellGrid>(earlier), arena, anchor);
    }
    return value;
}

} // namespace quarters
