// Every win of a person in the first seat or in that seat's crew or team. Medals, proofs and streaks are
// queries over these, so progress needs no store of its own, and outlasts any pack.
#pragma once

#include "app/formats/Pack.h"
#include "app/store/scores/ScoreStore.h"

#include <map>

namespace quarters {

struct EnteredWin {
    qint64 entry = 0;
    Win win;
    LevelKey level;
    Category category = Category::Ordinary;
    QString name;
    OwnerId owner;
    QDate day; ///< On which it was begun, where it was played.
};

class Wins {
public:
    /// The wins of one profile. Waits for the disk.
    static Wins read(ScoreStore& store, const OwnerId& profile);
    /// Everybody's, also those of guests and of people at other computers. Waits for the disk.
    static Wins readAll(ScoreStore& store);

    void keepOnly(const std::function<bool(const EnteredWin&)>& isWanted);

    /// Those that earn a medal, which are the ordinary games. The best first.
    std::vector<EnteredWin> ranked(const PackLevel& level) const;
    std::optional<EnteredWin> best(const PackLevel& level) const;
    Medal medalOf(const PackLevel& level) const;
    /// The best of any kind, since a test play proves a level too. A win with hints or against an outside
    /// program is no proof.
    std::optional<EnteredWin> bestProof(const PackLevel& level) const;

private:
    std::vector<EnteredWin> all(const PackLevel& level) const;

    std::multimap<std::string, EnteredWin> m_byFingerprint;
};

} // namespace quarters
