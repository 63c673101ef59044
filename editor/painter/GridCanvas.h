// Turns the mouse and the keyboard into strokes on a drawing. Each stroke is one undo step.
#pragma once

#include "editor/painter/GridView.h"

namespace quarters {

class GridCanvas : public GridView {
    Q_OBJECT

public:
    GridCanvas(RulesDocument& document, const Rule& layer, GameColors colors);

    void setTool(Tool tool);
    bool isStroking() const { return m_stroke.has_value(); }

signals:
    void cursorMoved(quarters::Cell cell);
    void strokeEnded();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void begin(Brush brush);
    void moveCursor(Cell cell);
    void stepCursor(Cell direction, Qt::KeyboardModifiers modifiers);
    void dab(bool erases, bool solid);
    void store(RuleValue value);
    void end();

    Tool m_tool = Tool::Pencil;
    Cell m_cursor;
    std::optional<Stroke> m_stroke;
    bool m_isStoring = false;
    bool m_followsShift = false; ///< The stroke lasts while Shift and the arrows draw it.
    QPoint m_panFrom;
};

} // namespace quarters
