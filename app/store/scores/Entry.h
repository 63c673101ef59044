// What the leaderboard holds, and the rules for which games get on it.
#pragma once

#include "app/store/profiles/Profile.h"
#include "app/store/text/Names.h"
#include "gamecore/match/Medals.h"
#include "gamecore/match/Replay.h"

#include <QDate>
#include <QString>

#include <array>
#include <bitset>
#include <optional>
#include <vector>

namespace quarters {

/// Which results are ranked together. The database stores these numbers, in the column `company`.
enum class Category : std::uint8_t { Ordinary = 0, ChosenSeed = 1, Computer = 2, TestPlay = 3 };

inline constexpr int categoryCount = 4;

Category categoryOf(const MatchPlan& plan, int seat);
/// The word that CSV files and the command line use.
QString categoryKey(Category category);

/// One ranking: a game, the values of its rules, and a category.
struct TableKey {
    std::string game;
    std::string fingerprint;
    Category category = Category::Ordinary;

    static TableKey of(const MatchPlan& plan, int seat = 0);

    friend bool operator==(const TableKey&, const TableKey&) = default;
};

struct ScoreTable {
    TableKey key;
    QString presetName; ///< What the rules were called when they were first played.
    std::string rulesJson;
    Ranking ranking = Ranking::HighestScore;
    int size = 0;

    /// The preset's name, or else "Custom rules".
    QString shownName() const;
    /// Throws a Refusal if this version of the game cannot play them.
    RuleValues rules(const GameDefinition& game) const;
};

struct Entrant {
    QString name;     ///< Empty if none was given.
    QString computer; ///< The kind of computer player; empty for a person.
    int seat = 0;

    /// Nameless people are told apart only by their seats.
    bool isNameless() const { return name.isEmpty() && computer.isEmpty(); }
    /// The name, or else "Expert" or "Player 2".
    QString shownName(const GameDefinition& game) const;
};

/// How one seat stood when its match was broken off.
struct SeatAtBreak {
    Entrant player;
    std::int64_t score = 0;
    bool wasLost = false; ///< The connection to this seat's computer was lost.
};

/// One seat's result in one match.
struct Entry {
    qint64 id = 0;
    int rank = 0; ///< From 1. Of equal results, the first entered ranks higher. Duels go newest first.
    Entrant player;
    Entrant opponent; ///< In a duel: the closest rival.
    std::int64_t score = 0;
    int level = 0;
    Ticks ticks = 0;
    Outcome outcome = Outcome::Playing; ///< As this seat sees it. Playing if the game was left.
    qint64 playedAt = 0;                ///< Seconds since 1970.
    int place = 1;                      ///< In its match, from 1. Seats that tie or cooperate share one.
    int seats = 1;                      ///< How many its match had.
    int standing = 0;       ///< Its rank among finished games, which alone take medals; 0 if it is not one.
    bool isUndated = false; ///< Its replay came without a date, so `playedAt` is that of the import.
    OwnerId owner;
    std::vector<SeatAtBreak> seatsAtBreak; ///< Empty unless its match was broken off.
    std::int64_t moves = 0;                ///< Only where they are what is ranked.
    bool isHinted = false;                 ///< It ranks below the games that were played without hints.

    Win asWin() const { return {score, ticks, 0, moves, isHinted}; }
    bool isFinished() const { return outcome != Outcome::Playing; }
    bool isBrokenOff() const { return !seatsAtBreak.empty(); }
    /// The word that CSV files and the command line use: won, lost, draw, left or brokenOff.
    QString outcomeWord() const;
};

/// The score, the time of a race, or the moves of a puzzle. Where wins rank first, a win is marked as one. So
/// is a game with hints.
Text resultText(const Entry& entry, Ranking ranking);

using Entries = std::vector<Entry>;
using SeatNames = std::array<QString, maxSeats>;
using SeatOwners = std::array<OwnerId, maxSeats>;
using LostSeats = std::bitset<maxSeats>;

/// A match, finished or left, with the state that its replay really reaches.
struct PlayedGame {
    Replay replay; ///< It ends in that state.
    Status status;
    SeatNames names; ///< An empty one shows as the kind of computer player, or as "Player 1".
    SeatOwners owners;
    /// Set if the match could not go on, with the seats whose connection was lost. Nobody has then won or
    /// lost.
    std::optional<LostSeats> brokenOff;
    QDate begunOn; ///< Where it was played. If it is left out, it follows from the end and the length.

    void setParticipant(int seat, const Participant& person)
    {
        names[seat] = person.name;
        owners[seat] = person.owner;
    }

    /// The entries that it earns: a score above 0, a win, and every side of a finished duel or of a match
    /// that was broken off.
    Entries results() const;
    /// Why results() is empty.
    Text whyNoResults() const;
    /// The replay as the database stores it, however long the game was.
    QByteArray file() const;
    /// A hash that is equal for the same play, whatever the preset, the origin and the players are called.
    QByteArray identity() const;
};

} // namespace quarters
