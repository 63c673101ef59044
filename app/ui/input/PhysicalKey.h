// Keys by their place on the keyboard, so that WASD is the same four keys in every layout, a key
// pressed as "1" is not released as "!", and Num Lock changes nothing.
#pragma once

#include <QKeyEvent>
#include <QString>

#include <map>
#include <optional>

namespace quarters {

struct PhysicalKey {
    /// Tells apart the keys that have the same cap. A binding to `Either` answers to all of them.
    enum class Twin : std::uint8_t { Either, Main, Keypad, Left, Right };

    constexpr PhysicalKey(Qt::Key printed, Twin which = Twin::Either) : cap(printed), twin(which) {}

    /// Whether one press can work both.
    bool overlaps(const PhysicalKey& other) const
    {
        return cap == other.cap && (twin == other.twin || twin == Twin::Either || other.twin == Twin::Either);
    }
    friend bool operator==(const PhysicalKey&, const PhysicalKey&) = default;

    Qt::Key cap; ///< What a US keyboard has in that place.
    Twin twin;
};

/// What X11 and Wayland add to the kernel's scan codes.
inline constexpr int xkbOffset = 8;

/// As Windows and the Linux kernel count. 0 where the platform gives none that we know.
int scanCodeOf(const QKeyEvent& event);
/// The keys whose meaning depends on the layout, by scan code.
const std::map<int, Qt::Key>& typingKeys();
/// Nothing for the keys that only their meaning identifies, such as F5.
std::optional<PhysicalKey> keyWithScanCode(int scanCode);
PhysicalKey physicalKeyOf(const QKeyEvent& event);

/// Whether the first key, of the keypad, can also stand for the second, as its 4 does for Left.
bool alsoMeans(PhysicalKey pressed, PhysicalKey bound);
/// Roughly, in keys from the keyboard's left edge.
int distanceFromLeft(PhysicalKey key);

/// For keys that stand for a word, such as P for pause: the letter that was typed or, in a layout
/// without Latin letters, the one that a US keyboard has there.
Qt::Key shortcutKeyOf(const QKeyEvent& event);

/// What a US keyboard prints on the key cap. KeyNames knows the player's own layout.
QString keyLabel(PhysicalKey key);

/// Qt's name for its cap after that of its twin, such as "A", "Comma" or "Keypad4". Empty if it has none.
QString storedNameOf(PhysicalKey key);
/// In any letter case. Key_unknown if there is none of that name.
PhysicalKey keyStoredAs(const QString& name);

} // namespace quarters
