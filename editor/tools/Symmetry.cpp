#include "editor/tools/Symmetry.h"

#include "editor/tools/Reshaping.h"

#include <algorithm>

namespace quarters {

Cells Symmetry::imagesOf(Cell cell, int width, int height) const
{
    Cells cells;
    for (const StartCell& image : imagesOf(StartCell{cell}, width, height))
        cells.push_back(image.cell);
    return cells;
}

Starts Symmetry::imagesOf(const StartCell& start, int width, int height) const
{
    std::vector images{start};
    const auto add = [&](bool wanted, const StartCell& image) {
        if (wanted && std::ranges::find(images, image.cell, &StartCell::cell) == images.end())
            images.push_back(image);
    };
    const Cell size{width, height};
    const StartCell across = reshaped(start, Reshape::FlipSides, size);
    add(turns(), reshaped(across, Reshape::FlipTop, size));
    add(flipsSides(), across);
    add(flipsTop(), reshaped(start, Reshape::FlipTop, size));
    return images;
}

} // namespace quarters
