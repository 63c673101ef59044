// The results that friends have sent. Each file is played once, and what that showed is noted in a file
// beside it. It remembers nothing, so any thread may use it. Whatever cannot be done throws a Refusal.
#pragma once

#include "app/store/packs/PackCheck.h"

#include <QString>

#include <unordered_map>

namespace quarters {

struct CheckedResults {
    QString player;
    std::vector<CheckedRun> runs; ///< In the order of the file.
    QString path;
};

/// Finds the levels of a pack that a run is a win of.
class LevelIndex {
public:
    /// The pack must outlive the index.
    explicit LevelIndex(const Pack& pack);

    std::vector<std::size_t> levelsOf(const CheckedRun& run) const;
    /// How many of the runs are of a level of the pack.
    std::ptrdiff_t countFitting(const std::vector<CheckedRun>& runs) const;

private:
    const Pack& m_pack;
    std::unordered_multimap<std::string_view, std::size_t> m_byFingerprint;
};

class ResultsStore {
public:
    ResultsStore(GameList games, QString folder) : m_games(std::move(games)), m_folder(std::move(folder)) {}

    /// Keeps results for that pack, with what checking them gave. Earlier ones of the same player stay, since
    /// they may hold a better run.
    void keep(const Pack& pack, const PackResults& results, const std::vector<CheckedRun>& runs) const;
    /// Files that have never been checked are checked now. Those that fail are added to the problems.
    std::vector<CheckedResults> resultsFor(const Pack& pack, Problems& problems,
                                           const PackChecker::Progress& progress = {}) const;
    /// Deletes a file that resultsFor() gave.
    static void forget(const QString& path);
    /// The replay file of one of its runs.
    static std::string replayOf(const QString& path, std::size_t run);

    /// Lets an edition with a new title or author keep the results that know the pack only by those.
    void carryOver(const Pack& from, const Pack& to) const;

private:
    QString folderByTitle(const Pack& pack) const;
    /// By its id, if it has one.
    QString folderOf(const Pack& pack) const;
    CheckedResults checked(const QString& path, const PackChecker::Progress& progress) const;

    GameList m_games;
    QString m_folder;
};

} // namespace quarters
