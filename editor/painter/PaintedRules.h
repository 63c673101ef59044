// The rules that one canvas paints: a drawing, the starts on it and, for the level itself, the layers.
#pragma once

#include "gamecore/game/GameDefinition.h"
#include "gamecore/levels/Drawing.h"
#include "gamecore/logic/Board.h"

#include <QString>

namespace quarters {

struct PaintedRules {
    GridShape shape;
    DrawnRules drawn;                    ///< Both of its rules may be null if there is a board.
    const logic::Board* board = nullptr; ///< It is null for a drawing of its own, such as a formation.

    /// The level comes first.
    static std::vector<PaintedRules> allIn(const GameDefinition& game);

    /// The game's own objects.
    const std::vector<Symbol>& palette() const
    {
        return board != nullptr ? board->palette : drawn.main().palette;
    }
    /// How one of those looks in that layer.
    CellLook lookOf(const CellGrid& layer, Cell cell) const;
    QString title() const;
};

} // namespace quarters
