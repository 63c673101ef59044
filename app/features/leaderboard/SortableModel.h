// Rows that can be sorted and filtered, described by their columns. An *item* is an index into
// whatever the columns read; a *row* is where it is shown.
#pragma once

#include <QAbstractTableModel>

#include <functional>
#include <vector>

namespace quarters {

struct SortableColumn {
    enum class Kind : std::uint8_t { Rank, Name, Words, Result, Number, Detail };

    QString title;
    Kind kind = Kind::Number;
    std::function<QString(int item)> text;
    std::function<qint64(int item)> key; ///< What it sorts by.
    Qt::SortOrder firstOrder = Qt::DescendingOrder;
    std::function<void(int item, const QString& text)> edit; ///< Set if it can be edited.
    int wideItem = -1; ///< One whose text is longer than most, and has to fit.

    Qt::Alignment alignment() const;
};

class SortableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Ties stay in the order of `items`.
    void fill(std::vector<SortableColumn> columns, std::vector<int> items);

    const SortableColumn& column(int index) const { return m_columns[index]; }
    /// -1 if there is none.
    int itemAt(int row) const { return row >= 0 && row < rowCount() ? m_rows[row] : -1; }
    int rowOf(int item) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

private:
    std::vector<SortableColumn> m_columns;
    std::vector<int> m_items;
    std::vector<int> m_rows;
};

} // namespace quarters
