// A list in the column beside the canvas. It asks for no more height than its rows need.
#pragma once

#include "editor/shared/widgets/Zoom.h"

#include <QListWidget>

namespace quarters {

class SideList : public QListWidget {
public:
    SideList()
    {
        setFrameShape(QFrame::NoFrame);
        setIconSize(zoomed(QSize(22, 22)));
        setUniformItemSizes(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
        connect(model(), &QAbstractItemModel::rowsInserted, this, &QWidget::updateGeometry);
        connect(model(), &QAbstractItemModel::rowsRemoved, this, &QWidget::updateGeometry);
    }

    QSize sizeHint() const override { return sizeOfRows(count()); }
    QSize minimumSizeHint() const override { return sizeOfRows(std::min(count(), 3)); }

private:
    QSize sizeOfRows(int rows) const { return {0, rows * sizeHintForRow(0) + 2 * frameWidth()}; }
};

} // namespace quarters
