#include "app/features/leaderboard/SortableModel.h"

#include <algorithm>

namespace quarters {

Qt::Alignment SortableColumn::alignment() const
{
    if (kind == Kind::Rank)
        return Qt::AlignCenter;
    return Qt::AlignVCenter | (kind == Kind::Name || kind == Kind::Words ? Qt::AlignLeft : Qt::AlignRight);
}

void SortableModel::fill(std::vector<SortableColumn> columns, std::vector<int> items)
{
    beginResetModel();
    m_columns = std::move(columns);
    m_rows = m_items = std::move(items);
    endResetModel();
}

int SortableModel::rowOf(int item) const
{
    const auto found = std::ranges::find(m_rows, item);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

int SortableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int SortableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant SortableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole))
        return {};
    return m_columns[index.column()].text(m_rows[index.row()]);
}

QVariant SortableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section >= columnCount())
        return {};
    return m_columns[section].title;
}

Qt::ItemFlags SortableModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                     index.isValid() && m_columns[index.column()].edit);
}

bool SortableModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    if (!flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    m_columns[index.column()].edit(m_rows[index.row()], value.toString());
    return true;
}

void SortableModel::sort(int column, Qt::SortOrder order)
{
    if (column < 0 || column >= columnCount())
        return;
    std::vector<std::pair<qint64, int>> keyed;
    keyed.reserve(m_items.size());
    for (const int item : m_items)
        keyed.emplace_back(m_columns[column].key(item) * (order == Qt::AscendingOrder ? 1 : -1), item);
    std::ranges::stable_sort(keyed, {}, &std::pair<qint64, int>::first);
    beginResetModel();
    std::ranges::transform(keyed, m_rows.begin(), &std::pair<qint64, int>::second);
    endResetModel();
}

} // namespace quarters
