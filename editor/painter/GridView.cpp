#include "editor/painter/GridView.h"

#include "editor/document/Drawing.h"
#include "editor/widgets/Colors.h"

#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace quarters {

namespace {

constexpr int arenaMargin = 12;
constexpr double largestCell = 96;
constexpr double smallestTile = 16; ///< Smaller cells are plain squares, all drawn as one picture.

bool sharesArena(const Rule& a, const Rule& b)
{
    return isDrawn(a) && a.grid.widthKey == b.grid.widthKey && a.grid.heightKey == b.grid.heightKey
        && a.grid.width == b.grid.width && a.grid.height == b.grid.height;
}

/// Around a cell, and large enough to see however small the cell is.
QRectF badgeAround(const QRectF& cell, double atLeast)
{
    const double extra = std::max(0.0, atLeast - cell.width()) / 2;
    return cell.adjusted(-extra, -extra, extra, extra);
}

} // namespace

GridView::GridView(RulesDocument& document, const Rule& layer, GameColors colors)
    : m_document(document)
    , m_layer(layer)
    , m_colors(std::move(colors))
{
    setFrameShape(QFrame::NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    connect(&document, &RulesDocument::changed, this, &GridView::layOutCells);
}

QSize GridView::arenaSize() const
{
    return {m_layer.grid.widthIn(m_document.values()), m_layer.grid.heightIn(m_document.values())};
}

void GridView::setSymmetry(Symmetry symmetry)
{
    m_symmetry = symmetry;
    viewport()->update();
}

void GridView::setMarkedCell(std::optional<Cell> cell)
{
    if (std::exchange(m_marked, cell) != cell)
        viewport()->update();
}

void GridView::setGameLook(GameLook look)
{
    m_look = std::move(look);
    viewport()->update();
}

Cell GridView::cellAt(QPointF position) const
{
    const QPointF cells = (position - arenaArea().topLeft()) / m_cellSize;
    return {static_cast<int>(std::floor(cells.x())), static_cast<int>(std::floor(cells.y()))};
}

QRectF GridView::areaOf(Cell cell) const
{
    return {arenaArea().topLeft() + QPointF(cell.x, cell.y) * m_cellSize, QSizeF(m_cellSize, m_cellSize)};
}

void GridView::zoomBy(double factor, QPointF around)
{
    const QPointF cells = (around - arenaArea().topLeft()) / m_cellSize;
    m_zoom = std::clamp(m_zoom * factor, 1.0, std::max(1.0, largestCell / fittingCellSize()));
    layOutCells();
    scrollBy((arenaArea().topLeft() + cells * m_cellSize - around).toPoint());
}

void GridView::scrollBy(QPoint distance)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + distance.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + distance.y());
}

void GridView::scrollToShow(Cell cell)
{
    const QRect wanted
        = areaOf(cell).toAlignedRect() + QMargins(arenaMargin, arenaMargin, arenaMargin, arenaMargin);
    const QRect seen = viewport()->rect();
    scrollBy({std::min(0, wanted.left()) + std::max(0, wanted.right() - seen.right()),
              std::min(0, wanted.top()) + std::max(0, wanted.bottom() - seen.bottom())});
}

void GridView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    else
        QAbstractScrollArea::wheelEvent(event);
}

double GridView::fittingCellSize() const
{
    const QSizeF room = maximumViewportSize() - 2 * QSize(arenaMargin, arenaMargin);
    return std::clamp(std::min(room.width() / arenaSize().width(), room.height() / arenaSize().height()), 1.0,
                      largestCell);
}

void GridView::layOutCells()
{
    m_cellSize = std::floor(fittingCellSize() * m_zoom * devicePixelRatio()) / devicePixelRatio();
    const QSize content = arenaSize() * m_cellSize + 2 * QSize(arenaMargin, arenaMargin);
    const auto span = [this](QScrollBar* bar, int length, int seen) {
        bar->setRange(0, std::max(0, length - seen));
        bar->setPageStep(seen);
        bar->setSingleStep(std::max(16, static_cast<int>(m_cellSize)));
    };
    const QSize most = maximumViewportSize();
    const QSize seen = content.boundedTo(most) == content ? most : viewport()->size();
    span(horizontalScrollBar(), content.width(), seen.width());
    span(verticalScrollBar(), content.height(), seen.height());
    viewport()->update();
}

QRectF GridView::arenaArea() const
{
    const QSizeF size = QSizeF(arenaSize()) * m_cellSize;
    const auto start = [](const QScrollBar* bar, double length, int seen) {
        return bar->maximum() > 0 ? arenaMargin - bar->value() : std::floor((seen - length) / 2);
    };
    return {QPointF(start(horizontalScrollBar(), size.width(), viewport()->width()),
                    start(verticalScrollBar(), size.height(), viewport()->height())),
            size};
}

