// Shows a drawing, and turns the mouse and the keyboard into strokes on it.
#pragma once

#include "editor/painter/CanvasPicture.h"

namespace quarters {

class GridCanvas : public GridView {
    Q_OBJECT

public:
    GridCanvas(DrawingEditor& editor, const GameArt& art);

    DrawingEditor& editor() const { return m_editor; }
    /// The cursor's cell or, while the cursor is hidden, the corner at which the drawing is anchored.
    Cell placeToPaste() const;
    void setMarks(GameMarks marks);

signals:
    void cursorMoved(quarters::Cell cell);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    bool isStroking() const { return m_editor.stroke() != nullptr; }
    void moveCursor(Cell cell);
    void stepCursor(Cell direction, Qt::KeyboardModifiers modifiers);
    void pressAtCursor(bool erases, bool isShifted);
    void begin(const Press& press);
    void end();
    bool isPaintingCells() const;
    void updateAround(const QRect& cells);
    void followEdit();
    void findLinks();
    void followMoment();
    bool dropMoment();

    DrawingEditor& m_editor;
    const GameArt& m_art;
    GameMarks m_marks;
    std::vector<Link> m_links;
    LayeredDrawing m_shown; ///< The drawing after the last edit.
    std::optional<PlacedFrame> m_moment;
    Cell m_cursor;
    bool m_showsCursor = false;
    bool m_followsShift = false; ///< The stroke lasts while Shift and the arrows draw it.
    bool m_erasesInVain = false; ///< The stroke began on something that this canvas only shows.
    QPoint m_panFrom;
};

} // namespace quarters
