// How a field of a form shares the wheel and the keyboard with the window around it.
#pragma once

#include <QWidget>

namespace quarters {

/// Leaves the mouse wheel to the scrolling pane, and shortcuts such as undo to the window.
void makeFormInput(QWidget* input);

/// Whether a shortcut such as Save may follow this event. If so, a half-typed value must be committed now.
bool announcesCommand(const QEvent* event);

} // namespace quarters
