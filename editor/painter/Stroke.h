// What one press, drag and release of a painting tool makes of a drawing.
#pragma once

#include "gamecore/rules/Rule.h"

namespace quarters {

enum class Tool : std::uint8_t { Pencil, Eraser, Line, Rectangle, Fill };

struct Symmetry {
    bool leftRight = false;
    bool topBottom = false;
    bool halfTurn = false;

    /// The cell first, then its images in a grid of that size, each once.
    Cells imagesOf(Cell cell, int width, int height) const;
};

struct Brush {
    Tool tool = Tool::Pencil;
    Symmetry symmetry;
    bool erases = false; ///< With any tool.
    bool solid = false;  ///< Fills a rectangle in.
};

/// Every cell from one to the other, each touching the one before.
Cells lineBetween(Cell from, Cell to);

class Stroke {
public:
    /// On the rule's value among these. The rule is a cell grid or cells.
    Stroke(const Rule& rule, const RuleValues& values, Brush brush, Cell from);

    /// The rule's value once the stroke has reached that cell, which may lie outside the arena.
    RuleValue moveTo(Cell cell);
    /// The rule's value as it was before.
    const RuleValue& before() const { return m_before; }

private:
    void paint(const Cells& cells);
    Cells rectangleTo(Cell corner) const;
    Cells regionAround(Cell start) const;
    Cells placedAt(Cell cell);
    Cell inside(Cell cell) const;

    const Rule& m_rule;
    Brush m_brush;
    RuleValue m_before;
    CellGrid m_untouched;
    CellGrid m_drawing;
    Cell m_from;
    Cell m_last;
};

} // namespace quarters
