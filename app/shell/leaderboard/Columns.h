// The columns of each kind of table. They keep the standings alive.
#pragma once

#include "app/shell/leaderboard/SheetModel.h"
#include "app/shell/leaderboard/Standings.h"

#include <memory>

namespace quarters {

using SharedStandings = std::shared_ptr<const Standings>;

/// Their items are indices into the entries.
std::vector<SheetColumn> entryColumns(const SharedStandings& standings,
                                      std::function<void(int item, const QString& name)> rename);

/// Their items are indices into the records.
std::vector<SheetColumn> recordColumns(const SharedStandings& standings);

} // namespace quarters
