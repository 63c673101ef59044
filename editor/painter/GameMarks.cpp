#include "editor/painter/GameMarks.h"

#include <algorithm>

namespace quarters {

bool PlacedFrame::hasSpriteAt(Cell cell) const
{
    const int side = firstCell.width;
    const QRect area(firstCell.x + cell.x * side, firstCell.y + cell.y * side, side, side);
    return std::ranges::any_of(frame.sprites, [&](const Sprite& sprite) {
        return area.intersects(
            {sprite.topLeft.x, sprite.topLeft.y, sprite.bitmap.width, sprite.bitmap.height});
    });
}

Rect firstCellIn(const Frame& frame, const DrawingEditor& editor)
{
    const logic::Board* board = editor.rules().board;
    if (board != nullptr && board->cellSizeInFrame > 0)
        return {0, 0, board->cellSizeInFrame, board->cellSizeInFrame};
    return QSize(frame.board.columns(), frame.board.rows()) == editor.arena().size() ? frame.board.areaOf({})
                                                                                     : Rect();
}

PlacedFrame frameOfMatch(const Match& match, const DrawingEditor& editor)
{
    PlacedFrame placed;
    match.draw(placed.frame);
    placed.firstCell = firstCellIn(placed.frame, editor);
    return placed;
}

PlacedFrame frameOfStart(const DrawingEditor& editor)
{
    const GameDefinition& game = editor.game();
    const bool isPlayable = editor.document().problems().empty();
    const RuleValues values = isPlayable ? editor.document().values() : game.rules.defaults();
    PlacedFrame start;
    if (const logic::Board* board = editor.rules().board; board != nullptr && board->drawStart != nullptr) {
        board->drawStart(values, start.frame);
        start.firstCell = firstCellIn(start.frame, editor);
    } else {
        const auto [whole, firstCell] = frameOfMatch(Match(Setup::of(game, values, 1)), editor);
        start.frame.width = whole.width;
        start.frame.height = whole.height;
        start.frame.panels = whole.panels;
        start.frame.seats = whole.seats;
        start.firstCell = firstCell;
        for (const Cell cell : whole.board.changedCells()) {
            const Tile& tile = whole.board.at(cell);
            if (tile.shape == TileShape::Head || tile.shape == TileShape::Body
                || tile.shape == TileShape::Tail)
                start.frame.tiles.push_back({whole.board.areaOf(cell), tile});
        }
    }
    if (!isPlayable)
        start.firstCell = {};
    return start;
}

} // namespace quarters
