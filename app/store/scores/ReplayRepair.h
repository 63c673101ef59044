// SQLite's own check does not look inside a stored file. So the replays of entries and of kept games are
// checked by their checksums, and mended while a backup still has them whole.
#pragma once

#include "app/store/scores/Sql.h"
#include "gamecore/base/Text.h"

#include <QDir>

#include <vector>

namespace quarters {

struct DamagedReplay {
    enum class Owner : std::uint8_t { Entry, KeptGame };

    Owner owner = Owner::Entry;
    QVariant key; ///< Names the same play in every backup.
};

using DamagedReplays = std::vector<DamagedReplay>;

/// An entry whose game was too long has an empty replay, so that counts only if a backup has a whole one.
DamagedReplays findDamagedReplays(sql::Connection& database, const QDir& backups);

/// Takes whole copies from the databases in that folder, and gives the replays for which there is none.
DamagedReplays mendFromBackups(sql::Connection& database, DamagedReplays damaged, const QDir& backups);

/// Moves the kept games among them, which nobody could continue or delete, to files in that folder. Gives
/// what to tell the player of each.
std::vector<Text> setAsideKeptGames(sql::Connection& database, DamagedReplays& damaged, const QDir& folder);

/// What to tell the player of those that stay damaged.
Text describeDamage(sql::Connection& database, const DamagedReplays& damaged);

} // namespace quarters
