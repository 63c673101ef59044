// One column of a table rule as steps whose points can be dragged. It runs along the table's
// ascending column, or else along the rows.
#pragma once

#include "editor/document/RulesDocument.h"
#include "editor/shared/widgets/Plot.h"

#include <QWidget>

namespace quarters {

class TablePlot : public QWidget {
    Q_OBJECT

public:
    TablePlot(RulesDocument& document, const Rule& rule);

    /// Plots that cell's column and marks its point.
    void setCurrent(std::optional<Cell> cell);
    QPointF pointOf(int row) const;

    QSize minimumSizeHint() const override { return {110, 80}; }

signals:
    void cellPicked(quarters::Cell cell);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitAxes(); }
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        int row = 0;
        TableRow numbers; ///< The row's numbers when the drag began.
        QPointF point;
        QPointF press;
    };

    const Table& table() const { return m_document.value<Table>(m_rule); }
    void fitAxes();
    std::optional<int> rowNear(QPointF position) const;
    void dragBy(QPointF distance);
    bool hasPoint(int row) const { return m_rule.usesCell(table(), {m_yColumn, row}); }
    QString captionOf(int column) const;
    void paintSteps(QPainter& painter) const;

    RulesDocument& m_document;
    const Rule& m_rule;
    std::optional<int> m_xColumn;
    int m_yColumn = 0;
    std::optional<int> m_currentRow;
    Plot m_plot;
    std::optional<Drag> m_drag; ///< The axes do not change during a drag.
};

} // namespace quarters
