#include "editor/painter/GridCanvas.h"

#include <QKeyEvent>

namespace quarters {

GridCanvas::GridCanvas(DrawingEditor& editor, const GameArt& art) : m_editor(editor), m_art(art)
{
    setAccessibleName(editor.rules().title());
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::CrossCursor);
    setArenaSize(editor.arena().size());
    m_cursor = placeToPaste();
    connect(&editor, &DrawingEditor::changed, this, &GridCanvas::followEdit);
    followEdit();
    if (editor.rules().board == nullptr)
        return;
    LevelCursor& chosen = editor.cursor();
    connect(this, &GridCanvas::cursorMoved, &chosen, &LevelCursor::setCell);
    connect(&chosen, &LevelCursor::cellChanged, this, [this, &chosen] {
        if (chosen.cell() != m_cursor && !isStroking() && m_editor.arena().contains(pointOf(chosen.cell()))) {
            moveCursor(chosen.cell());
            scrollToShow(m_cursor);
        }
    });
    connect(&chosen, &LevelCursor::wasReset, this, [this] { m_showsCursor = false; });
    connect(&chosen, &LevelCursor::momentChanged, this, &GridCanvas::followMoment);
    for (const auto changed : {&LevelCursor::kindChanged, &LevelCursor::sentenceChanged})
        connect(&chosen, changed, this, &GridCanvas::findLinks);
}

/// Such a stroke changes only the cells that it passes. The links and the other marks follow when it ends.
bool GridCanvas::isPaintingCells() const
{
    const ToolKind tool = m_editor.toolKind();
    return isStroking() && tool != ToolKind::Select && m_editor.context().brush.paintsCells();
}

void GridCanvas::updateAround(const QRect& cells)
{
    constexpr int reach = logic::maxThingSize + 1;
    if (!cells.isEmpty())
        viewport()->update(areaOf(cells.adjusted(-reach, -reach, reach, reach)).toAlignedRect());
}

void GridCanvas::followEdit()
{
    setArenaSize(m_editor.arena().size());
    const LayeredDrawing before = std::exchange(m_shown, m_editor.context().drawing);
    if (isPaintingCells() && before.starts == m_shown.starts)
        updateAround(areaOfChanges(before, m_shown));
    else
        findLinks();
}

void GridCanvas::findLinks()
{
    const logic::Program* program
        = m_editor.rules().board != nullptr ? m_editor.document().program() : nullptr;
    const ToolContext& context = m_editor.context();
    const LinkFocus focus{m_editor.cursor().sentence(), m_editor.cursor().kind()};
    m_links = program != nullptr
        ? linksIn(*program, context.drawing, m_editor.things(), context.layering, focus)
        : std::vector<Link>();
    viewport()->update();
}

void GridCanvas::followMoment()
{
    const std::shared_ptr<const Match>& match = m_editor.cursor().moment().match;
    m_moment = match ? std::optional(frameOfMatch(*match, m_editor)) : std::nullopt;
    viewport()->update();
}

/// A press that brings the level back paints nothing, since the user could not see where it would land.
bool GridCanvas::dropMoment()
{
    const bool wasShown = m_moment.has_value();
    if (wasShown)
        m_editor.cursor().setMoment({});
    return wasShown;
}

Cell GridCanvas::placeToPaste() const
{
    if (m_showsCursor)
        return m_cursor;
    return {0, m_editor.rules().shape.anchor == Anchor::Bottom ? m_editor.arena().bottom() : 0};
}

void GridCanvas::setMarks(GameMarks marks)
{
    m_marks = std::move(marks);
    viewport()->update();
}

bool GridCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::KeyRelease && m_followsShift
        && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Shift)
        end();
    return GridView::event(event);
}

bool GridCanvas::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        m_showsCursor = false;
        viewport()->update();
    }
    return GridView::viewportEvent(event);
}

void GridCanvas::paintEvent(QPaintEvent* event)
{
    CanvasPicture picture(*this, event->rect(), m_editor, m_art);
    if (m_moment)
        picture.paintMoment(*m_moment, m_editor.cursor().moment().marks);
    else
        picture.paint(m_marks, m_links, m_showsCursor ? std::optional(m_cursor) : std::nullopt);
}

