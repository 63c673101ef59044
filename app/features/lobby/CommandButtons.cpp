#include "app/features/lobby/CommandButtons.h"

#include "editor/shared/widgets/Widgets.h"

#include <QPushButton>

namespace quarters {

QBoxLayout* makeCommandButtons(const QList<QAction*>& commands)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (QAction* action : commands) {
        QPushButton* button = withName(action->objectName(), makeButton(action->iconText()));
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        QObject::connect(action, &QAction::visibleChanged, button,
                         [=] { button->setVisible(action->isVisible()); });
        if (!action->isVisible())
            button->hide();
        row->addWidget(button);
    }
    return row;
}

} // namespace quarters
