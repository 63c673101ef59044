// The two ways to give a kind its picture: from the gallery, or pixel by pixel. Each waits for its answer,
// and gives nothing if the user cancels.
#pragma once

#include "editor/art/GameArt.h"

namespace quarters {

/// Gives the key of one of the field's choices. The gallery shows each picture in that colour, or in its own.
std::optional<std::string> choosePicture(QWidget* parent, const Rule& field, const GameArt& art,
                                         Picture present, std::optional<Color> color);

/// It starts from the present look, on a square of that many pixels.
std::optional<CellGrid> drawOwnPicture(QWidget* parent, const GameArt& art, const ThingLook& present,
                                       int side);

} // namespace quarters
