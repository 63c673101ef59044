// The built-in packs and those that the user has installed. It remembers nothing, so any thread may
// use it. Whatever cannot be done throws a Refusal.
#pragma once

#include "app/formats/PackFormat.h"
#include "app/store/packs/PackListing.h"
#include "app/store/packs/ResultsStore.h"

namespace quarters {

/// How a pack that has arrived compares with the installed edition of it.
struct EditionChange {
    SharedPack installed;
    int levelsLost = 0; ///< Of the installed ones, those whose rules the arrival does not have.
    bool isOlder = false;
    bool isSame = false;

    bool needsConsent() const { return !isSame && (isOlder || levelsLost > 0); }
};

class PackStore {
public:
    PackStore(GameList games, QString folder);
    /// In the user's data folder.
    explicit PackStore(GameList games);

    const GameList& games() const { return m_games; }
    const QString& folder() const { return m_folder; }
    ResultsStore results() const { return {m_games, m_folder + QStringLiteral("/results")}; }

    /// Null for a game that has none.
    SharedPack campaignOf(const GameDefinition& game) const;
    /// The built-in packs of that kind, in the order of their games.
    PackListings builtIn(PackEntry::Kind kind) const;
    /// Files that cannot be read are added to the problems.
    PackListings installed(Problems& problems) const { return listPacks(m_folder, m_games, problems); }
    /// The built-in packs, and then the installed packs by title.
    PackListings all(Problems& problems) const;
    SharedPack read(const PackListing& listing) const;
    /// Reads all of them, one at a time. Gives the problems of those that cannot be read.
    Problems readAll(const std::function<void(const PackEntry&)>& visit) const;
    /// Takes a file, a share code, or the title of just one pack in any letter case. The pack is not checked.
    Pack find(const QString& nameOrPath) const;

    /// Gives nothing if no edition of that pack is installed, although a namesake may be.
    std::optional<EditionChange> changeBy(const Pack& arrival) const;
    /// The pack must be proved. It gets a file of its own.
    SharedPack install(Pack pack) const;
    /// The pack must be proved. The edition that it replaces can be restored.
    SharedPack replace(const PackEntry& installed, Pack pack) const;
    /// The pack can be restored. Scores and results stay.
    void remove(const PackEntry& entry) const;
    /// Those that were replaced or removed.
    PackListings deleted(Problems& problems) const { return listPacks(deletedFolder(), m_games, problems); }
    /// Installs it beside any other edition.
    SharedPack restore(const PackListing& listing) const;

private:
    std::optional<PackListing> listingOf(PackEntry::Kind kind, const GameDefinition& game) const;
    QString deletedFolder() const { return m_folder + QStringLiteral("/deleted"); }

    GameList m_games;
    QString m_folder;
};

} // namespace quarters
