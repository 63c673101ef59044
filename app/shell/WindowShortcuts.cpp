#include "app/shell/WindowShortcuts.h"

#include "app/ui/input/PhysicalKey.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>

#include <algorithm>

namespace quarters {

WindowShortcuts::WindowShortcuts(QWidget& window) : QObject(&window), m_window(window)
{
    window.installEventFilter(this);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* focused) {
        if (qobject_cast<QLineEdit*>(focused) != nullptr && focused->window() == &m_window)
            focused->installEventFilter(this);
    });
}

bool WindowShortcuts::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    auto& key = *static_cast<QKeyEvent*>(event);
    const QList<QAction*> actions = m_window.actions();
    const auto found
        = std::ranges::find(actions, QKeySequence(key.modifiers() | shortcutKeyOf(key)), &QAction::shortcut);
    if (found == actions.end())
        return false;
    if (watched != &m_window) { // A text field would keep Ctrl+E for moving to its end.
        key.ignore();
        return true;
    }
    // With no Latin layout to fall back on, Qt finds no shortcut for Ctrl and a Cyrillic letter.
    if (shortcutKeyOf(key) == key.key() || key.isAutoRepeat())
        return false;
    key.accept();
    QTimer::singleShot(0, *found, &QAction::trigger);
    return true;
}

} // namespace quarters
