#include "editor/painter/PaintedRules.h"

#include "editor/art/CellPicture.h"
#include "editor/shared/text/Translated.h"

#include <algorithm>

namespace quarters {

std::vector<PaintedRules> PaintedRules::allIn(const GameDefinition& game)
{
    std::vector<PaintedRules> all;
    if (game.board != nullptr)
        all.push_back({.shape = game.board->shape, .board = game.board});
    for (const DrawnRules& drawn : DrawnRules::allIn(game.rules)) {
        if (game.board != nullptr && drawn.arena() == game.board->shape)
            all.front().drawn = drawn;
        else
            all.push_back({drawn.arena(), drawn});
    }
    return all;
}

CellLook PaintedRules::lookOf(const CellGrid& layer, Cell cell) const
{
    return board != nullptr ? board->lookOf(layer, cell) : lookOfCell(drawn.main(), layer, cell);
}

QString PaintedRules::title() const
{
    return translated(board != nullptr ? phrase("Canvas", "Level") : drawn.main().label);
}

} // namespace quarters
