#include "editor/painter/CanvasPicture.h"

#include "editor/painter/LayersPicture.h"
#include "editor/painter/ThingMarks.h"
#include "editor/shared/widgets/Colors.h"
#include "gamecore/grid/Maze.h"

#include <algorithm>

namespace quarters {

namespace {

constexpr double leastBadge = 16;

/// The square around a cell, enlarged so that it can be seen however small the cell is.
QRectF badgeAround(const QRectF& cell, double atLeast)
{
    const double extra = std::max(0.0, atLeast - cell.width()) / 2;
    return cell.adjusted(-extra, -extra, extra, extra);
}

} // namespace

CanvasPicture::CanvasPicture(const GridView& view, const QRect& exposed, const DrawingEditor& editor,
                             const GameArt& art)
    : m_view(view)
    , m_exposedCells(view.cellsIn(exposed))
    , m_editor(editor)
    , m_art(art)
{
}

void CanvasPicture::paint(const GameMarks& marks, const std::vector<Link>& links, std::optional<Cell> cursor)
{
    const auto& [start, firstCell] = marks.start;
    paintGround(start);
    if (!firstCell.isEmpty())
        paintFrame(marks.start);
    LayersPicture(m_painter, m_view, m_exposedCells, m_editor, m_art).paintLevel();

    m_painter.setRenderHint(QPainter::Antialiasing);
    if (marks.trace)
        paintTrace(*marks.trace, marks.isTraceStale);
    if (m_context.hasPortals)
        paintPortals();
    const std::optional<Point> player = firstCell.isEmpty() ? std::nullopt : start.viewOf(0).focus;
    ThingMarks(m_painter, m_view, m_editor, m_art)
        .paint(links, player ? std::optional(placeOf(*player, firstCell)) : std::nullopt);
    paintStarts(start);
    paintAxes();
    paintProblems(m_editor.document().warnings(), m_art.color(Color::Orange));
    paintProblems(m_editor.document().problems(), m_palette.brightText().color());
    paintSelection();
    if (cursor)
        paintCursor(*cursor);
}

void CanvasPicture::paintMoment(const PlacedFrame& moment, const std::vector<Moment::Mark>& marks)
{
    if (moment.firstCell.isEmpty()) {
        paintBoardsOfSeats(moment.frame, marks);
        return;
    }
    paintGround(moment.frame);
    paintFrame(moment);
    for (const Moment::Mark& mark : marks)
        paintRing(m_view.areaOf(mark.cell));
}

/// Fits the whole frame in. Each seat's board is its outlook.
void CanvasPicture::paintBoardsOfSeats(const Frame& frame, const std::vector<Moment::Mark>& marks)
{
    QRectF area({}, QSizeF(frame.width, frame.height).scaled(m_view.viewport()->size(), Qt::KeepAspectRatio));
    area.moveCenter(QRectF(m_view.viewport()->rect()).center());
    m_painter.fillRect(area, m_palette.base());
    m_art.paintFrame(m_painter, frame, area);

    const double scale = area.width() / frame.width;
    for (const auto& [cell, seat] : marks) {
        const Rect board = frame.viewOf(seat).outlook;
        const double side = scale * board.width / m_editor.arena().width();
        if (const QPointF corner = area.topLeft() + QPointF(board.x, board.y) * scale; side > 0)
            paintRing({corner + QPointF(cell.x, cell.y) * side, QSizeF(side, side)});
    }
}

void CanvasPicture::paintRing(const QRectF& cell)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(m_art.color(Color::Yellow), 3));
    m_painter.drawEllipse(badgeAround(cell, std::max(26.0, cell.width() * 1.6)));
}

QPointF CanvasPicture::placeOf(Point point, const Rect& firstCell) const
{
    return m_view.arenaArea().topLeft()
        + QPointF(point.x - firstCell.x, point.y - firstCell.y) * m_view.cellSize() / firstCell.width;
}

void CanvasPicture::paintFrame(const PlacedFrame& placed)
{
    const auto& [frame, firstCell] = placed;
    m_art.paintFrame(m_painter, frame,
                     {placeOf({}, firstCell), placeOf({frame.width, frame.height}, firstCell)});
}

