// The squares on which a look is drawn, by mouse or by keyboard. It has an undo history of its own.
#pragma once

#include "gamecore/rules/CellGrid.h"

#include <QWidget>

namespace quarters {

class PixelGrid : public QWidget {
    Q_OBJECT

public:
    PixelGrid(CellGrid pixels, const QColor& ink);

    const CellGrid& pixels() const { return m_pixels; }
    /// While it is on, each pixel is also drawn on the other side.
    void setMirrored(bool isMirrored) { m_isMirrored = isMirrored; }
    void clear();
    void undo();

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Cell cellAt(QPointF point) const;
    void beginStroke(bool lights);
    void drawAtCursor();
    void showChange();

    CellGrid m_pixels;
    QColor m_ink;
    std::vector<CellGrid> m_earlier;
    Cell m_cursor;
    bool m_lights = true; ///< Whether the stroke lights pixels or puts them out.
    bool m_isMirrored = false;
};

} // namespace quarters
