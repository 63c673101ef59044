#include "editor/painter/GridCanvas.h"

#include "editor/text/Translated.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

#include <algorithm>

namespace quarters {

GridCanvas::GridCanvas(RulesDocument& document, const Rule& layer, GameColors colors)
    : GridView(document, layer, std::move(colors))
{
    setAccessibleName(translated(layer.label));
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::CrossCursor);
    // An undo in the middle of a stroke would otherwise be painted over by its next move.
    connect(&document, &RulesDocument::changed, this, [this] {
        if (!m_isStoring)
            m_stroke.reset();
    });
}

void GridCanvas::setTool(Tool tool)
{
    end();
    m_tool = tool;
}

bool GridCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && m_stroke
        && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyRelease && m_followsShift
        && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Shift)
        end();
    return GridView::event(event);
}

bool GridCanvas::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        setMarkedCell(std::nullopt);
    return GridView::viewportEvent(event);
}

void GridCanvas::mousePressEvent(QMouseEvent* event)
{
    m_panFrom = event->pos();
    if (event->button() != Qt::LeftButton && event->button() != Qt::RightButton)
        return;
    end();
    moveCursor(cellAt(event->position()));
    // A click that misses the arena may start a line into it, but places nothing.
    if (layer().kind == RuleKind::Grid || QRect({}, arenaSize()).contains(m_cursor.x, m_cursor.y)) {
        begin({.erases = event->button() == Qt::RightButton,
               .solid = event->modifiers().testFlag(Qt::ShiftModifier)});
    }
}

void GridCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::MiddleButton))
        scrollBy(std::exchange(m_panFrom, event->pos()) - event->pos());
    else if (!m_stroke || event->buttons() != Qt::NoButton)
        moveCursor(cellAt(event->position()));
}

void GridCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_stroke)
        moveCursor(cellAt(event->position()));
    end();
}

void GridCanvas::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, Cell> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (arrows.contains(event->key())) {
        stepCursor(arrows[event->key()], event->modifiers());
    } else if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Delete
               || event->key() == Qt::Key_Backspace) {
        if (!event->isAutoRepeat())
            dab(event->key() != Qt::Key_Space, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (event->key() == Qt::Key_Escape && m_stroke) {
        store(m_stroke->before());
        end();
    } else {
        GridView::keyPressEvent(event);
    }
}

void GridCanvas::focusInEvent(QFocusEvent* event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        stepCursor({}, Qt::NoModifier);
    viewport()->update();
}

void GridCanvas::focusOutEvent(QFocusEvent* /*event*/)
{
    end();
    viewport()->update();
}

void GridCanvas::begin(Brush brush)
{
    brush.tool = m_tool;
    brush.symmetry = symmetry();
    document().endGesture();
    m_stroke.emplace(layer(), document().values(), brush, m_cursor);
    store(m_stroke->moveTo(m_cursor));
}

void GridCanvas::moveCursor(Cell cell)
{
    const bool isInside = QRect({}, arenaSize()).contains(cell.x, cell.y);
    setMarkedCell(isInside ? std::optional(cell) : std::nullopt);
    if (std::exchange(m_cursor, cell) != cell && m_stroke)
        store(m_stroke->moveTo(cell));
    if (isInside)
        emit cursorMoved(cell);
}

void GridCanvas::stepCursor(Cell direction, Qt::KeyboardModifiers modifiers)
{
    const auto within = [size = arenaSize()](Cell cell) {
        return Cell{std::clamp(cell.x, 0, size.width() - 1), std::clamp(cell.y, 0, size.height() - 1)};
    };
    m_cursor = within(m_cursor);
    if (const bool draws = modifiers.testFlag(Qt::ShiftModifier); draws && !m_stroke) {
        begin({});
        m_followsShift = true;
    } else if (!draws && m_followsShift) {
        end();
    }
    const int stride = modifiers.testFlag(Qt::ControlModifier) ? 10 : 1;
    moveCursor(within(m_cursor + Cell{direction.x * stride, direction.y * stride}));
    scrollToShow(m_cursor);
}

/// A line or a rectangle takes one press to start and another to end.
void GridCanvas::dab(bool erases, bool solid)
{
    const bool starts = !m_stroke;
    if (starts) {
        stepCursor({}, Qt::NoModifier);
        begin({.erases = erases, .solid = solid});
    }
    if (!starts || (m_tool != Tool::Line && m_tool != Tool::Rectangle))
        end();
}

void GridCanvas::store(RuleValue value)
{
    const QScopedValueRollback storing(m_isStoring, true);
    document().set(layer(), std::move(value), RulesDocument::Step::Gesture);
}

void GridCanvas::end()
{
    m_followsShift = false;
    if (!m_stroke)
        return;
    m_stroke.reset();
    document().endGesture();
    emit strokeEnded();
}

} // namespace quarters
