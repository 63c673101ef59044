// Most of the search's time goes here. So the loops over columns have a fixed length and no branches, and the
// compiler does several columns at once.
#include "gamecore/games/tetris/search/StackRating.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

namespace quarters::tetris::search {

namespace {

constexpr int usualHeight = 20;

int squaredExcess(int rows, int limit)
{
    const int excess = std::max(0, rows - limit);
    return excess * excess;
}

/// The bits that are set in each byte. Not every processor counts bits in one step.
constexpr Column countsByByte(Column bits)
{
    bits -= bits >> 1U & 0x55555555U;
    bits = (bits & 0x33333333U) + (bits >> 2U & 0x33333333U);
    return (bits + (bits >> 4U)) & 0x0f0f0f0fU;
}

constexpr int sumOfBytes(Column bytes)
{
    bytes = (bytes & 0x00ff00ffU) + (bytes >> 8U & 0x00ff00ffU);
    return static_cast<int>((bytes + (bytes >> 16U)) & 0xffffU);
}

/// Measures the first `Span` columns, which must cover the well.
template <int Span>
class Survey {
public:
    Survey(const Geometry& geometry, const Weights& weights, const Field& field)
        : m_geometry(geometry)
        , m_weights(weights)
        , m_width(geometry.width)
    {
        m_cells.fill(Field::solid);
        m_buried.fill(Field::solid);
        m_heights.fill(std::numeric_limits<Column>::digits);
        measure(field);
    }

    int playSpins(Field field, int most)
    {
        int worth = 0;
        for (int spin = 0; spin < most && hasSlot(); ++spin) {
            const Move slot = firstSlot();
            const int lines = field.lock(m_geometry.figures[shapeT].turned[slot.turns], slot.x, slot.y);
            worth += m_weights[slot.turns == 2 ? BareSlot + lines : BareTower + std::max(0, lines - 1)];
            if (lines < 2)
                break;
            measure(field);
        }
        return worth;
    }

    int holes() const
    {
        Column caves = 0;
        Column openCaves = 0;
        Column cover = 0;
        Column caveRows = 0;
        for (int x = 0; x < Span; ++x) {
            const Column roofed = roofedIn(x);
            const Column nearby = roofed << 1U | roofed << 2U | roofed << 3U;
            caves += countsByByte(roofed);
            openCaves += countsByByte(roofed
                                      & ~((buried(x - 1) | buried(x - 2)) & (buried(x + 1) | buried(x + 2))));
            cover += countsByByte(cells(x) & (nearby | nearby << 3U));
            caveRows |= roofed;
        }
        const int firstCave = heightOf(caveRows);
        const Column firstRow = Column{1} << firstCave >> 1U;
        int firstRoof = firstCave;
        Column rows = 0;
        Column messyRows = 0;
        for (int x = 0; x < m_width; ++x) {
            const Column holes = buried(x) & ~cells(x);
            messyRows |= rows & holes;
            rows |= holes;
            firstRoof = std::max(firstRoof, height(x) * static_cast<int>((holes & firstRow) != 0));
        }
        return m_weights[Cave] * sumOfBytes(caves) + m_weights[OpenCave] * sumOfBytes(openCaves)
            + m_weights[Cover] * sumOfBytes(cover) + m_weights[HoleRow] * sumOfBytes(countsByByte(rows))
            + m_weights[MessyRow] * sumOfBytes(countsByByte(messyRows))
            + m_weights[FirstCover] * std::min(firstRoof - firstCave, 6);
    }

    int surface() const
    {
        int lowest = height(0) * maxWidth;
        for (int x = 1; x < m_width; ++x)
            lowest = std::min(lowest, height(x) * maxWidth + x);
        const int shaft = lowest % maxWidth;

        int steps = 0;
        int squaredSteps = 0;
        int pits = -pitIn(shaft);
        Column ready = Field::solid;
        for (int index = 0, last = height(shaft == 0 ? 1 : 0); index < m_width - 1; ++index) {
            const int x = index + static_cast<int>(index >= shaft);
            const int step = std::abs(height(x) - std::exchange(last, height(x)));
            steps += step;
            squaredSteps += std::min(step * step, 36);
            ready &= cells(x);
        }
        for (int x = 0; x < Span; ++x)
            pits += pitIn(x);
        const int readyRows = std::countr_one(ready >> height(shaft));
        return m_weights[Step] * steps + m_weights[SquaredStep] * squaredSteps / 4 + m_weights[Pit] * pits
            + m_weights[ReadyRow] * std::min(readyRows, 4)
            + m_weights[DeepReadyRow] * std::clamp(readyRows - 4, 0, 6)
            + m_weights[ShaftAtWall + std::min({shaft, m_width - 1 - shaft, 4})];
    }

