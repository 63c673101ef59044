#include "app/features/preferences/Choices.h"

namespace quarters {

Choices::Choices(QBoxLayout::Direction direction, const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    auto* line = new QBoxLayout(direction, this);
    line->setContentsMargins({});
    line->setSpacing(6);
    connect(&m_group, &QButtonGroup::idToggled, this, [this](int index, bool isDown) {
        QAbstractButton* button = m_group.button(index);
        button->setFocusPolicy(isDown ? Qt::StrongFocus : Qt::ClickFocus);
        if (isDown)
            emit chosen(index);
    });
}

QPushButton* Choices::add(const QString& text, const QString& objectName)
{
    auto* button = new QPushButton(QString(text).replace(u'&', QStringLiteral("&&")));
    button->setObjectName(objectName);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    button->setFocusPolicy(Qt::ClickFocus);
    m_group.addButton(button, static_cast<int>(m_group.buttons().size()));
    layout()->addWidget(button);
    return button;
}

} // namespace quarters
