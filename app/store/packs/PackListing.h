// Lists a folder of packs from the first bytes of each file, so that a list costs the same however large the
// packs are.
#pragma once

#include "app/store/packs/PackEntry.h"

#include <QDateTime>

namespace quarters {

struct PackListing {
    Pack heading; ///< It has no levels.
    QString path;
    PackEntry::Kind kind = PackEntry::Kind::Installed;
    qint64 bytes = 0;
    QDateTime changed;

    /// Throws a Refusal.
    static PackListing of(const QString& path, const GameList& games,
                          PackEntry::Kind kind = PackEntry::Kind::Installed);
};

using PackListings = std::vector<PackListing>;

/// The file that was changed last comes first. Files that cannot be read are added to the problems.
PackListings listPacks(const QString& folder, const GameList& games, Problems& problems);

/// Calls `read` with the path of each file in the folder that has that ending. What goes wrong is added to
/// the problems, with the path.
void readEach(const QString& folder, std::string_view ending, Problems& problems,
              const std::function<void(const QString& path)>& read);

/// A file name, without an ending, that is equal for packs whose titles and authors people take for the same.
/// It has only letters, digits and hyphens, so no title can lead out of a folder.
QString stemFor(const Pack& pack);
/// Makes the folder, and gives a path in it for that pack which nothing has yet.
QString newPackPath(const QString& folder, const Pack& pack);
/// Sixteen hexadecimal digits. Unlike with our own hash, a stranger cannot find other bytes that give the
/// same.
QString shortDigest(std::string_view bytes);

/// Whether both may be editions of one pack. That goes by their ids, or by title and author if one has no id.
bool mayBeSamePack(const Pack& a, const Pack& b);

} // namespace quarters
