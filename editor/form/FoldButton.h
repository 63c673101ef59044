// The title of a group of rules, which opens and folds the group. While folded, it tells of the changes and
// problems that it hides.
#pragma once

#include "editor/form/FormRow.h"

#include <QAbstractButton>

namespace quarters {

class FoldButton : public QAbstractButton {
    Q_OBJECT

public:
    /// It is checked while its group is open.
    explicit FoldButton(const QString& title);

    void setMark(FormRow::Mark mark);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    FormRow::Mark m_mark = FormRow::Mark::None;
};

} // namespace quarters
