// Shows a SortableModel in the manner of a score board. A click on a heading sorts, and so does S.
#pragma once

#include "app/features/leaderboard/SortableModel.h"
#include "app/ui/look/Look.h"

#include <QTableView>

namespace quarters {

class SortableTable : public QTableView {
    Q_OBJECT

public:
    explicit SortableTable(const Look& look);

    /// Keeps the sorting, if the columns are the same as before.
    void fill(std::vector<SortableColumn> columns, std::vector<int> items);

    /// Or the one that many rows below it; -1 if there is none.
    int currentItem(int offset = 0) const { return m_model->itemAt(currentIndex().row() + offset); }
    /// The first row, if that item is not shown.
    void selectItem(int item);
    void editCurrentItem();

signals:
    void itemChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void fitColumns();
    void hideDetailsThatDoNotFit();
    void sortBy(int column, Qt::SortOrder order);

    SortableModel* m_model;
    std::vector<int> m_widths; ///< What each column needs.
    QStringList m_titles;
    int m_sortColumn = -1;
};

} // namespace quarters
