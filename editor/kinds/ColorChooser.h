// A row of swatches for the chosen kind's colour. The arrow keys move along it.
#pragma once

#include "editor/art/GameArt.h"
#include "editor/kinds/ChosenKind.h"

namespace quarters {

class ColorChooser : public QWidget {
    Q_OBJECT

public:
    ColorChooser(ChosenKind& kind, const GameArt& art);
};

} // namespace quarters