void CanvasPicture::paintGround(const Frame& frame)
{
    const QRectF arena = m_view.arenaArea();
    const QRect seen = m_view.visibleCells();
    const QRect seenArea = m_view.areaOf(seen).toRect();
    const QColor text = m_palette.text().color();
    Panel panel = frame.panels.empty() ? Panel{.ground = Panel::Ground::Grid} : frame.panels.front();
    const bool isGrid = panel.ground == Panel::Ground::Grid;
    // A scenery draws each cell of a grid, so those that are out of sight are left out.
    const QRectF shown = isGrid ? m_view.areaOf(seen.adjusted(-1, -1, 1, 1) & m_editor.arena()) : arena;
    const auto pixels = [this](double length) { return qRound(length * m_view.devicePixelRatio()); };
    panel.area = {pixels(shown.x()), pixels(shown.y()), pixels(shown.width()), pixels(shown.height())};
    panel.cellSize = isGrid ? pixels(m_view.cellSize()) : 0;
    m_art.paintGround(m_painter, panel, m_palette.window().color());

    const auto gridLines = [&](int every, const QColor& color) {
        for (int x = (seen.left() / every + 1) * every; x <= seen.right(); x += every)
            m_painter.fillRect(QRectF(m_view.areaOf(Cell{x, 0}).left(), seenArea.top(), 1, seenArea.height()),
                               color);
        for (int y = (seen.top() / every + 1) * every; y <= seen.bottom(); y += every)
            m_painter.fillRect(QRectF(seenArea.left(), m_view.areaOf(Cell{0, y}).top(), seenArea.width(), 1),
                               color);
    };
    if (!isGrid && m_view.cellSize() >= 5)
        gridLines(1, withAlpha(text, 14));
    if (std::min(m_view.arenaSize().width(), m_view.arenaSize().height()) > 20)
        gridLines(10, withAlpha(text, 24));
    if (m_view.hasFocus()) {
        m_painter.setPen(QPen(m_palette.highlight(), 0));
        m_painter.drawRect(arena.adjusted(-1, -1, 0, 0));
    }
}

void CanvasPicture::paintTile(const Tile& tile, const QRectF& area)
{
    if (area.intersects(m_view.viewport()->rect()))
        m_painter.drawImage(area, m_art.cell({tile}, qRound(area.width() * m_view.devicePixelRatio())));
}

void CanvasPicture::paintPortals()
{
    const CellGrid& cells = m_context.drawing.ground();
    for (const portal::Link& link : portal::linksIn(cells)) {
        if (link.isUnused())
            continue;
        const Cells ends = link.ends();
        const QRectF first = m_view.areaOf(ends.front());
        const QRectF last = m_view.areaOf(ends.back());
        const QColor color = m_art.color(Maze::lookOf(cells, ends.front()).tile.color);
        m_painter.setPen(QPen(withAlpha(color, 130), 0, Qt::DashLine));
        if (QLineF line(first.center(), last.center()); line.length() > first.width()) {
            const double inset = first.width() / 2 / line.length(); // The line stays clear of the letters.
            m_painter.drawLine(line.pointAt(inset), line.pointAt(1 - inset));
        }
        for (const Cell end : m_view.cellSize() < leastBadge - 2 ? ends : Cells())
            paintTile(Maze::lookOf(cells, end).tile, badgeAround(m_view.areaOf(end), leastBadge - 2));
    }
}

void CanvasPicture::paintStarts(const Frame& frame)
{
    // A ship is drawn on its start, and must not be hidden by the badge.
    const logic::Board* board = m_editor.rules().board;
    const bool showsFigures = board != nullptr && board->drawStart != nullptr;
    int number = 0;
    for (const StartCell& start : m_context.drawing.starts) {
        QRectF badge = badgeAround(m_view.areaOf(start.cell), leastBadge);
        if (showsFigures) {
            m_painter.setPen(QPen(m_palette.text(), 0, Qt::DotLine));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRect(badge);
            badge = {badge.topRight() - QPointF(0, leastBadge), QSizeF(leastBadge, leastBadge)};
        }
        m_painter.setPen(QPen(m_palette.base(), 1));
        m_painter.setBrush(
            m_art.color(number < std::ssize(frame.seats) ? frame.seats[number].color : Color::Muted));
        if (start.heading && !showsFigures) {
            const QPointF way = QPointF(pointOf(offset(*start.heading))) * badge.width();
            const QPointF across(way.y() * 0.36, way.x() * 0.36);
            const QPointF foot = badge.center() + way * 0.36;
            m_painter.drawPolygon(QPolygonF({badge.center() + way * 0.9, foot + across, foot - across}));
        }
        m_painter.drawEllipse(badge);
        QFont digits = m_view.font();
        digits.setBold(true);
        digits.setPixelSize(qRound(badge.height() * 0.65));
        m_painter.setFont(digits);
        m_painter.drawText(badge, Qt::AlignCenter, QString::number(++number));
    }
}

