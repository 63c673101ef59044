// Shades of a colour. The colours themselves come from the palette, so that they suit every theme.
#pragma once

#include <QColor>

namespace quarters {

/// An alpha of 0 is transparent, and 255 is opaque.
inline QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

/// An amount of 0 gives `from`, and 1 gives `to`.
inline QColor blend(const QColor& from, const QColor& to, float amount)
{
    const auto part = [amount](float a, float b) { return a + (b - a) * amount; };
    return QColor::fromRgbF(part(from.redF(), to.redF()), part(from.greenF(), to.greenF()),
                            part(from.blueF(), to.blueF()));
}

} // namespace quarters
