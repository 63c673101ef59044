// What the author of a puzzle is told about rules that play, but hardly as they were meant.
#include "gamecore/base/Words.h"
#include "gamecore/games/tetris/Piece.h"
#include "gamecore/games/tetris/Rules.h"
#include "gamecore/logic/Warnings.h"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>
#include <set>

namespace quarters::tetris {

namespace {

constexpr int cellsInAPiece = 4;

/// The empty cells of each row that is partly filled at the start, fewest first.
std::vector<int> gapsAtTheStart(const Rules& rules)
{
    std::vector<int> gaps(rules.garbageRows + rules.garbageReserve, 1);
    for (const std::string& row : rules.startBoard.toRows()) {
        if (const auto filled = rules.width - static_cast<int>(std::ranges::count(row, CellGrid::empty));
            filled > 0)
            gaps.push_back(rules.width - filled);
    }
    std::ranges::sort(gaps);
    return gaps;
}

/// It assumes that every cell of every piece can go just where it is needed, so it never warns wrongly.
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

/// Any piece that the rules do not name may be a T. Hold brings one more within reach.
int mostTPieces(const Rules& rules)
{
    const int dealt = rules.pieceLimit + (rules.hold ? 1 : 0);
    const std::string named = rules.startPieces.substr(0, dealt);
    const auto others = static_cast<int>(std::ssize(named) - std::ranges::count(named, letterOf(Shape::T)));
    return std::min(rules.pieceLimit, dealt - others);
}

Problems goalsOutOfReach(const Rules& rules)
{
    const std::vector<int> gaps = gapsAtTheStart(rules);
    const int cells = cellsInAPiece * rules.pieceLimit;
    const int mostLines = mostLinesWith(cells, gaps, rules.width);
    const int mostSpins = std::min(mostLines, mostTPieces(rules));
    const int cellsToDig = std::reduce(gaps.begin(), gaps.end());
    // Any goal wins.
    if ((rules.goalLines > 0 && rules.goalLines <= mostLines) || (rules.isDig() && cellsToDig <= cells)
        || (rules.goalSpins > 0 && rules.goalSpins <= mostSpins))
        return {};

    Problems warnings;
    if (rules.goalSpins > 0) {
        warnings.push_back({"goalSpins",
                            plural("Tetris", "This cannot be won: the pieces allow at most %n T-spin(s).")
                                .count(mostSpins)});
    }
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

/// At a piece in every tick, which is more than any hand can play.
Ticks leastTicksToWin(const Rules& rules)
{
    const std::vector<int> gaps = gapsAtTheStart(rules);
    const auto cellsFor = [&](int lines) {
        const auto started = std::min<std::ptrdiff_t>(lines, std::ssize(gaps));
        return std::reduce(gaps.begin(), gaps.begin() + started, Ticks{lines - started} * rules.width);
    };
    Ticks cells = std::numeric_limits<Ticks>::max();
    for (const int lines :
         {rules.goalLines, rules.goalSpins, rules.isDig() ? static_cast<int>(gaps.size()) : 0}) {
        if (lines > 0)
            cells = std::min(cells, cellsFor(lines));
    }
    return cells / cellsInAPiece;
}

/// A full row of a layer that is merely placed may be meant to clear itself.
void warnOfFullRowsInStages(const logic::Program& program, Problems& warnings)
{
    std::set<int> stages;
    for (const logic::Sentence& sentence : program.sentences) {
        for (const logic::Action& action : sentence.actions) {
            if (action.word == logic::Action::Word::Stage)
                stages.insert(action.subject);
        }
    }
    for (const int stage : stages) {
        std::map<int, std::vector<int>> kindsByRow;
        for (const logic::Placement& thing : program.layers[stage].things)
            kindsByRow[thing.cell.y].push_back(thing.kind);
        for (const auto& [y, kinds] : kindsByRow) {
            if (std::ssize(kinds) < program.boardSize.x || std::ranges::min(kinds) >= program.builtInKinds())
                continue;
            warnings.push_back({"layers",
                                phrase("Tetris",
                                       "In the stage \"%1\", row %2 from the floor is full, so it vanishes "
                                       "at once. Leave a gap in it.")
                                    .arg(excerpt(program.layers[stage].name))
                                    .arg(program.boardSize.y - y)});
        }
    }
}

} // namespace

Problems Rules::warnings() const
{
    if (program) { // Sentences can change all that the checks below rely on.
        const int limit = puzzle ? pieceLimit : timeLimitSeconds;
        Problems own = hasGoal() ? Problems() : warningsOnRanking(rankBy);
        warnOfFullRowsInStages(*program, own);
        return logic::withWarningsAbout(*program, {clock(), players == 1 ? limit : 0}, std::move(own));
    }
    Problems found = pieceLimit > 0 ? goalsOutOfReach(*this) : Problems();
    if (found.empty())
        found = hasGoal() ? warningsOnTime(leastTicksToWin(*this), timeLimitSeconds)
                          : warningsOnRanking(rankBy);
    if (digToWin && !isDig())
        found.push_back(
            {"digToWin", phrase("Tetris", "There is nothing to dig. Add garbage rows or a start board.")});

    const bool isMeantToRepeat = pieceLimit > 0 && std::ssize(startPieces) >= pieceLimit && fixedSeed == 0;
    if (isMeantToRepeat && hold && std::ssize(startPieces) == pieceLimit) {
        found.push_back(
            {"hold",
             phrase(
                 "Tetris",
                 "Hold lets a random piece into this puzzle. Switch it off, or add one more start piece.")});
    }
    if (isMeantToRepeat && garbageRows > 0) {
        found.push_back({"garbageRows",
                         phrase("Tetris",
                                "The gaps are random, so this puzzle differs from game to game. Paint a "
                                "start board instead.")});
    }
    return found;
}

} // namespace quarters::tetris
