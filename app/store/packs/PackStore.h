// The built-in campaigns, the packs that the user has installed, and the results that friends have sent for
// them. It keeps nothing, so any thread may use it. Whatever cannot be done throws a Refusal.
#pragma once

#include "app/formats/PackFormat.h"
#include "app/store/packs/PackEntry.h"

namespace quarters {

struct InstalledPacks {
    std::vector<SharedPack> packs; ///< By title.
    Problems problems;             ///< Of the files that cannot be used, each with its path.
};

struct StoredResults {
    PackResults results;
    QString path;
};

class PackStore {
public:
    PackStore(GameList games, QString folder);
    /// In the user's data folder.
    explicit PackStore(GameList games);

    const GameList& games() const { return m_games; }
    const QString& folder() const { return m_folder; }

    /// Null for a game that has none.
    SharedPack campaignOf(const GameDefinition& game) const;
    InstalledPacks installed() const;
    /// The campaigns, and then those.
    InstalledPacks all() const;
    /// A file, a share code, or the name of one of those in any letter case. It is not checked.
    Pack find(const QString& nameOrPath) const;

    /// The pack is proved. It takes the place of one with the same title and author.
    SharedPack install(Pack pack) const;
    /// What that would replace. A copy has a level's name or rules in common with it.
    enum class Namesake : std::uint8_t { None, Copy, Unrelated };
    Namesake namesakeOf(const Pack& pack) const;
    /// Scores and results stay.
    static void remove(const PackEntry& entry);

    /// They are checked. Earlier ones of the same player stay, since they may hold a better run.
    void keep(const PackResults& results) const;
    /// Files that cannot be read are added to the problems.
    std::vector<StoredResults> resultsFor(const Pack& pack, Problems& problems) const;
    void forgetResults(const Pack& pack, const QString& player) const;

private:
    SharedPack load(const QString& path, PackEntry::Kind kind) const;
    QString pathOf(const Pack& pack) const;
    QString resultsFolder(const Pack& pack) const;

    GameList m_games;
    QString m_folder;
};

/// Whether one is a copy of the other, newer or older.
bool isSamePack(const Pack& a, const Pack& b);

/// Calls `read` with the path of each file in the folder that has that ending. What goes wrong is added to
/// the problems, with the path.
void readEach(const QString& folder, std::string_view ending, Problems& problems,
              const std::function<void(const QString& path)>& read);

} // namespace quarters
