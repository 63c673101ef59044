#include "editor/widgets/Ink.h"

namespace quarters::ink {

QColor accent(const QPalette& palette)
{
    return palette.color(QPalette::Active, QPalette::Highlight);
}

QColor muted(const QPalette& palette)
{
    return palette.color(QPalette::Active, QPalette::PlaceholderText);
}

QColor problem(const QPalette& palette)
{
    return palette.color(QPalette::Active, QPalette::BrightText);
}

QColor faded(QColor color, double share)
{
    color.setAlpha(qRound(color.alpha() * share));
    return color;
}

} // namespace quarters::ink