void GridView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(arenaArea(), palette().base());
    for (const Rule& rule : m_document.schema().rules) {
        if (sharesArena(rule, m_layer) && rule.kind == RuleKind::Grid)
            paintDrawing(painter, rule);
    }
    paintLines(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const auto& [cell, color] : m_look.players) {
        painter.setBrush(withAlpha(m_colors(color), 190));
        painter.drawEllipse(areaOf(cell).center(), m_cellSize * 0.4, m_cellSize * 0.4);
    }
    for (const Rule& rule : m_document.schema().rules) {
        if (sharesArena(rule, m_layer) && rule.kind == RuleKind::Cells)
            paintPlaces(painter, rule);
    }
    paintMarks(painter);
}

void GridView::paintDrawing(QPainter& painter, const Rule& rule) const
{
    const QColor color = withAlpha(m_colors(m_look.drawing), &rule == &m_layer ? 255 : 153);
    const CellGrid drawing = drawingOf(rule, m_document.values());
    if (m_cellSize < smallestTile) {
        painter.drawImage(arenaArea(), pictureOf(drawing, color, Qt::transparent));
        return;
    }

    QPixmap tile((QSizeF(m_cellSize, m_cellSize) * devicePixelRatio()).toSize());
    tile.fill(Qt::transparent);
    {
        const double gap = std::max(1.0, tile.width() / 20.0);
        QPainter baker(&tile);
        baker.setRenderHint(QPainter::Antialiasing);
        baker.setPen(Qt::NoPen);
        baker.setBrush(color);
        baker.drawRoundedRect(QRectF(tile.rect()).adjusted(gap + 1, gap + 1, -gap, -gap), 3 * gap, 3 * gap);
    }
    tile.setDevicePixelRatio(devicePixelRatio());
    const Cell first = cellAt({0, 0});
    const Cell last = cellAt(viewport()->rect().bottomRight());
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (drawing.isFilled({x, y}))
                painter.drawPixmap(areaOf({x, y}).topLeft(), tile);
        }
    }
}

void GridView::paintPlaces(QPainter& painter, const Rule& rule) const
{
    int number = 0;
    for (const Cell cell : m_document.value<Cells>(rule)) {
        const QRectF badge = badgeAround(areaOf(cell), 16);
        painter.setPen(QPen(palette().base(), 1));
        painter.setBrush(m_colors(number < std::ssize(m_look.seats) ? m_look.seats[number] : Color::Ink));
        painter.drawEllipse(badge);
        QFont digits = font();
        digits.setBold(true);
        digits.setPixelSize(qRound(badge.height() * 0.65));
        painter.setFont(digits);
        painter.drawText(badge, Qt::AlignCenter, QString::number(++number));
    }
}

void GridView::paintLines(QPainter& painter) const
{
    const QRectF arena = arenaArea();
    const QColor text = palette().color(QPalette::Text);
    const auto gridLines = [&](int every, const QColor& color) {
        painter.setPen(QPen(color, 0));
        for (int x = every; x < arenaSize().width(); x += every)
            painter.drawLine(
                QLineF(0, arena.top(), 0, arena.bottom()).translated(arena.left() + x * m_cellSize, 0));
        for (int y = every; y < arenaSize().height(); y += every)
            painter.drawLine(
                QLineF(arena.left(), 0, arena.right(), 0).translated(0, arena.top() + y * m_cellSize));
    };
    if (m_cellSize >= 5) {
        gridLines(1, withAlpha(palette().color(QPalette::Base), 140)); // Parts filled cells…
        gridLines(1, withAlpha(text, 18));                             // …and empty ones.
    }
    if (std::min(arenaSize().width(), arenaSize().height()) > 20)
        gridLines(10, withAlpha(text, 31));
    painter.setPen(QPen(hasFocus() ? palette().highlight().color() : withAlpha(text, 89), 0));
    painter.drawRect(arena.adjusted(-1, -1, 0, 0));

    const QPointF center = arena.center();
    painter.setPen(QPen(withAlpha(text, 153), 0, Qt::DashLine));
    if (m_symmetry.leftRight)
        painter.drawLine(QLineF(center.x(), arena.top(), center.x(), arena.bottom()));
    if (m_symmetry.topBottom)
        painter.drawLine(QLineF(arena.left(), center.y(), arena.right(), center.y()));
    if (m_symmetry.halfTurn)
        painter.drawEllipse(center, 8, 8);
}

void GridView::paintMarks(QPainter& painter) const
{
    const QColor alarm = palette().brightText().color();
    painter.setPen(QPen(alarm, 2));
    painter.setBrush(withAlpha(alarm, 77));
    for (const Problem& problem : m_document.problems()) {
        const Rule* rule = m_document.schema().find(problem.key);
        if (problem.cell && rule != nullptr && sharesArena(*rule, m_layer))
            painter.drawEllipse(badgeAround(areaOf(*problem.cell), std::max(26.0, m_cellSize + 10)));
    }

    if (!m_marked)
        return;
    const QColor text = palette().color(QPalette::Text);
    painter.setBrush(withAlpha(text, 51));
    for (const Cell cell : m_symmetry.imagesOf(*m_marked, arenaSize().width(), arenaSize().height())) {
        painter.setPen(QPen(withAlpha(text, cell == *m_marked ? 255 : 115), 1.5));
        painter.drawRect(badgeAround(areaOf(cell), 5));
    }
}

} // namespace quarters
