// Turns the parts of a frame that are not on its board into stamps.
#pragma once

#include "app/ui/render/Art.h"

#include <vector>

namespace quarters {

/// The height of the readouts' row above a frame, in the window's pixels.
inline constexpr int readoutRowHeight = 54;

/// Signs, loose tiles, sprites and outlines.
std::vector<Stamp> figureStamps(const Frame& frame, const Projection& projection, Art& art);
/// Those that would touch the `covered` area are left out, since half a word reads as another.
std::vector<Stamp> labelStamps(const Frame& frame, const Projection& projection, const QRect& covered,
                               Art& art);
/// Stacked in the frame's readout area, or else in a row above it, within `width` device pixels. A stack
/// steps aside from the `covered` area if there is room. What would still touch it is left out.
std::vector<Stamp> readoutStamps(const Frame& frame, const Projection& projection, int width,
                                 const QRect& covered, Art& art);

} // namespace quarters
