// Turns the parts of a frame that are not on its board into stamps.
#pragma once

#include "app/ui/render/Art.h"

#include <vector>

namespace quarters {

/// The height of the readouts' row above a frame, in the window's pixels at a zoom of 1.
inline constexpr int readoutRowHeight = 54;

/// Gives the signs, things, loose tiles, sprites and outlines.
std::vector<Stamp> figureStamps(const Frame& frame, const Projection& projection, Art& art);
/// Labels that would touch the `covered` area are left out, because half a word can be misread. So are
/// those too small to read.
std::vector<Stamp> labelStamps(const Frame& frame, const Projection& projection, const QRect& covered,
                               bool showsCountIn, Art& art);
/// Stacks the readouts in the frame's readout area, or else puts them in a row above it, within `width`
/// device pixels. A stack moves clear of the `covered` area if there is room. Readouts that still touch it
/// are left out.
std::vector<Stamp> readoutStamps(const Frame& frame, const Projection& projection, int width,
                                 const QRect& covered, Art& art);

} // namespace quarters
