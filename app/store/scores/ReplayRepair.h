// SQLite's own check does not look inside a stored file. So the replays of entries and of kept games are
// checked by their checksums, and mended while a backup still has them whole.
#pragma once

#include "app/store/scores/Sql.h"
#include "gamecore/base/Text.h"

#include <QDir>

#include <string_view>
#include <vector>

namespace quarters {

struct DamagedReplay {
    enum class Owner : std::uint8_t { Entry, KeptGame };

    Owner owner = Owner::Entry;
    QVariant key; ///< Names the same play in every backup.
};

using DamagedReplays = std::vector<DamagedReplay>;

/// Stands in place of a replay that was empty when the database was migrated. Its game was too long for the
/// version that entered it.
inline constexpr std::string_view neverStoredReplay = "too long";

/// A replay that was never stored counts only if one of those databases has it after all.
DamagedReplays findDamagedReplays(sql::Connection& database, const QStringList& backups);

/// Takes whole copies from those databases, and gives the replays for which there is none.
DamagedReplays mendFromBackups(sql::Connection& database, DamagedReplays damaged, const QStringList& backups);

/// Moves the kept games among them, which nobody could continue or delete, to files in that folder. Gives
/// what to tell the player of each.
std::vector<Text> setAsideKeptGames(sql::Connection& database, DamagedReplays& damaged, const QDir& folder);

} // namespace quarters
