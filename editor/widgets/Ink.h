// The editor's colours, all derived from the palette, so that they suit every theme.
#pragma once

#include <QColor>
#include <QPalette>

namespace quarters::ink {

QColor accent(const QPalette& palette);
QColor muted(const QPalette& palette);
QColor problem(const QPalette& palette);

/// The colour with that share of its opacity.
QColor faded(QColor color, double share);

} // namespace quarters::ink
