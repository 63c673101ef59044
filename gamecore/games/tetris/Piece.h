// The seven shapes, and a piece: one of them in a place and turned some way.
#pragma once

#include "gamecore/base/Cell.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace quarters::tetris {

enum class Shape : std::uint8_t { I, O, T, S, Z, J, L };

inline constexpr std::string_view shapeLetters = "IOTSZJL";
inline constexpr int shapeCount = 7;

constexpr char letterOf(Shape shape)
{
    return shapeLetters[static_cast<std::size_t>(shape)];
}

constexpr Shape shapeOf(char letter)
{
    return static_cast<Shape>(shapeLetters.find(letter));
}

/// The side of the square that a shape turns in.
constexpr int boxSizeOf(Shape shape)
{
    if (shape == Shape::O)
        return 2;
    return shape == Shape::I ? 4 : 3;
}

/// After this many turns, a shape looks as it did.
constexpr int distinctTurnsOf(Shape shape)
{
    if (shape == Shape::O)
        return 1;
    return shape == Shape::I || shape == Shape::S || shape == Shape::Z ? 2 : 4;
}

/// A row of cells as bits: bit x is column x.
using Row = std::uint64_t;

/// A shape turned one way, counted from the top left of its box.
struct Form {
    std::array<Cell, 4> cells{};
    Cell first{3, 3};          ///< The top left of the smallest rectangle round the cells…
    Cell last{};               ///< …and its bottom right.
    std::array<Row, 4> rows{}; ///< That rectangle's rows.

    static constexpr Form of(const std::array<Cell, 4>& cells)
    {
        Form form{cells};
        for (const Cell cell : cells) {
            form.first = {std::min(form.first.x, cell.x), std::min(form.first.y, cell.y)};
            form.last = {std::max(form.last.x, cell.x), std::max(form.last.y, cell.y)};
        }
        for (const Cell cell : cells)
            form.rows[cell.y - form.first.y] |= Row{1} << (cell.x - form.first.x);
        return form;
    }
};

/// For each shape, its forms after 0 to 3 clockwise turns.
inline constexpr auto forms = [] {
    std::array<std::array<Cell, 4>, shapeCount> shapes{{
        {{{0, 1}, {1, 1}, {2, 1}, {3, 1}}},
        {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
        {{{1, 0}, {0, 1}, {1, 1}, {2, 1}}},
        {{{1, 0}, {2, 0}, {0, 1}, {1, 1}}},
        {{{0, 0}, {1, 0}, {1, 1}, {2, 1}}},
        {{{0, 0}, {0, 1}, {1, 1}, {2, 1}}},
        {{{2, 0}, {0, 1}, {1, 1}, {2, 1}}},
    }};
    std::array<std::array<Form, 4>, shapeCount> table{};
    for (int shape = 0; shape < shapeCount; ++shape) {
        for (Form& form : table[shape]) {
            form = Form::of(shapes[shape]);
            for (Cell& cell : shapes[shape])
                cell = {boxSizeOf(static_cast<Shape>(shape)) - 1 - cell.y, cell.x};
        }
    }
    return table;
}();

struct Piece {
    Shape shape = Shape::I;
    int turns = 0; ///< Clockwise, from 0 to 3.
    Cell box;      ///< The top left of the square that it turns in.

    constexpr const Form& form() const { return forms[static_cast<std::size_t>(shape)][turns]; }
    constexpr int left() const { return box.x + form().first.x; }
    constexpr int right() const { return box.x + form().last.x; }
    constexpr int top() const { return box.y + form().first.y; }
    constexpr int bottom() const { return box.y + form().last.y; }

    /// Its cells in one row of the well. The piece lies between the walls.
    constexpr Row rowAt(int y) const
    {
        return y < top() || y > bottom() ? 0 : form().rows[y - top()] << left();
    }

    constexpr std::array<Cell, 4> cells() const
    {
        std::array<Cell, 4> placed = form().cells;
        for (Cell& cell : placed)
            cell = cell + box;
        return placed;
    }

    /// Whether it has the same cells in the same columns, however it was turned to get there.
    constexpr bool isInLineWith(const Piece& other) const
    {
        return shape == other.shape && left() == other.left() && form().rows == other.form().rows;
    }

    [[nodiscard]] constexpr Piece moved(Cell by) const { return {shape, turns, box + by}; }

    friend constexpr bool operator==(const Piece&, const Piece&) = default;
};

} // namespace quarters::tetris
