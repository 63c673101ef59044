#include "editor/table/TablePlot.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Colors.h"
#include "editor/shared/widgets/NumberBox.h"
#include "editor/shared/widgets/Widgets.h"
#include "gamecore/base/Decimal.h"

#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace quarters {

namespace {

constexpr double grabRadius = 12;
/// A move of this many pixels along an axis changes nothing, so that one number can be dragged alone.
constexpr double dragSlack = 3;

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

QString markText(const PlotAxis& axis, double number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(number / axis.one, 'g', 10);
}

} // namespace

TablePlot::TablePlot(RulesDocument& document, const Rule& rule) : m_document(document), m_rule(rule)
{
    const auto ascending = std::ranges::find_if(rule.columns, &Rule::ascending);
    if (ascending != rule.columns.end() && rule.columns.size() > 1)
        m_xColumn = static_cast<int>(ascending - rule.columns.begin());
    m_yColumn = m_xColumn == 0 ? 1 : 0;

    setAccessibleName(tr("Plot of %1").arg(translated(rule.label)));
    setMouseTracking(true);
    setFont(scaledFont(font(), 0.82));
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
    return m_plot.pointAt(m_xColumn ? numbers[*m_xColumn] : row + 1, numbers[m_yColumn]);
}

void TablePlot::fitAxes()
{
    auto& [area, x, y] = m_plot;
    if (!m_drag) {
        y = axisFor(m_rule, table(), m_yColumn, 1.2);
        x = m_xColumn ? axisFor(m_rule, table(), *m_xColumn, 1.1)
                      : PlotAxis{.low = 0.5, .high = static_cast<double>(table().size()) + 0.5};
    }
    const int line = fontMetrics().height();
    area = rect().adjusted(0, line + 10, -10, -(m_xColumn ? 2 : 1) * line - 8);
    int labelWidth = 0;
    for (const double mark : y.marks(area.height(), 2 * line))
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(markText(y, mark)));
    area.setLeft(labelWidth + 12);

    update();
}

std::optional<int> TablePlot::rowNear(QPointF position) const
{
    std::optional<int> nearest;
    double least = grabRadius;
    for (int row = 0; row < std::ssize(table()); ++row) {
        if (const double distance = QLineF(pointOf(row), position).length();
            distance < least && hasPoint(row)) {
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
    const QRectF& area = m_plot.area;
    const QPointF point = m_drag->point + distance;
    const auto put = [&](int x, const PlotAxis& axis, double offset, double length) {
        const Rule& column = m_rule.columns[x];
        double number = axis.roundNumberAt(std::clamp(offset / length, 0.0, 2.0), length);
        if (column.ascending && row > 0)
            number = std::max(number, moved[row - 1][x] + 1.0);
        if (column.ascending && row + 1 < std::ssize(moved))
            number = std::min(number, moved[row + 1][x] - 1.0);
        moved[row][x] = static_cast<int>(std::clamp<double>(number, column.minimum, column.maximum));
    };

    moved[row] = m_drag->numbers;
    if (std::abs(distance.y()) > dragSlack)
        put(m_yColumn, m_plot.y, area.bottom() - point.y(), area.height());
    // The first row is where the table starts, so it stays there.
    if (m_xColumn && row > 0 && std::abs(distance.x()) > dragSlack)
        put(*m_xColumn, m_plot.x, point.x() - area.left(), area.width());
    m_document.set(m_rule, std::move(moved), RulesDocument::Step::Gesture);
}

void TablePlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect(), 6, 6);

    const auto& [area, x, y] = m_plot;
    const double line = fontMetrics().height();
    painter.setPen(palette().placeholderText().color());
    m_plot.paintGrid(painter, y.marks(area.height(), 2 * line), std::bind_front(markText, y),
                     withAlpha(painter.pen().color(), 64));
    m_plot.paintXLabels(painter, fontMetrics().horizontalAdvance(markText(x, std::round(x.high))) + line, 5,
                        std::bind_front(markText, x));

    const Rule& column = m_rule.columns[m_yColumn];
    QString title = captionOf(m_yColumn);
    if (m_currentRow && *m_currentRow < std::ssize(table()))
        title += QStringLiteral(": ") + typedNumber(column, table()[*m_currentRow][m_yColumn]);
    painter.drawText(QRectF(8, 4, width() - 16, line),
                     fontMetrics().elidedText(title, Qt::ElideMiddle, width() - 16));
    if (m_xColumn)
        painter.drawText(QRectF(area.left(), height() - line - 3, area.width(), line), Qt::AlignCenter,
                         captionOf(*m_xColumn));
    if (!table().empty())
        paintSteps(painter);
}

QString TablePlot::captionOf(int column) const
{
    const QString label = translated(m_rule.columns[column].label);
    const QString unit = translated(m_document.unitOf(m_rule.columns[column]));
    return unit.isEmpty() ? label : QStringLiteral("%1 (%2)").arg(label, unit);
}

/// A row's number holds until the next row begins, so nothing slopes.
void TablePlot::paintSteps(QPainter& painter) const
{
    const int rows = static_cast<int>(table().size());
    const auto startOf = [&](int row) {
        if (row == rows)
            return m_plot.area.right();
        return m_xColumn ? pointOf(row).x() : m_plot.pointAt(row + 0.5, 0).x();
    };
    const QColor color = palette().highlight().color();
    QPolygonF steps;
    for (int row = 0; row <= rows; ++row) {
        if (row < rows && hasPoint(row))
            steps << QPointF(startOf(row), pointOf(row).y()) << QPointF(startOf(row + 1), pointOf(row).y());
        else if (!steps.isEmpty())
            m_plot.paintCurve(painter, std::exchange(steps, {}), QPen(color, 1.6), withAlpha(color, 36));
    }

    const double radius = std::clamp(m_plot.area.width() / rows / 3, 1.5, 4.5);
    painter.setBrush(color);
    for (int row = 0; row < rows; ++row) {
        const bool isCurrent = row == m_currentRow;
        painter.setPen(isCurrent ? QPen(palette().color(QPalette::Text), 1.6) : QPen(Qt::NoPen));
        if (const double size = radius + (isCurrent ? 2 : 0); hasPoint(row))
            painter.drawEllipse(pointOf(row), size, size);
    }
}

} // namespace quarters
