// The selected area of a drawing. Once moved, turned or pasted, its contents float: what they cover comes
// back when they move on.
#pragma once

#include "editor/tools/Reshaping.h"

namespace quarters {

/// Each function must be given the drawing as the previous call left it.
class SelectedArea {
public:
    bool isEmpty() const { return m_area.isEmpty(); }
    /// It may reach beyond the drawing.
    const QRect& area() const { return m_area; }

    /// Contents that were floating become part of the drawing.
    void select(const QRect& area);
    Drawing contents(const Drawing& drawing) const;

    void moveTo(Drawing& drawing, Cell topLeft);
    /// Flips or turns the contents about their middle.
    void reshape(Drawing& drawing, Reshape how);
    void erase(Drawing& drawing);
    /// Selects what is pasted.
    void paste(Drawing& drawing, Drawing contents, Cell topLeft);

private:
    struct Floating {
        Drawing under;
        Drawing contents;
        /// Where its starts stand in the drawing's list, so that they keep their seats.
        std::vector<std::size_t> seats;
    };

    void lift(const Drawing& drawing);
    void layDown(Drawing& drawing) const;

    QRect m_area;
    std::optional<Floating> m_floating;
};

} // namespace quarters
