#include "gamecore/games/tetris/PlacementRating.h"

#include <span>

namespace quarters::tetris {

namespace {

// These are the published weights, in hundredths.
constexpr int landingHeightCost = 1263;
constexpr int erodedCellGain = 660;
constexpr int rowTransitionCost = 922;
constexpr int columnTransitionCost = 1977;
constexpr int holeCost = 1308;
constexpr int wellCellCost = 1049;
constexpr int cellOverHoleCost = 161;
constexpr int rowWithHoleCost = 2404;

// These weights are our own additions.
constexpr int topRowCost = 1'000'000;
constexpr int spoiltShaftCost = 9000;
constexpr int wastedLongPieceCost = 4000;

/// The rows of the stack, from the top down.
using Stack = std::span<const Row>;

/// Most masks here are empty or nearly so, and not every processor counts bits in one step.
int cellsIn(Row row)
{
    int count = 0;
    for (; row != 0; row &= row - 1)
        ++count;
    return count;
}

int costOfHoles(Stack stack)
{
    int cost = 0;
    Row covered = 0;
    Row above = 0;
    for (const Row row : stack) {
        // Every column changes once at its surface, and twice more for each run of holes.
        if (const Row holes = covered & ~row; holes != 0)
            cost += rowWithHoleCost + holeCost * cellsIn(holes)
                + 2 * columnTransitionCost * cellsIn(above & ~row);
        covered |= row;
        above = row;
    }
    if (cost == 0)
        return 0;

    Row emptyBelow = 0;
    for (std::size_t y = stack.size(); y-- > 0;) {
        cost += cellOverHoleCost * cellsIn(stack[y] & emptyBelow);
        emptyBelow |= ~stack[y];
    }
    return cost;
}

/// Only the columns in `open` are rated. The others count as wall.
int costOfRoughness(Stack stack, Row open)
{
    int cost = 0;
    for (std::size_t y = 0; y < stack.size(); ++y) {
        const auto wellsIn = [&](std::size_t at) {
            const Row gaps = open & ~stack[at];
            return gaps & ~(gaps << 1U) & ~(gaps >> 1U);
        };
        // A row changes twice for each run of gaps, and even an empty row has one run.
        const Row gaps = open & ~stack[y];
        cost += 2 * rowTransitionCost * (cellsIn(gaps & ~(gaps << 1U)) - 1);

        // A well of depth d costs 1 + … + d: each of its cells, once for every cell from there down.
        Row wells = wellsIn(y);
        for (std::size_t below = y + 1; wells != 0; ++below) {
            cost += wellCellCost * cellsIn(wells);
            wells = below < stack.size() ? wells & wellsIn(below) : 0;
        }
    }
    return cost;
}

} // namespace

int appraise(const Well& well, const Piece& landed, Aim aim)
{
    std::array<Row, Well::maxHeight + Well::maxHiddenRows> rows; // Only those that are written are read.
    std::size_t count = 0;
    int lines = 0;
    int ownCellsCleared = 0;
    for (int y = std::min(well.top(), landed.top()); y < well.height(); ++y) {
        const Row own = landed.rowAt(y);
        if (const Row row = well.row(y) | own; row != well.fullRow()) {
            rows[count++] = row;
        } else {
            ++lines;
            ownCellsCleared += cellsIn(own);
        }
    }

    const Stack stack(rows.data(), count);
    const Row open = aim == Aim::Tetrises ? well.fullRow() >> 1U : well.fullRow();
    int cost = landingHeightCost * (2 * well.height() - landed.top() - landed.bottom()) / 2
        + costOfHoles(stack) + costOfRoughness(stack, open);
    if (landed.top() + lines <= 0)
        cost += topRowCost;
    if (aim == Aim::Tetrises && lines < 4) {
        cost += landed.right() == well.width() - 1 ? spoiltShaftCost : 0;
        cost += landed.shape == Shape::I ? wastedLongPieceCost : 0;
    }
    return erodedCellGain * lines * ownCellsCleared - cost;
}

int appraise(const Well& well, Aim aim)
{
    const Stack stack = well.stack();
    const Row open = aim == Aim::Tetrises ? well.fullRow() >> 1U : well.fullRow();
    return -landingHeightCost * static_cast<int>(stack.size()) - costOfHoles(stack)
        - costOfRoughness(stack, open);
}

} // namespace quarters::tetris
