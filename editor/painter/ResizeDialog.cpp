#include "editor/painter/ResizeDialog.h"

#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QFormLayout>

namespace quarters {

ResizeDialog::ResizeDialog(QSize size, const SizeRange& range, Anchor anchor, QWidget* parent)
    : QDialog(parent)
    , m_oldSize(size)
{
    setObjectName("resizeDialog");
    setWindowTitle(tr("Resize the arena"));
    withName("newWidth", m_width)->setRange(range.least.x, range.most.x);
    withName("newHeight", m_height)->setRange(range.least.y, range.most.y);
    m_width->setValue(size.width());
    m_height->setValue(size.height());

    auto* form = new QFormLayout;
    form->addRow(tr("&Width"), m_width);
    form->addRow(tr("&Height"), m_height);
    form->addRow(tr("The drawing stays at"), createAnchors(anchor));
    layOutColumn(this, 14, {form, makeDialogButtons(*this, tr("Resize"))}, {16, 16, 16, 16})
        ->setSizeConstraint(QLayout::SetFixedSize);
    orderTabsByLayout(this);
    for (QAbstractButton* button :
         m_anchors.buttons()) // Tab stops at the chosen one, and arrows go on from there.
        button->setFocusPolicy(button->isChecked() ? Qt::StrongFocus : Qt::ClickFocus);
    m_width->setFocus(Qt::TabFocusReason);
    m_width->selectAll();
}

QLayout* ResizeDialog::createAnchors(Anchor anchor)
{
    const std::array names{tr("Top left"),    tr("Top"),    tr("Top right"),
                           tr("Left"),        tr("Centre"), tr("Right"),
                           tr("Bottom left"), tr("Bottom"), tr("Bottom right")};
    const QString arrows = QStringLiteral("↖↑↗←•→↙↓↘");
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    grid->setAlignment(Qt::AlignLeft);
    for (int place = 0; place < std::ssize(names); ++place) {
        auto* button = withName(QString("anchor%1").arg(place), new QToolButton);
        button->setCheckable(true);
        button->setText(arrows.at(place));
        button->setFixedSize(zoomed(QSize(32, 32)));
        button->setAccessibleName(names[place]);
        button->setToolTip(names[place]);
        m_anchors.addButton(button, place);
        grid->addWidget(button, place / 3, place % 3);
    }
    m_anchors.button(anchor == Anchor::Bottom ? 7 : 4)->setChecked(true);
    return grid;
}

QRect ResizeDialog::area() const
{
    const QSize size(m_width->value(), m_height->value());
    const QSize lost = m_oldSize - size;
    const int place = m_anchors.checkedId();
    return {QPoint(lost.width() * (place % 3) / 2, lost.height() * (place / 3) / 2), size};
}

} // namespace quarters
