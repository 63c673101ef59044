#include "gamecore/games/tetris/ImportedBoard.h"

#include "gamecore/games/tetris/Rules.h"
#include "gamecore/games/tetris/Well.h"

namespace quarters::tetris {

void adaptBoard(ForeignLevel& level)
{
    constexpr int headroom = 4;
    const int width = std::get<int>(level.rules.at("width"));
    auto& board = std::get<CellGrid>(level.rules.at("startBoard"));
    std::vector<std::string> rows
        = board.resized(width, board.cropped(Anchor::Bottom).height(), Anchor::Bottom).toRows();
    const auto isFull = [](const std::string& row) { return row.find(CellGrid::empty) == std::string::npos; };
    if (const auto removed = static_cast<int>(std::erase_if(rows, isFull)); removed > 0)
        level.notes.push_back(plural("Tetris", "Left out: %n full row(s).").count(removed));
    board = CellGrid::fromSymbols(rows);

    int height = Rules().height;
    if (board.height() > height) {
        height = std::max(board.height(), std::min(board.height() + headroom, Well::maxHeight));
        level.notes.push_back(phrase("Tetris", "The well is %1 rows high, to hold the board.").arg(height));
    }
    level.rules["height"] = height;
}

} // namespace quarters::tetris
