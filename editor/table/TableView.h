// The cells of a table rule, each edited as a number within its column's range. As in a spreadsheet, Enter
// moves down. The columns are as wide as they need, and share whatever room is left. A row's layer is
// chosen from a list.
#pragma once

#include "editor/document/RulesDocument.h"

#include <QHeaderView>
#include <QTableView>

namespace quarters {

class TableView : public QTableView {
    Q_OBJECT

public:
    TableView(RulesDocument& document, const Rule& rule, QWidget* parent);

    QSize sizeHint() const override;

signals:
    /// A number is being typed after Enter has left the last row. It goes into the new row, if one is
    /// selected.
    void rowWanted();
    /// The pointer or the keyboard has come to this column of numbers.
    void columnVisited(int column);

protected:
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    bool holdsNumbers(int column) const { return column < std::ssize(m_rule.columns); }
    void offerLayers(const QModelIndex& cell);
    void showLayersIfAny();
    int shownColumns() const { return model()->columnCount() - horizontalHeader()->hiddenSectionCount(); }
    void moveDown();
    void fitColumns();
    int neededByAll() const;
    int neededBy(int column) const;

    RulesDocument& m_document;
    const Rule& m_rule;
    Table m_fitted; ///< The numbers that the columns were last made wide enough for.
    bool m_isPastLastRow = false;
};

} // namespace quarters
