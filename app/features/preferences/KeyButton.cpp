#include "app/features/preferences/KeyButton.h"

#include "app/ui/input/KeyBindings.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace quarters {

KeyButton::KeyButton()
{
    setCheckable(true); // Down while it waits for a key.
    setAutoDefault(true);
    setFixedWidth(std::max(116, fontMetrics().horizontalAdvance(tr("Press a key")) + 20));
    connect(this, &QPushButton::toggled, this, &KeyButton::showText);
}

void KeyButton::showKey(const QString& name, bool isInConflict)
{
    m_name = name;
    m_isInConflict = isInConflict;
    setAccessibleDescription(name);
    showText();
}

void KeyButton::showText()
{
    QString name = m_name.isEmpty() ? QStringLiteral("–") : m_name;
    name.replace(u'&', QStringLiteral("&&"));
    if (m_isInConflict)
        name.prepend(u"⚠ ");
    setText(isChecked() ? tr("Press a key") : name);
}

bool KeyButton::event(QEvent* event)
{
    const bool isTaken = (event->type() == QEvent::ShortcutOverride && isChecked())
        || (event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent*>(event)));
    if (isTaken) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut)
        setChecked(false);
    return QPushButton::event(event);
}

bool KeyButton::takeKey(const QKeyEvent& press)
{
    const int key = press.key();
    if (key == Qt::Key_Tab || key == Qt::Key_Backtab)
        return false;
    if (!isChecked()) {
        const bool clears = key == Qt::Key_Delete || key == Qt::Key_Backspace;
        if (clears && !press.isAutoRepeat())
            emit cleared();
        // A newly chosen Enter that is held on must not ask for a key again.
        return clears || (press.isAutoRepeat() && (key == Qt::Key_Return || key == Qt::Key_Enter));
    }
    // Keys that are not spontaneous stand for a gamepad's buttons.
    const bool isChoice = canBeBound(physicalKeyOf(press)) && press.spontaneous();
    if (!press.isAutoRepeat() && (isChoice || key == Qt::Key_Escape)) {
        setChecked(false);
        if (isChoice)
            emit keyChosen(physicalKeyOf(press));
    }
    return true;
}

void KeyButton::paintEvent(QPaintEvent* /*event*/)
{
    QStyleOptionButton option;
    initStyleOption(&option);
    if (m_isInConflict && !isChecked()) {
        for (const auto role : {QPalette::ButtonText, QPalette::Mid})
            option.palette.setBrush(role, palette().brightText());
    } else if (m_name.isEmpty() && !isChecked()) {
        option.palette.setBrush(QPalette::ButtonText, palette().placeholderText());
        option.palette.setBrush(QPalette::Button, palette().alternateBase());
    }
    QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
}

} // namespace quarters
