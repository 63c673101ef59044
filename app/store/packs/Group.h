// The standings of a group in one pack: each name's best run on each level.
#pragma once

#include "app/store/packs/PackStore.h"
#include "app/store/scores/Wins.h"

namespace quarters {

/// It is the level's proof, unless it has an entry or a file.
struct GroupRun {
    Win win;
    Medal medal = Medal::None;
    qint64 entry = 0;    ///< Of this computer's leaderboard.
    QString file;        ///< Of results that were sent.
    std::size_t run = 0; ///< Its place in that file.
};

struct GroupMember {
    QString name;
    std::vector<std::optional<GroupRun>> runs; ///< For each level.
    QStringList sentFiles;

    int count(Medal atLeast) const;
};

struct Group {
    /// Most levels won first, and then the better medals. Names that people take for the same are one member.
    std::vector<GroupMember> members;
    Problems problems; ///< Of the results that cannot be used.

    /// Whether nobody has done better on that level.
    bool isBest(const GroupRun& run, std::size_t level, Ranking ranking) const;

    /// Gathers the author's proofs, the wins at this computer, and the results that were sent. The first
    /// profile's wins that have no name go under `firstName`.
    static Group of(const PackEntry& entry, const Wins& wins, const QString& firstName,
                    const ResultsStore& sent, const PackChecker::Progress& progress = {});
};

/// The profile's best win on each level, of those that have its name or none. Waits for the disk, and throws
/// a Refusal if there is no win.
PackResults ownResults(const Pack& pack, const Profile& profile, ScoreStore& store);

} // namespace quarters
