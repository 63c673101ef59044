#include "app/features/campaign/GroupModel.h"

#include "editor/shared/text/Translated.h"

namespace quarters {

void GroupModel::setGroup(std::shared_ptr<const Group> group, std::map<Medal, QIcon> medals,
                          const QFont& bestFont)
{
    beginResetModel();
    m_group = std::move(group);
    m_medals = std::move(medals);
    m_bestFont = bestFont;
    endResetModel();
}

const GroupMember* GroupModel::memberAt(const QModelIndex& index) const
{
    return index.isValid() ? &m_group->members[index.column()] : nullptr;
}

const GroupRun* GroupModel::runAt(const QModelIndex& index) const
{
    if (!index.isValid())
        return nullptr;
    const std::optional<GroupRun>& run = memberAt(index)->runs[index.row()];
    return run ? &*run : nullptr;
}

int GroupModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || m_group->members.empty() ? 0 : static_cast<int>(m_pack->pack.levels.size());
}

int GroupModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_group->members.size());
}

QVariant GroupModel::data(const QModelIndex& index, int role) const
{
    const GroupRun* run = runAt(index);
    if (run == nullptr)
        return {};
    const Ranking ranking = m_pack->pack.levels[index.row()].ranking;
    switch (role) {
    case Qt::DisplayRole:
        return translated(textOf(run->win, ranking));
    case Qt::DecorationRole:
        return m_medals.at(run->medal);
    case Qt::AccessibleDescriptionRole:
        return translated(nameOf(run->medal, m_pack->pack.levels[index.row()].isProvedBySolver()));
    case Qt::FontRole:
        return m_group->isBest(*run, index.row(), ranking) ? m_bestFont : QVariant();
    default:
        return {};
    }
}

QVariant GroupModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return LevelRef{m_pack, static_cast<std::size_t>(section)}.title();
    const GroupMember& member = m_group->members[section];
    return member.name + QStringLiteral("\n%L1 / %L2").arg(member.count(Medal::Bronze)).arg(rowCount());
}

} // namespace quarters
