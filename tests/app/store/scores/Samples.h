// A game whose result a test can dictate, and ways to harm a database.
#pragma once

#include "app/store/scores/ScoreStore.h"

#include <QTemporaryDir>

namespace quarters::test {

const GameList& sampleGames();

struct Sample {
    std::array<int, maxSeats> scores{};
    SeatNames names;
    std::vector<std::string> rules; ///< seats=2, ranking=race or duel, and size, which does nothing.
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

/// A store in a folder of its own.
struct TemporaryStore {
    QTemporaryDir folder;
    QStringList news;
    ScoreStore store{sampleGames(), folder.path(),
                     [this](const Text& text) { news.push_back(QString::fromStdString(text.english())); }};

    /// "Ada 30" for each entry, in order of rank.
    QStringList listing(const TableKey& table = Sample().table());
};

QByteArray bytesOf(const QString& path);
void overwrite(const QString& path, const QByteArray& bytes);

} // namespace quarters::test
