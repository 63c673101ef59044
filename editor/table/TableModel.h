// A table rule of a document, as Qt's item views want it. If its rows can name layers, those are a last
// column.
#pragma once

#include "editor/document/RulesDocument.h"

#include <QAbstractTableModel>

namespace quarters {

class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    TableModel(RulesDocument& document, const Rule& rule, QObject* parent);

    bool isLayerColumn(int column) const { return column == std::ssize(m_rule.columns); }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Qt::EditRole is the scaled number, or the name of the layer.
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void refresh();
    QVariant layerData(int row, int role) const;
    bool isUsed(const QModelIndex& index) const;
    QString problemAt(const QModelIndex& index) const;

    RulesDocument& m_document;
    const Rule& m_rule;
    /// A copy of the table, because views must be told of new or removed rows before the model shows them.
    Table m_shown;
};

} // namespace quarters
