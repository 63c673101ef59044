// Keys by their place on the keyboard, so that WASD is the same four keys in every layout, and a
// key pressed as "1" is not released as "!".
#pragma once

#include <QKeyEvent>
#include <QString>

#include <map>

namespace quarters {

/// Named after what a US keyboard has in that place.
using PhysicalKey = Qt::Key;

/// What X11 and Wayland add to the kernel's scan codes.
inline constexpr int xkbOffset = 8;

/// The keys whose meaning depends on the layout, by scan code as Windows and the Linux kernel count.
const std::map<int, PhysicalKey>& typingKeys();

/// Falls back on the key's meaning where the platform gives no scan code that we know.
PhysicalKey physicalKeyOf(const QKeyEvent& event);

/// For keys that stand for a word, such as P for pause: the letter that was typed or, in a layout
/// without Latin letters, the one that a US keyboard has there.
Qt::Key shortcutKeyOf(const QKeyEvent& event);

/// What a US keyboard prints on the key cap. KeyNames knows the player's own layout.
QString keyLabel(PhysicalKey key);

/// Qt's name for it, such as "Left", "A" or "Comma". Empty if it has none.
QString storedNameOf(PhysicalKey key);
/// In any letter case. Key_unknown if there is none of that name.
PhysicalKey keyStoredAs(const QString& name);

} // namespace quarters
