// The packs that the user is making. Each is a pack file whose levels follow presets, and may lack their
// proofs. Whatever cannot be done throws a Refusal and loses nothing.
#pragma once

#include "app/store/packs/PackStore.h"

namespace quarters {

struct PackDraft {
    Pack pack;
    QString path;
    std::string digest; ///< Of the file as it was last read or written; empty if there is no file yet.
};

class PackDrafts {
public:
    explicit PackDrafts(const PackStore& store)
        : m_games(store.games())
        , m_folder(store.folder() + QStringLiteral("/drafts"))
    {
    }

    /// Nothing is written yet.
    PackDraft blank(const QString& author) const;
    /// Files that cannot be read are added to the problems.
    PackListings list(Problems& problems) const { return listPacks(m_folder, m_games, problems); }
    PackDraft read(const QString& path) const;
    /// Whether another window or program has written the draft's file since.
    static bool hasChangedElsewhere(const PackDraft& draft);
    /// A change from elsewhere is never overwritten: the draft then moves to a file of its own.
    void save(PackDraft& draft) const;

    /// The draft can be restored.
    void remove(const QString& path) const;
    PackListings deleted(Problems& problems) const { return listPacks(deletedFolder(), m_games, problems); }
    /// Gives the draft's new path.
    QString restore(const QString& path) const;

private:
    QString deletedFolder() const { return m_folder + QStringLiteral("/deleted"); }

    GameList m_games;
    QString m_folder;
};

} // namespace quarters
