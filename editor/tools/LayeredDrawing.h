// A level as the tools see it: layers of symbols that lie on each other, and the starts.
#pragma once

#include "gamecore/rules/CellGrid.h"
#include "gamecore/rules/StartCell.h"

#include <QRect>

namespace quarters {

/// The bottom layer holds a drawing such as the walls. It stays empty in a game that has none.
inline constexpr int groundLayer = 0;

/// One symbol in one layer. A thing that is larger than a cell has its top left there.
struct PlacedSymbol {
    int layer = groundLayer;
    Cell cell;
    char symbol = CellGrid::solid;

    friend bool operator==(const PlacedSymbol&, const PlacedSymbol&) = default;
};

struct LayeredDrawing {
    std::vector<CellGrid> layers{
        1};        ///< They have the same size. The ground is followed by the level's layers.
    Starts starts; ///< In the order of the seats.

    CellGrid& ground() { return layers[groundLayer]; }
    const CellGrid& ground() const { return layers[groundLayer]; }
    QRect area() const { return {0, 0, ground().width(), ground().height()}; }

    friend bool operator==(const LayeredDrawing&, const LayeredDrawing&) = default;
};

inline QPoint pointOf(Cell cell)
{
    return {cell.x, cell.y};
}

inline Cell cellOf(QPoint point)
{
    return {point.x(), point.y()};
}

} // namespace quarters
