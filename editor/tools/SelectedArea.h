// The selected area of a drawing's strong layers. Once moved, turned or pasted, its contents float: what they
// cover comes back when they move on.
#pragma once

#include "editor/tools/Placer.h"
#include "editor/tools/Reshaping.h"

namespace quarters {

/// Each function must be given the drawing as the previous call left it.
class SelectedArea {
public:
    /// The layering outlives the selection.
    explicit SelectedArea(const Layering& layering) : m_layering(layering) {}

    bool isEmpty() const { return m_area.isEmpty(); }
    /// It may reach beyond the drawing.
    const QRect& area() const { return m_area; }

    /// Contents that were floating become part of the drawing.
    void select(const QRect& area);
    Clip contents(const LayeredDrawing& drawing) const;

    void moveTo(LayeredDrawing& drawing, Cell topLeft);
    /// Flips or turns the contents about their middle.
    void reshape(LayeredDrawing& drawing, Reshape how);
    void erase(LayeredDrawing& drawing);
    /// Selects what is pasted. Its things go into the layers into which they would be painted.
    void paste(LayeredDrawing& drawing, Clip contents, Cell topLeft);

private:
    struct Floating {
        Placer under;
        Clip contents;
        /// Where its starts stand in the drawing's list, so that they keep their seats.
        std::vector<std::size_t> seats;
    };

    Floating& lift(const LayeredDrawing& drawing);
    void layDown(LayeredDrawing& drawing, const Floating& floating) const;

    const Layering& m_layering;
    QRect m_area;
    std::optional<Floating> m_floating;
};

} // namespace quarters
