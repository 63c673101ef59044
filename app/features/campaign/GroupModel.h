// A group's standings as a table, with a row for each level and a column for each member. Only the cells in
// sight are ever worked out.
#pragma once

#include "app/store/packs/Group.h"

#include <QAbstractTableModel>
#include <QFont>
#include <QIcon>

namespace quarters {

class GroupModel : public QAbstractTableModel {
public:
    explicit GroupModel(SharedPack pack) : m_pack(std::move(pack)) {}

    /// The best run of each level gets that font.
    void setGroup(std::shared_ptr<const Group> group, std::map<Medal, QIcon> medals, const QFont& bestFont);

    /// Both give null if there is none.
    const GroupMember* memberAt(const QModelIndex& index) const;
    const GroupRun* runAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    SharedPack m_pack;
    std::shared_ptr<const Group> m_group = std::make_shared<const Group>();
    std::map<Medal, QIcon> m_medals;
    QFont m_bestFont;
};

} // namespace quarters
