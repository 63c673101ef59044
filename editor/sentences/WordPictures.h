// The pictures in sentences: one for each word of the language, and those of the kinds.
#pragma once

#include "editor/art/GameArt.h"
#include "gamecore/logic/Wording.h"

#include <functional>

namespace quarters {

/// Gives a square of that many pixels. It is asked at each painting, so it follows the theme and the kinds.
using SquarePicture = std::function<QImage(int pixels)>;

/// The key is one that wordKeyOf() gives. The colour tells triggers, conditions and actions apart.
SquarePicture pictureOfWord(const GameArt& art, logic::Part part, const std::string& key);
/// With no name there is no picture.
SquarePicture pictureOfKind(const GameArt& art, const RulesDocument& document, const std::string& name);

void paintSquare(QPainter& painter, const QRect& square, const SquarePicture& picture);

} // namespace quarters