void GridCanvas::mousePressEvent(QMouseEvent* event)
{
    m_panFrom = event->pos();
    if ((event->button() != Qt::LeftButton && event->button() != Qt::RightButton) || dropMoment())
        return;
    end();
    moveCursor(cellAt(event->position()));
    begin({.cell = m_cursor,
           .erases = event->button() == Qt::RightButton,
           .isShifted = event->modifiers().testFlag(Qt::ShiftModifier)});
}

void GridCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::MiddleButton))
        scrollBy(std::exchange(m_panFrom, event->pos()) - event->pos());
    else if (!isStroking() || event->buttons() != Qt::NoButton)
        moveCursor(cellAt(event->position()));
}

void GridCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (isStroking())
        moveCursor(cellAt(event->position()));
    end();
}

void GridCanvas::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, Cell> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    const bool erases = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    if ((arrows.contains(key) || erases || key == Qt::Key_Space || key == Qt::Key_Escape) && dropMoment())
        return;
    if (arrows.contains(key) && event->modifiers().testFlag(Qt::AltModifier)) {
        m_editor.nudgeSelection(arrows[key]);
    } else if (arrows.contains(key)) {
        stepCursor(arrows[key], event->modifiers());
    } else if (erases && m_editor.hasSelection()) {
        m_editor.erase();
    } else if (erases || key == Qt::Key_Space) {
        if (!event->isAutoRepeat())
            pressAtCursor(erases, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (key == Qt::Key_Escape && isStroking()) {
        m_editor.cancelStroke();
    } else if (key == Qt::Key_Escape && m_editor.hasSelection()) {
        m_editor.select({});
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

void GridCanvas::moveCursor(Cell cell)
{
    const bool isInside = m_editor.arena().contains(pointOf(cell));
    const Cell from = std::exchange(m_cursor, cell);
    const bool hasMoved = from != cell;
    const bool hasChanged = std::exchange(m_showsCursor, isInside) != isInside || hasMoved;
    if (hasChanged && m_editor.toolKind() == ToolKind::Stamp && !isStroking()) {
        viewport()->update();
    } else if (hasChanged) {
        for (const Cell end : {from, cell}) {
            for (const Cell image : m_editor.context().imagesOf(end))
                updateAround({pointOf(image), QSize(1, 1)});
        }
    }
    if (hasMoved)
        m_editor.continueStroke(cell);
    if (isInside)
        emit cursorMoved(cell);
}

void GridCanvas::stepCursor(Cell direction, Qt::KeyboardModifiers modifiers)
{
    m_cursor = m_editor.context().inside(m_cursor);
    if (const bool draws = modifiers.testFlag(Qt::ShiftModifier); draws && !isStroking()) {
        begin({.cell = m_cursor, .isByArrows = true});
        m_followsShift = true;
    } else if (!draws && m_followsShift) {
        end();
    }
    const int stride = modifiers.testFlag(Qt::ControlModifier) ? 10 : 1;
    moveCursor(m_editor.context().inside(m_cursor + Cell{direction.x * stride, direction.y * stride}));
    scrollToShow(m_cursor);
}

void GridCanvas::pressAtCursor(bool erases, bool isShifted)
{
    const bool starts = !isStroking();
    if (starts) {
        stepCursor({}, Qt::NoModifier);
        begin({.cell = m_cursor, .erases = erases, .isShifted = isShifted});
    }
    if (!starts || !m_editor.stroke()->spans())
        end();
}

void GridCanvas::begin(const Press& press)
{
    const LayeredDrawing before = m_shown;
    m_editor.beginStroke(press);
    const bool erases = press.erases || m_editor.toolKind() == ToolKind::Eraser;
    m_erasesInVain = erases && m_shown == before && m_marks.start.hasSpriteAt(press.cell);
}

void GridCanvas::end()
{
    m_followsShift = false;
    m_editor.endStroke();
    if (std::exchange(m_erasesInVain, false))
        emit m_editor.remarked(
            tr("That cannot be erased here. It comes from the rules or from another tab."));
}

} // namespace quarters
