// A row or a column of buttons of which one is down. Tab stops at that one, and arrows choose.
#pragma once

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>

namespace quarters {

class Choices : public QWidget {
    Q_OBJECT

public:
    Choices(QBoxLayout::Direction direction, const QString& accessibleName);

    QPushButton* add(const QString& text, const QString& objectName);
    /// Emits chosen() if it is a change.
    void choose(int index) { m_group.button(index)->setChecked(true); }
    void focusChosen() { m_group.checkedButton()->setFocus(); }

signals:
    void chosen(int index);

private:
    QButtonGroup m_group;
};

} // namespace quarters
