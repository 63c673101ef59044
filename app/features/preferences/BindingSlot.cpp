#include "app/features/preferences/BindingSlot.h"

#include <QKeyEvent>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace quarters {

BindingSlot::BindingSlot(QString prompt) : m_prompt(std::move(prompt))
{
    setCheckable(true); // Down while it waits.
    setAutoDefault(true);
    setFixedWidth(std::max(116, fontMetrics().horizontalAdvance(m_prompt) + 20));
    connect(this, &QPushButton::toggled, this, &BindingSlot::showText);
}

void BindingSlot::setContent(Content content)
{
    m_content = std::move(content);
    setToolTip(m_content.fullName);
    showText();
}

void BindingSlot::showText()
{
    QString shown = m_content.label.isEmpty() ? QStringLiteral("–") : m_content.label;
    shown.replace(u'&', QStringLiteral("&&"));
    QString spoken = m_content.fullName.isEmpty() ? m_content.label : m_content.fullName;
    if (!m_content.warning.isEmpty()) {
        shown.prepend(u"⚠ ");
        spoken += ". " + m_content.warning;
    }
    setText(isChecked() ? m_prompt : shown);
    setAccessibleDescription(isChecked() ? m_prompt : spoken);
}

bool BindingSlot::event(QEvent* event)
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

bool BindingSlot::takeKey(const QKeyEvent& press)
{
    const int key = press.key();
    if (key == Qt::Key_Tab || key == Qt::Key_Backtab)
        return false;
    if (isChecked()) {
        if (!press.isAutoRepeat())
            key == Qt::Key_Escape ? setChecked(false) : offerKey(press);
        return true;
    }
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        moveFocusInColumn(key == Qt::Key_Down);
        return true;
    }
    // A gamepad's Y arrives as F2.
    const bool clears
        = key == Qt::Key_Delete || key == Qt::Key_Backspace || (key == Qt::Key_F2 && !press.spontaneous());
    if (clears && !press.isAutoRepeat())
        emit cleared();
    // A newly chosen Enter that is held on must not ask for a key again.
    return clears || (press.isAutoRepeat() && (key == Qt::Key_Return || key == Qt::Key_Enter));
}

/// It goes by the tab order, since only then does a scroll area follow the focus.
void BindingSlot::moveFocusInColumn(bool isDown)
{
    focusNextPrevChild(isDown);
    if (auto* next = qobject_cast<BindingSlot*>(window()->focusWidget()); next != nullptr && next->x() != x())
        next->focusNextPrevChild(isDown);
}

void BindingSlot::paintEvent(QPaintEvent* /*event*/)
{
    QStyleOptionButton option;
    initStyleOption(&option);
    if (!m_content.warning.isEmpty() && !isChecked()) {
        for (const auto role : {QPalette::ButtonText, QPalette::Mid})
            option.palette.setBrush(role, palette().brightText());
    } else if (m_content.label.isEmpty() && !isChecked()) {
        option.palette.setBrush(QPalette::ButtonText, palette().placeholderText());
        option.palette.setBrush(QPalette::Button, palette().alternateBase());
    }
    QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
}

} // namespace quarters
