#include "editor/widgets/Parts.h"

#include "editor/text/Translated.h"

#include <QKeyEvent>
#include <QLayout>
#include <QScrollArea>

#include <algorithm>

namespace quarters {

namespace {

class FormInputFilter final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*input*/, QEvent* event) override
    {
        bool passOn = event->type() == QEvent::Wheel;
        if (event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            // A line edit would otherwise keep Ctrl+Z for its own text, and Ctrl+E for moving in it.
            const bool isLetter = key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z;
            passOn = isLetter && key->modifiers().testFlag(Qt::ControlModifier)
                && !key->modifiers().testFlag(Qt::AltModifier) && !key->matches(QKeySequence::Copy)
                && !key->matches(QKeySequence::Cut) && !key->matches(QKeySequence::Paste)
                && !key->matches(QKeySequence::SelectAll);
        }
        if (passOn)
            event->ignore();
        return passOn;
    }
};

void collectTabStops(QLayoutItem* item, QWidgetList& stops)
{
    QWidget* widget = item->widget();
    if (const auto* area = qobject_cast<QScrollArea*>(widget))
        widget = area->widget();
    if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
        stops << widget;
    } else if (const QLayout* layout = widget != nullptr ? widget->layout() : item->layout()) {
        for (int i = 0; i < layout->count(); ++i)
            collectTabStops(layout->itemAt(i), stops);
    }
}

} // namespace

QLabel* makeRemark(TextRole role)
{
    QLabel* remark = makeLabel({}, role);
    remark->setWordWrap(true);
    return remark;
}

void setRemark(QLabel* remark, const QString& text, bool isProblem)
{
    remark->setForegroundRole(isProblem ? QPalette::BrightText : QPalette::PlaceholderText);
    remark->setText(text);
}

QString messagesOf(const Problems& problems)
{
    constexpr std::size_t shown = 3;
    QStringList lines;
    for (std::size_t i = 0; i < std::min(problems.size(), shown); ++i)
        lines << translated(problems[i].message);
    return lines.join(u'\n') + (problems.size() > shown ? QStringLiteral(" …") : QString());
}

QAction* addToolAction(QWidget* owner, const QString& name, Glyph glyph, const QString& title,
                       const QKeySequence& key)
{
    auto* action = new QAction(iconOf(glyph), title, owner);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!key.isEmpty())
        action->setToolTip(QStringLiteral("%1 (%2)").arg(title, key.toString(QKeySequence::NativeText)));
    owner->addAction(action);
    return action;
}

QToolButton* toolButtonFor(QAction* action, QWidget* parent)
{
    auto* button = new QToolButton(parent);
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setAccessibleName(action->iconText());
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

void makeFormInput(QWidget* input)
{
    input->setFocusPolicy(Qt::StrongFocus);
    input->installEventFilter(new FormInputFilter(input));
}

bool announcesCommand(const QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<const QKeyEvent*>(event);
    return key->modifiers().testFlag(Qt::ControlModifier)
        || (key->key() >= Qt::Key_F1 && key->key() <= Qt::Key_F12);
}

void orderTabsByLayout(QWidget* widget)
{
    QWidgetList stops;
    collectTabStops(widget->layout(), stops);
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops[i - 1], stops[i]);
}

} // namespace quarters