    /// Rates the height as if the well had the usual size, since what counts is the room that is left.
    int danger(int garbage) const
    {
        const int lift = garbage + usualHeight - m_geometry.height;
        int top = 0;
        int mass = 0;
        for (int x = 0; x < m_width; ++x) {
            top = std::max(top, height(x));
            mass += height(x);
        }
        const int entrance = m_geometry.figures[shapeI].entrance.x;
        const int middle = std::max(std::max(height(entrance), height(entrance + 1)),
                                    std::max(height(entrance + 2), height(entrance + 3)));
        return m_weights[Top] * (top + garbage) + m_weights[Mass] * (mass + garbage * m_width) / 10
            + (m_weights[HighTop] * squaredExcess(top + lift, 10)
               + m_weights[HighMiddle] * squaredExcess(middle + lift, 12))
            / 8;
    }

private:
    static constexpr int walls = 2; ///< This many solid columns lie on each side.

    Column cells(int x) const { return m_cells[x + walls]; }
    /// The cells from the floor up to the highest filled one.
    Column buried(int x) const { return m_buried[x + walls]; }
    int height(int x) const { return m_heights[x + walls]; }
    Column surfaceOf(int x) const { return buried(x) + 1; }
    Column roofedIn(int x) const { return ~cells(x) & cells(x) >> 1U; }
    int pitIn(int x) const { return std::max(0, std::min(height(x - 1), height(x + 1)) - height(x) - 2); }

    void measure(const Field& field)
    {
        for (int x = 0; x < Span; ++x) {
            Column below = field.columns[x];
            below |= below >> 1U;
            below |= below >> 2U;
            below |= below >> 4U;
            below |= below >> 8U;
            below |= below >> 16U;
            m_cells[x + walls] = field.columns[x];
            m_buried[x + walls] = below;
            m_heights[x + walls] = sumOfBytes(countsByByte(below));
        }
    }

    // Each gives the row of the T's lowest cell, for an overhang in column x that opens to that side.

    /// The T comes down upright, and turns its nub into the notch.
    Column doubleAt(int x, int side) const
    {
        return cells(x) & roofedIn(x) >> 1U & ~buried(x + side) & surfaceOf(x + 2 * side) >> 1U;
    }

    /// The T slides under the roof, and the last kick takes it two rows down.
    Column tripleAt(int x, int side) const
    {
        const Column shaft = ~(cells(x) | cells(x) >> 1U | cells(x) >> 2U) & roofedIn(x) >> 3U;
        const Column ledge = surfaceOf(x + side) >> 3U & cells(x + side) & ~cells(x + side) >> 1U;
        return shaft & ledge & ~buried(x + 2 * side) >> 3U & cells(x - side) & cells(x - side) >> 2U
            & cells(x - side) >> 3U;
    }

    bool hasSlot() const
    {
        Column any = 0;
        for (int x = 0; x < Span; ++x)
            any |= doubleAt(x, 1) | doubleAt(x, -1) | tripleAt(x, 1) | tripleAt(x, -1);
        return any != 0;
    }

    Move firstSlot() const
    {
        for (int x = 0;; ++x) {
            for (const int side : {1, -1}) {
                if (const Column row = doubleAt(x, side); row != 0)
                    return Move::of(shapeT, 2, {x + side - 1, std::countr_zero(row)});
                if (const Column row = tripleAt(x, side); row != 0)
                    return Move::of(shapeT, side > 0 ? 1 : 3, {std::min(x, x + side), std::countr_zero(row)});
            }
        }
    }

    const Geometry& m_geometry;
    const Weights& m_weights;
    int m_width;
    std::array<Column, Span + 2 * walls> m_cells;
    std::array<Column, Span + 2 * walls> m_buried;
    std::array<int, Span + 2 * walls> m_heights;
};

template <int Span>
int surveyed(const Geometry& geometry, const Weights& weights, const Field& field, Prospects prospects)
{
    Survey<Span> survey(geometry, weights, field);
    const int spins = survey.playSpins(field, prospects.spins);
    return spins + survey.holes() + survey.surface() + survey.danger(prospects.garbage);
}

} // namespace

int worthOf(const Geometry& geometry, const Weights& weights, const Field& field, Prospects prospects)
{
    constexpr int usualSpan = 12;
    return (geometry.width <= usualSpan ? surveyed<usualSpan> : surveyed<maxWidth>)(geometry, weights, field,
                                                                                    prospects);
}

int riskOf(const Geometry& geometry, const Weights& weights, const Field& field, int garbage)
{
    Column stack = 0;
    for (const Column column : field.columns)
        stack |= column & (column == Field::solid ? 0 : Field::solid);
    return weights[Risk] * squaredExcess(heightOf(stack) + garbage + usualHeight - geometry.height, 10) / 8;
}

} // namespace quarters::tetris::search
