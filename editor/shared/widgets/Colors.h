// Shades of a colour. The colours themselves come from the palette, so that they suit every theme.
#pragma once

#include <QColor>

namespace quarters {

/// From clear at 0 to opaque at 255.
inline QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

/// From `from` at 0 to `to` at 1.
inline QColor blend(const QColor& from, const QColor& to, float amount)
{
    const auto part = [amount](float a, float b) { return a + (b - a) * amount; };
    return QColor::fromRgbF(part(from.redF(), to.redF()), part(from.greenF(), to.greenF()),
                            part(from.blueF(), to.blueF()));
}

} // namespace quarters
