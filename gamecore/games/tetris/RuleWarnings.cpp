// What the author of a puzzle is told about rules that play, but hardly as they were meant.
#include "gamecore/games/tetris/Rules.h"

#include <algorithm>
#include <numeric>

namespace quarters::tetris {

namespace {

constexpr int cellsInAPiece = 4;

/// The empty cells of each row that is partly filled at the start, fewest first.
std::vector<int> gapsAtTheStart(const Rules& rules)
{
    std::vector<int> gaps(rules.garbageRows, 1);
    for (const std::string& row : rules.startBoard.toRows()) {
        if (const auto filled = static_cast<int>(std::ranges::count(row, '#')); filled > 0)
            gaps.push_back(rules.width - filled);
    }
    std::ranges::sort(gaps);
    return gaps;
}

/// As if every cell of every piece could go just where it is needed, so it is never too few.
int mostLinesWith(int cells, const std::vector<int>& gaps, int width)
{
    int lines = 0;
    for (const int gap : gaps) {
        if (gap > cells)
            return lines;
        cells -= gap;
        ++lines;
    }
    return lines + cells / width;
}

Problems goalsOutOfReach(const Rules& rules)
{
    const std::vector<int> gaps = gapsAtTheStart(rules);
    const int cells = cellsInAPiece * rules.pieceLimit;
    const int mostLines = mostLinesWith(cells, gaps, rules.width);
    const int cellsToDig = std::reduce(gaps.begin(), gaps.end());
    // Either goal wins.
    if ((rules.goalLines > 0 && rules.goalLines <= mostLines) || (rules.isDig() && cellsToDig <= cells))
        return {};

    Problems warnings;
    if (rules.goalLines > 0) {
        warnings.push_back({"goalLines",
                            plural("Tetris", "This cannot be won: the piece limit allows at most %n line(s).")
                                .count(mostLines)});
    }
    if (rules.isDig()) {
        warnings.push_back(
            {"digToWin",
             phrase("Tetris",
                    "This cannot be won: the rows to dig have %1 empty cells, and the pieces fill only %2.")
                 .arg(cellsToDig)
                 .arg(cells)});
    }
    return warnings;
}

} // namespace

Problems Rules::warnings() const
{
    Problems found = pieceLimit > 0 ? goalsOutOfReach(*this) : Problems();
    if (digToWin && !isDig())
        found.push_back(
            {"digToWin", phrase("Tetris", "There is nothing to dig. Add garbage rows or a start board.")});

    const bool givesEveryPiece = pieceLimit > 0 && std::ssize(startPieces) >= pieceLimit;
    if (givesEveryPiece && hold && std::ssize(startPieces) == pieceLimit) {
        found.push_back(
            {"hold",
             phrase(
                 "Tetris",
                 "Hold lets a random piece into this puzzle. Switch it off, or add one more start piece.")});
    }
    if (givesEveryPiece && garbageRows > 0) {
        found.push_back({"garbageRows",
                         phrase("Tetris",
                                "The gaps are random, so this puzzle differs from game to game. Paint a "
                                "start board instead.")});
    }
    return found;
}

} // namespace quarters::tetris
