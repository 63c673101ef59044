// The colours of a game's roles, which the editor is handed because a QPalette has none.
#pragma once

#include "gamecore/game/Color.h"

#include <QColor>

#include <functional>

namespace quarters {

/// Asked at each painting, so it follows the theme.
using GameColors = std::function<QColor(Color)>;

} // namespace quarters
