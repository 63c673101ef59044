#include "editor/table/TablePlot.h"

#include "editor/text/Translated.h"
#include "editor/widgets/Ink.h"
#include "editor/widgets/NumberBox.h"
#include "gamecore/base/Decimal.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace quarters {

namespace {

constexpr double grabRadius = 12;
constexpr double dragSlack = 3; ///< A hand that moves along one axis leaves the other number alone.

PlotAxis axisFor(const Rule& rule, const Table& table, int x, double headroom)
{
    const Rule& column = rule.columns[x];
    PlotAxis axis{.low = std::min(0.0, 1.0 * column.minimum),
                  .one = static_cast<double>(powerOfTen(column.decimals)),
                  .logarithmic = column.logarithmic};
    axis.high = 4 * axis.one;
    for (const TableRow& row : table)
        axis.high = std::max(axis.high, 1.0 * row[x]);
    axis.high
        = std::clamp(axis.numberAt(headroom), axis.low + 1, std::max(axis.low + 1, 1.0 * column.maximum));
    return axis;
}

QString markText(double number, const PlotAxis& axis)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(number / axis.one, 'g', 10);
}

} // namespace

TablePlot::TablePlot(RulesDocument& document, const Rule& rule, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_rule(rule)
{
    const auto ascending = std::ranges::find_if(rule.columns, &Rule::ascending);
    if (ascending != rule.columns.end() && rule.columns.size() > 1)
        m_xColumn = static_cast<int>(ascending - rule.columns.begin());
    m_yColumn = m_xColumn == 0 ? 1 : 0;

    setAccessibleName(tr("Plot of %1").arg(translated(rule.label)));
    setMouseTracking(true);
    QFont small = font();
    small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.82);
    setFont(small);
    connect(&document, &RulesDocument::changed, this, &TablePlot::fitAxes);
    fitAxes();
}

void TablePlot::setCurrent(std::optional<Cell> cell)
{
    m_currentRow = cell ? std::optional(cell->y) : std::nullopt;
    if (cell && cell->x != m_xColumn)
        m_yColumn = cell->x;
    fitAxes();
}

QPointF TablePlot::pointOf(int row) const
{
    const TableRow& numbers = table()[row];
    const double x = std::clamp(m_x.shareOf(m_xColumn ? numbers[*m_xColumn] : row + 1), 0.0, 1.0);
    const double y = std::clamp(m_y.shareOf(numbers[m_yColumn]), 0.0, 1.0);
    const QRectF plot = area();
    return {plot.left() + x * plot.width(), plot.bottom() - y * plot.height()};
}

void TablePlot::fitAxes()
{
    if (!m_drag) {
        m_y = axisFor(m_rule, table(), m_yColumn, 1.2);
        m_x = m_xColumn ? axisFor(m_rule, table(), *m_xColumn, 1.1)
                        : PlotAxis{.low = 0.5, .high = static_cast<double>(table().size()) + 0.75};
    }
    update();
}

QRectF TablePlot::area() const
{
    const QFontMetrics metrics = fontMetrics();
    const int labelWidth = metrics.horizontalAdvance(markText(std::ceil(m_y.high / m_y.one) * m_y.one, m_y));
    return QRectF(rect()).adjusted(labelWidth + 12, metrics.height() + 10, -10, -metrics.height() - 8);
}

std::optional<int> TablePlot::rowNear(QPointF position) const
{
    std::optional<int> nearest;
    double least = grabRadius;
    for (int row = 0; row < std::ssize(table()); ++row) {
        if (const double distance = QLineF(pointOf(row), position).length(); distance < least) {
            least = distance;
            nearest = row;
        }
    }
    return nearest;
}

void TablePlot::mousePressEvent(QMouseEvent* event)
{
    const auto row = rowNear(event->position());
    if (!row || event->button() != Qt::LeftButton)
        return;
    m_document.endGesture();
    m_drag = Drag{*row, table()[*row], pointOf(*row), event->position()};
    emit cellPicked({m_yColumn, *row});
}

void TablePlot::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag && m_drag->row < std::ssize(table()))
        dragBy(event->position() - m_drag->press);
    else if (rowNear(event->position()))
        setCursor(m_xColumn ? Qt::SizeAllCursor : Qt::SizeVerCursor);
    else
        unsetCursor();
}

