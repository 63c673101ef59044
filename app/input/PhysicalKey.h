// Keys by their place on the keyboard, so that WASD is the same four keys in every layout, and a
// key pressed as "1" is not released as "!".
#pragma once

#include <QKeyEvent>
#include <QString>

namespace quarters {

/// Named after what a US keyboard has in that place.
using PhysicalKey = Qt::Key;

/// Falls back on the key's meaning where the platform gives no scan code that we know.
PhysicalKey physicalKeyOf(const QKeyEvent& event);

/// What to print on a key cap.
QString keyLabel(PhysicalKey key);

} // namespace quarters