void CanvasPicture::paintTrace(const Trace& trace, bool isStale)
{
    const TileBoard& board = trace.frame().board;
    const Rect firstCell = firstCellIn(trace.frame(), m_editor);
    if (firstCell.isEmpty())
        return;
    m_painter.setOpacity(0.3);
    // Over a changed drawing, the last picture would look like cells that cannot be erased.
    const QRect seen = isStale || board.columns() == 0 ? QRect() : m_exposedCells;
    for (int y = seen.top(); y <= seen.bottom(); ++y) {
        for (int x = seen.left(); x <= seen.right(); ++x) {
            const Tile& tile = board.at({x, y});
            if (tile.shape != TileShape::Empty && tile.shape != TileShape::Wall
                && !m_context.drawing.ground().isFilled({x, y}))
                paintTile(tile, m_view.areaOf(Cell{x, y}));
        }
    }
    m_painter.setOpacity(1);
    trace.paint(m_painter, [&](Point point) { return placeOf(point, firstCell); }, m_art);
}

void CanvasPicture::paintAxes()
{
    const QRectF arena = m_view.arenaArea();
    const QPointF center = arena.center();
    m_painter.setPen(QPen(withAlpha(m_palette.text().color(), 153), 0, Qt::DashLine));
    m_painter.setBrush(Qt::NoBrush);
    if (m_context.symmetry.leftRight)
        m_painter.drawLine(QLineF(center.x(), arena.top(), center.x(), arena.bottom()));
    if (m_context.symmetry.topBottom)
        m_painter.drawLine(QLineF(arena.left(), center.y(), arena.right(), center.y()));
    if (m_context.symmetry.halfTurn)
        m_painter.drawEllipse(center, 8, 8);
}

void CanvasPicture::paintProblems(const Problems& problems, const QColor& color)
{
    m_painter.setPen(QPen(color, 2));
    m_painter.setBrush(withAlpha(color, 60));
    for (const Problem& problem : problems) {
        if (problem.cell && m_editor.rules().drawn.includes(problem.key))
            m_painter.drawEllipse(
                badgeAround(m_view.areaOf(*problem.cell), std::max(26.0, m_view.cellSize() + 10)));
    }
}

void CanvasPicture::paintSelection()
{
    if (m_context.selection.isEmpty())
        return;
    // The outline is cut to the viewport, or Qt would compute every dash of a long edge.
    const QRectF area = m_view.areaOf(m_context.selection.area())
        & QRectF(m_view.viewport()->rect()).adjusted(-4, -4, 4, 4);
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.fillRect(area, withAlpha(m_palette.highlight().color(), 36));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.setPen(QPen(m_palette.base(), 0));
    m_painter.drawRect(area);
    m_painter.setPen(QPen(m_palette.text(), 0, Qt::DashLine));
    m_painter.drawRect(area);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void CanvasPicture::paintCursor(Cell cursor)
{
    const QColor text = m_palette.text().color();
    LayersPicture layers(m_painter, m_view, m_exposedCells, m_editor, m_art);
    if (m_editor.toolKind() == ToolKind::Stamp && m_editor.stroke() == nullptr) {
        const Cell corner = m_context.stampCornerFor(cursor);
        layers.paintPreview(m_context.stamp, corner);
        m_painter.setPen(QPen(text, 0, Qt::DashLine));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(m_view.areaOf(QRect(pointOf(corner), m_context.stamp.size)));
    } else if (paintsWithBrush(m_editor.toolKind()) && m_context.brush.paintsCells()
               && m_editor.stroke() == nullptr && m_context.brush.symbol != CellGrid::empty) {
        const auto [layer, corner, symbol] = m_context.brushAt(cursor);
        layers.paintPreview({{1, 1}, {{layer, {}, symbol}}}, corner);
    }
    m_painter.setBrush(withAlpha(text, 36));
    for (const Cell cell :
         m_editor.toolKind() == ToolKind::Select ? Cells{cursor} : m_context.imagesOf(cursor)) {
        m_painter.setPen(QPen(withAlpha(text, cell == cursor ? 255 : 115), 1.5));
        m_painter.drawRect(badgeAround(m_view.areaOf(cell), 5));
    }
}

} // namespace quarters
