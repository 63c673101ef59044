// A game whose result a test can dictate, and ways to harm a database.
#pragma once

#include "app/store/scores/ScoreStore.h"

#include <QTemporaryDir>

namespace quarters::test {

const GameList& sampleGames();

struct Sample {
    std::array<int, maxSeats> scores{};
    SeatNames names;
    /// seats=2, ranking=race or duel, cooperate=true, fewestWins=true, teams, and size, which does nothing.
    std::vector<std::string> rules;
    Outcome outcome = Outcome::Lost;
    Ticks ticks = 10;
    std::uint64_t seed = 1;
    Lineup lineup;
    Origin origin = Origin::Ordinary;
    std::string presetName = "Plain";

    /// Really played, so its replay checks.
    PlayedGame played() const;
    TableKey table(int seat = 0) const { return TableKey::of(played().replay.plan, seat); }
};

/// The same game, but longer and larger than a replay that is shared may be. It no longer plays as it says.
PlayedGame oversized(PlayedGame game);

/// A store in a folder of its own.
struct TemporaryStore {
    QTemporaryDir folder;
    QStringList news;
    ScoreStore store{sampleGames(), folder.path(),
                     [this](const Text& text) { news.push_back(QString::fromStdString(text.english())); }};

    /// "Ada 30" for each entry, in order of rank.
    QStringList listing(const TableKey& table = Sample().table());
    /// The bytes of each file that matches, such as "backups/*".
    QByteArrayList filesLike(const QString& pattern) const;
};

/// Version 1, as its release wrote it: every kind of entry, a resigned LAN match and two kept games.
QByteArray releasedDatabase();
/// The highest id that it has given out, to an entry that was then deleted.
inline constexpr qint64 releasedLastId = 31;

QByteArray bytesOf(const QString& path);
void overwrite(const QString& path, const QByteArray& bytes);

} // namespace quarters::test
