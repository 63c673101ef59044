// Asks for an arena's new size, and for the edge, corner or centre at which the drawing stays.
#pragma once

#include "gamecore/levels/Drawing.h"

#include <QButtonGroup>
#include <QDialog>
#include <QSpinBox>

namespace quarters {

class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    ResizeDialog(QSize size, const SizeRange& range, Anchor anchor, QWidget* parent);

    /// The new arena, in the cells of the old one.
    QRect area() const;

private:
    QLayout* createAnchors(Anchor anchor);

    QSize m_oldSize;
    QSpinBox* m_width = new QSpinBox;
    QSpinBox* m_height = new QSpinBox;
    QButtonGroup m_anchors;
};

} // namespace quarters
