#include "editor/tools/Symmetry.h"

#include "editor/tools/Reshaping.h"

#include <algorithm>

namespace quarters {

Cells Symmetry::imagesOf(Cell cell, int width, int height) const
{
    Cells cells;
    for (const Start& image : imagesOf(Start{cell}, width, height))
        cells.push_back(image.cell);
    return cells;
}

std::vector<Start> Symmetry::imagesOf(const Start& start, int width, int height) const
{
    std::vector images{start};
    const auto add = [&](bool wanted, const Start& image) {
        if (wanted && std::ranges::find(images, image.cell, &Start::cell) == images.end())
            images.push_back(image);
    };
    const Cell size{width, height};
    const Start across = reshaped(start, Reshape::FlipSides, size);
    add(turns(), reshaped(across, Reshape::FlipTop, size));
    add(flipsSides(), across);
    add(flipsTop(), reshaped(start, Reshape::FlipTop, size));
    return images;
}

} // namespace quarters
