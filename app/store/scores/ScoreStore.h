// The leaderboard. Any thread and any number of processes may use it at once. Every function can
// wait for the disk, and throws a Refusal that names the cause if it fails.
#pragma once

#include "app/store/scores/Entry.h"
#include "app/store/scores/Records.h"
#include "app/store/scores/ScoreFile.h"

#include <optional>

namespace quarters {

/// Where one seat's result stands.
struct Placing {
    TableKey table;
    Entry entry; ///< With its rank.
    int tableSize = 0;
    int finishedGames = 0;     ///< Of those in the table.
    Tally record;              ///< In a duel: this player against this opponent, under these rules.
    bool isNew = true;         ///< False if the same play had been entered before.
    bool mendedReplay = false; ///< The stored replay of that play was damaged, and this one has replaced it.
    bool mendedEntry = false;  ///< Its stored result or rules were damaged, and are corrected.
    std::optional<Entry> nextBetter; ///< The finished game that ranks just above it.
};

using Placings = std::vector<Placing>;

class ScoreStore {
public:
    /// The database is not opened until it is needed.
    ScoreStore(GameList games, const QString& folder, ScoreFile::Listener onRecovery = {});

    /// Enters each result that is worth it, with the replay. It is on the disk when this returns.
    Placings enter(const PlayedGame& game);
    /// The same, as part of a larger transaction.
    static Placings enter(sql::Connection& database, const PlayedGame& game, qint64 playedAt);
    /// Enters a game from a checked replay file, under the date of play if the file has one. It mends what
    /// is stored of the same play.
    Placings enterImported(const PlayedGame& game, std::optional<qint64> playedAt);

    /// The tables that have entries: rule sets in the order they were first played, then by category.
    std::vector<ScoreTable> tables(const std::string& game);
    /// In order of rank. A negative limit means all.
    Entries entries(const TableKey& table, int limit = -1);
    /// The first of the finished games, if there is one. Its rank and standing are not filled in.
    std::optional<Entry> best(const TableKey& table);
    /// Nothing if the entry has been deleted.
    std::optional<Placing> placing(qint64 entry);
    Tally record(const TableKey& table, const Entrant& player, const Entrant& opponent);
    /// The replay as a file holds it. A damaged one is mended if it can be, and otherwise refused.
    std::string replayFile(qint64 entry);
    /// The names of all who have an entry from the same match.
    SeatNames namesBeside(qint64 entry);

    /// Gives the entry to that person. Entries that have it as their opponent get the new name too.
    void reassign(qint64 entry, const Participant& person);
    /// Gives the new name to the entries and kept games that the profile has under its old one.
    void renameProfile(const Participant& before, const QString& name);
    /// Removing one side of a duel removes the others too.
    void remove(qint64 entry);

    const GameList& games() const { return m_games; }
    ScoreFile& file() { return m_file; }

private:
    GameList m_games;
    ScoreFile m_file;
};

} // namespace quarters
