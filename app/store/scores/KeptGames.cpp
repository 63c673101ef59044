#include "app/store/scores/KeptGames.h"

#include "app/formats/ReplayFormat.h"
#include "editor/text/Translated.h"

#include <QDateTime>
#include <QUrl>
#include <QUuid>

namespace quarters {

KeptGames::KeptGames(ScoreStore& store) : m_store(store), m_alive(lockPath(m_holder)) {}

QString KeptGames::newId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

void KeptGames::keep(const QString& id, const PlayedGame& game, Hold hold)
{
    const QByteArray file = game.file();
    if (file.isEmpty()) {
        if (hold == Hold::LetGo)
            finish(id, game);
        return;
    }
    m_store.file().write(
        [&](sql::Connection& database) {
            database.run("INSERT OR REPLACE INTO kept_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                         {id, sql::text(game.replay.plan.setup.game->id),
                          sql::text(hold == Hold::StillPlaying ? holder() : QString()),
                          QDateTime::currentMSecsSinceEpoch(), sql::text(game.names[0]),
                          sql::text(game.names[1]), qint64{game.status.scores[0]},
                          qint64{game.status.scores[1]}, game.status.level, file});
        },
        hold == Hold::StillPlaying ? ScoreFile::Backup::Skip : ScoreFile::Backup::Take);
}

std::optional<KeptGame> KeptGames::offer(const std::string& game)
{
    std::vector<KeptGame> games;
    m_store.file().read([&](sql::Connection& database) { games = unheld(database, game); });
    if (games.empty())
        return std::nullopt;
    return std::move(games.front());
}

std::optional<KeptGame> KeptGames::take(const std::string& game)
{
    std::optional<KeptGame> taken;
    m_store.file().write(
        [&](sql::Connection& database) {
            taken.reset();
            if (std::vector<KeptGame> games = unheld(database, game); !games.empty()) {
                taken = std::move(games.front());
                database.run("UPDATE kept_games SET holder = ? WHERE id = ?", {holder(), taken->id});
            }
        },
        ScoreFile::Backup::Skip);
    return taken;
}

Placings KeptGames::finish(const QString& id, const PlayedGame& game)
{
    bool isKept = false;
    m_store.file().read([&](sql::Connection& database) {
        isKept = database.value("SELECT 1 FROM kept_games WHERE id = ?", {id}).isValid();
    });
    if (!isKept)
        return m_store.enter(game);

    Placings placings;
    m_store.file().write([&](sql::Connection& database) {
        database.run("DELETE FROM kept_games WHERE id = ?", {id});
        placings = ScoreStore::enter(database, game, QDateTime::currentSecsSinceEpoch());
    });
    return placings;
}

Placings KeptGames::giveUp(const std::string& game)
{
    Placings placings;
    if (!offer(game))
        return placings;
    m_store.file().write([&](sql::Connection& database) {
        placings.clear();
        for (const KeptGame& kept : unheld(database, game)) {
            database.run("DELETE FROM kept_games WHERE id = ?", {kept.id});
            for (const Placing& placing : ScoreStore::enter(database, kept.game, kept.keptAt / 1000))
                placings.push_back(placing);
        }
    });
    return placings;
}

/// Newest first.
std::vector<KeptGame> KeptGames::unheld(sql::Connection& database, const std::string& game) const
{
    std::vector<KeptGame> games;
    QSqlQuery row
        = database.run("SELECT * FROM kept_games WHERE game = ? ORDER BY kept_at DESC", {sql::text(game)});
    while (sql::nextRow(row)) {
        if (isAlive(row.value("holder").toString()))
            continue;
        try {
            games.push_back(
                {.id = row.value("id").toString(),
                 .game
                 = {.replay = readReplay(row.value("file").toByteArray().toStdString(), m_store.games()),
                    .status
                    = {.scores = {row.value("score_1").toLongLong(), row.value("score_2").toLongLong()},
                       .level = row.value("level").toInt()},
                    .names = {row.value("name_1").toString(), row.value("name_2").toString()}},
                 .keptAt = row.value("kept_at").toLongLong()});
        } catch (const Refusal&) {
            continue; // It stays for the version of Quarters that can play it.
        }
    }
    return games;
}

QString KeptGames::lockPath(const QString& holder) const
{
    return m_store.file().folder().filePath("playing-" + QUrl::toPercentEncoding(holder) + ".lock");
}

bool KeptGames::isAlive(const QString& holder) const
{
    if (holder.isEmpty())
        return false;
    QLockFile probe(lockPath(holder));
    probe.setStaleLockTime(1); // Process ids get reused, so only the system's lock on the file counts.
    return !probe.tryLock() && probe.error() == QLockFile::LockFailedError;
}

QString KeptGames::holder()
{
    if (!m_alive.isLocked() && !m_alive.tryLock())
        throw sql::Error(translated(phrase("Scores", "the folder is read-only or the disk is full")), false);
    return m_holder;
}

} // namespace quarters
