// The cells on which a game's layers lie. It tells the editor all that it needs to paint them.
#pragma once

#include "gamecore/game/CellLook.h"
#include "gamecore/logic/Program.h"
#include "gamecore/rules/RuleList.h"

namespace quarters::logic {

struct Board {
    const Vocabulary* vocabulary = nullptr;
    /// Its size. A drawing of the same shape, such as the walls, lies under the layers.
    GridShape shape;
    /// A cell's side in the units of a frame that begins with the first cell. With 0, the cells are those of
    /// the frame's own TileBoard.
    int cellSizeInFrame = 0;
    /// Names the symbols of the built-in kinds, and those of the drawing under the layers.
    std::vector<Symbol> palette;
    /// How the game shows a cell that holds one of those symbols.
    CellLook (*lookOf)(const CellGrid& layer, Cell cell) = nullptr;
    /// The program as the game plays it. See compile() for what the values must be, and for when it is null.
    std::shared_ptr<const Program> (*programOf)(const RuleValues& values) = nullptr;
    /// Draws what a player finds at the start apart from the layers, such as the ship. The values have no
    /// problems. It may be null if that is only the snakes on a new match's TileBoard.
    void (*drawStart)(const RuleValues& values, Frame& frame) = nullptr;

    Cell sizeIn(const RuleValues& values) const { return {shape.widthIn(values), shape.heightIn(values)}; }
};

/// For Board::programOf, where the rules struct has a member `program`.
template <typename Rules>
std::shared_ptr<const Program> programOf(const RuleValues& values)
{
    return RuleList<Rules>::described().read(values).program;
}

/// The board of a game whose layers lie over the drawing of that key, and share its symbols and its art.
template <typename Rules>
Board boardOver(std::string_view key, const Vocabulary& vocabulary)
{
    const Rule& drawing = *findRule(RuleList<Rules>::described().rules(), key);
    return {.vocabulary = &vocabulary,
            .shape = drawing.grid,
            .palette = drawing.palette,
            .lookOf = drawing.lookOf,
            .programOf = programOf<Rules>};
}

} // namespace quarters::logic
