// The leaderboard of a duel: wins, draws and losses by name and opponent.
#pragma once

#include "app/store/scores/Entry.h"

namespace quarters {

struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    void add(Outcome outcome, int times = 1);

    friend bool operator==(const Tally&, const Tally&) = default;
};

struct DuelRecord {
    Entrant player;
    Entrant opponent;
    Tally tally;
    qint64 lastPlayedAt = 0;
};

/// Most wins first, then fewest losses. A person who calls themselves Expert is not that computer player.
std::vector<DuelRecord> recordsOf(const Entries& duels);

} // namespace quarters
