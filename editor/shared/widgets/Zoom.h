// How large the interface is drawn. Qt scales it for the screen, and this scales it for the size of the
// window.
#pragma once

#include <QMargins>
#include <QSize>

namespace quarters {

/// 1 in a window of ordinary size.
qreal zoom();

/// Changes the application's font. The widgets that exist keep their proportions: their own fonts, size
/// limits, icons, row heights, margins and spacing change by the same ratio.
void setZoom(qreal factor);

/// Converts pixels at a zoom of 1 to the present zoom. A length that comes from a font is zoomed already.
int zoomed(int pixels);
QSize zoomed(QSize size);
QMargins zoomed(QMargins margins);

} // namespace quarters
