// Small widgets and habits that the editor's panels share.
#pragma once

#include "editor/widgets/Icons.h"
#include "editor/widgets/Widgets.h"
#include "gamecore/base/Problem.h"

#include <QAction>
#include <QToolButton>

namespace quarters {

/// An empty label that wraps its lines.
QLabel* makeRemark(TextRole role);
/// Turns a muted remark into a problem, and back.
void setRemark(QLabel* remark, const QString& text, bool isProblem);

/// The first few messages, one a line.
QString messagesOf(const Problems& problems);

/// An action whose key works while the focus is inside the owner. Its tooltip names the key.
QAction* addToolAction(QWidget* owner, const QString& name, Glyph glyph, const QString& title,
                       const QKeySequence& key = {});

/// A flat button that has the action's name and can be reached with Tab.
QToolButton* toolButtonFor(QAction* action, QWidget* parent);

/// Leaves the mouse wheel to the scrolling pane, and shortcuts such as undo to the window.
void makeFormInput(QWidget* input);

/// A shortcut such as Save may follow this event, so what is half typed has to count now.
bool announcesCommand(const QEvent* event);

/// Puts everything inside the widget in the tab order in which it is laid out.
void orderTabsByLayout(QWidget* widget);

} // namespace quarters
