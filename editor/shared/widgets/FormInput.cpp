#include "editor/shared/widgets/FormInput.h"

#include <QKeyEvent>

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

} // namespace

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

} // namespace quarters
