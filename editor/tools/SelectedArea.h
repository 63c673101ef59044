// The selected area of a drawing. Once moved, turned or pasted, its contents float: what they cover comes
// back when they move on.
#pragma once

#include "editor/tools/Reshaping.h"

namespace quarters {

/// Each function is given the drawing as the one before left it.
class SelectedArea {
public:
    bool isEmpty() const { return m_area.isEmpty(); }
    /// It may reach beyond the drawing.
    const QRect& area() const { return m_area; }

    /// What floated stays where it is.
    void select(const QRect& area);
    Drawing contents(const Drawing& drawing) const;

    void moveTo(Drawing& drawing, Cell topLeft);
    /// About its middle.
    void reshape(Drawing& drawing, Reshape how);
    void erase(Drawing& drawing);
    /// Selects what is pasted.
    void paste(Drawing& drawing, Drawing contents, Cell topLeft);

private:
    struct Floating {
        Drawing under;
        Drawing contents;
        std::vector<std::size_t> seats; ///< Of its starts, which keep their places in the list.
    };

    void lift(const Drawing& drawing);
    void layDown(Drawing& drawing) const;

    QRect m_area;
    std::optional<Floating> m_floating;
};

} // namespace quarters
