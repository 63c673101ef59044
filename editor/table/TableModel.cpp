#include "editor/table/TableModel.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Colors.h"
#include "editor/shared/widgets/Icons.h"
#include "editor/shared/widgets/NumberBox.h"
#include "gamecore/base/Words.h"

#include <QGuiApplication>

namespace quarters {

TableModel::TableModel(RulesDocument& document, const Rule& rule, QObject* parent)
    : QAbstractTableModel(parent)
    , m_document(document)
    , m_rule(rule)
    , m_shown(document.value<Table>(rule))
{
    connect(&document, &RulesDocument::changed, this, &TableModel::refresh);
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rule.columns.size()) + (m_rule.namesLayers ? 1 : 0);
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const
{
    return index.isValid() && isUsed(index) ? QAbstractTableModel::flags(index) | Qt::ItemIsEditable
                                            : Qt::NoItemFlags;
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (isLayerColumn(index.column()))
        return layerData(index.row(), role);
    const Rule& column = m_rule.columns[index.column()];
    const int number = m_shown[index.row()][index.column()];
    switch (role) {
    case Qt::DisplayRole:
        if (!isUsed(index))
            return QStringLiteral("–");
        return number == column.minimum && !column.minimumMeans.isEmpty() ? translated(column.minimumMeans)
                                                                          : typedNumber(column, number);
    case Qt::EditRole:
        return number;
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    case Qt::ToolTipRole:
        return problemAt(index);
    case Qt::BackgroundRole:
        return problemAt(index).isEmpty() ? QVariant()
                                          : withAlpha(QGuiApplication::palette().brightText().color(), 89);
    default:
        return {};
    }
}

QVariant TableModel::layerData(int row, int role) const
{
    const std::string& layer = m_shown[row].layer;
    switch (role) {
    case Qt::DisplayRole:
        return layer.empty() ? tr("No layer") : QString::fromStdString(excerpt(layer));
    case Qt::EditRole:
        return QString::fromStdString(layer);
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    case Qt::DecorationRole:
        return iconOf(Glyph::ChevronDown);
    default:
        return {};
    }
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid() || role != Qt::EditRole)
        return false;
    Table table = m_shown;
    if (isLayerColumn(index.column()))
        table[index.row()].layer = value.toString().toStdString();
    else
        table[index.row()][index.column()] = value.toInt();
    m_document.set(m_rule, std::move(table), RulesDocument::Step::Gesture);
    return true;
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return QAbstractTableModel::headerData(section, orientation, role);
    if (isLayerColumn(section) && role == Qt::DisplayRole)
        return tr("Layer");
    if (isLayerColumn(section))
        return role == Qt::ToolTipRole ? translated(layerColumn().help) : QVariant();
    const Rule& column = m_rule.columns[section];
    if (role == Qt::DisplayRole)
        return (translated(column.label) + u'\n' + translated(m_document.unitOf(column))).trimmed();
    return role == Qt::ToolTipRole ? helpOf(column) : QVariant();
}

void TableModel::refresh()
{
    const auto& table = m_document.value<Table>(m_rule);
    const int before = rowCount({});
    const auto after = static_cast<int>(table.size());
    if (after > before)
        beginInsertRows({}, before, after - 1);
    else if (after < before)
        beginRemoveRows({}, after, before - 1);
    m_shown = table;
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();
    emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
    if (after > 0) {
        emit dataChanged(index(0, 0), index(after - 1, columnCount({}) - 1));
        emit headerDataChanged(Qt::Vertical, 0, after - 1);
    }
}

/// A cell with a problem stays open, so that it can be mended.
bool TableModel::isUsed(const QModelIndex& index) const
{
    return isLayerColumn(index.column()) || m_rule.usesCell(m_shown, {index.column(), index.row()})
        || !problemAt(index).isEmpty();
}

QString TableModel::problemAt(const QModelIndex& index) const
{
    for (const Problem& problem : m_document.problems()) {
        if (problem.cell == Cell{index.column(), index.row()} && problem.key == m_rule.key)
            return translated(problem.message);
    }
    return {};
}

} // namespace quarters
