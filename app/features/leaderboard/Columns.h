// The columns of each kind of table. They keep the standings alive.
#pragma once

#include "app/features/leaderboard/SortableModel.h"
#include "app/features/leaderboard/Standings.h"

#include <memory>

namespace quarters {

using SharedStandings = std::shared_ptr<const Standings>;

/// Their items are indices into the entries.
std::vector<SortableColumn> entryColumns(const SharedStandings& standings,
                                         std::function<void(int item, const QString& name)> rename);

/// Their items are indices into the records.
std::vector<SortableColumn> recordColumns(const SharedStandings& standings);

} // namespace quarters