void TablePlot::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_drag.reset();
    m_document.endGesture();
    fitAxes();
}

void TablePlot::dragBy(QPointF distance)
{
    Table moved = table();
    const int row = m_drag->row;
    const QRectF plot = area();
    const QPointF point = m_drag->point + distance;
    const auto put = [&](int x, double number) {
        const Rule& column = m_rule.columns[x];
        if (column.ascending && row > 0)
            number = std::max(number, moved[row - 1][x] + 1.0);
        if (column.ascending && row + 1 < std::ssize(moved))
            number = std::min(number, moved[row + 1][x] - 1.0);
        moved[row][x] = static_cast<int>(std::clamp<double>(number, column.minimum, column.maximum));
    };

    moved[row] = m_drag->numbers;
    if (std::abs(distance.y()) > dragSlack)
        put(m_yColumn,
            m_y.roundNumberAt(std::clamp((plot.bottom() - point.y()) / plot.height(), 0.0, 2.0),
                              plot.height()));
    // The first row is where the table starts, so it stays there.
    if (m_xColumn && row > 0 && std::abs(distance.x()) > dragSlack)
        put(*m_xColumn,
            m_x.roundNumberAt(std::clamp((point.x() - plot.left()) / plot.width(), 0.0, 2.0), plot.width()));
    m_document.set(m_rule, std::move(moved), RulesDocument::Step::Gesture);
}

void TablePlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect(), 6, 6);
    paintAxes(painter);
    if (!table().empty())
        paintCurve(painter);
}

void TablePlot::paintAxes(QPainter& painter) const
{
    const QRectF plot = area();
    const double line = fontMetrics().height();
    const QColor text = ink::muted(palette());
    for (const double mark : m_y.marks(std::max(2, static_cast<int>(plot.height() / (2 * line))))) {
        const double y = std::round(plot.bottom() - m_y.shareOf(mark) * plot.height()) + 0.5;
        painter.setPen(ink::faded(text, 0.25));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(text);
        painter.drawText(QRectF(0, y - line, plot.left() - 6, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
                         markText(mark, m_y));
    }
    const double labelWidth = fontMetrics().horizontalAdvance(markText(std::round(m_x.high), m_x)) + line;
    for (const double mark : m_x.marks(std::max(2, static_cast<int>(plot.width() / labelWidth)))) {
        const double x = plot.left() + m_x.shareOf(mark) * plot.width();
        painter.drawText(QRectF(x - labelWidth, plot.bottom() + 5, 2 * labelWidth, line), Qt::AlignCenter,
                         markText(mark, m_x));
    }

    const Rule& column = m_rule.columns[m_yColumn];
    QString title = translated(column.label);
    if (m_currentRow && *m_currentRow < std::ssize(table()))
        title += QStringLiteral(": ") + typedNumber(column, table()[*m_currentRow][m_yColumn]);
    painter.drawText(QRectF(8, 4, width() - 16, line),
                     fontMetrics().elidedText(title, Qt::ElideLeft, width() - 16));
}

void TablePlot::paintCurve(QPainter& painter) const
{
    const QRectF plot = area();
    const QColor color = ink::accent(palette());
    QPolygonF points;
    for (int row = 0; row < std::ssize(table()); ++row)
        points << pointOf(row);
    QPolygonF curve = points;
    curve << QPointF(plot.right(), points.last().y()); // The last row holds from there on.

    painter.setPen(Qt::NoPen);
    painter.setBrush(ink::faded(color, 0.14));
    painter.drawPolygon(QPolygonF(curve) << plot.bottomRight() << QPointF(points.first().x(), plot.bottom()));
    painter.setPen(QPen(color, 1.6));
    painter.drawPolyline(curve);

    const double radius = std::clamp(plot.width() / static_cast<double>(points.size()) / 3, 1.5, 4.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    for (const QPointF point : points)
        painter.drawEllipse(point, radius, radius);
    if (m_currentRow && *m_currentRow < points.size()) {
        painter.setPen(QPen(palette().color(QPalette::Text), 1.6));
        painter.drawEllipse(points[*m_currentRow], radius + 2, radius + 2);
    }
}

} // namespace quarters
