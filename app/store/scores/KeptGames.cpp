#include "app/store/scores/KeptGames.h"

#include "app/formats/Json.h"
#include "app/formats/ReplayFormat.h"
#include "editor/shared/text/Translated.h"

#include <QDateTime>
#include <QUrl>
#include <QUuid>

#include <algorithm>

namespace quarters {

namespace {

QString playersJson(const PlayedGame& game)
{
    Json players = Json::array();
    for (int seat = 0; seat < game.replay.plan.setup.format().seats; ++seat) {
        players.push_back({{"name", game.names[seat].toStdString()},
                           {"score", game.status.scores[seat]},
                           {"rank", game.status.ranks[seat]},
                           {"owner", game.owners[seat].toStdString()}});
    }
    if (game.status.moves > 0 || game.status.isHinted)
        players.at(0).update({{"moves", game.status.moves}, {"hinted", game.status.isHinted}});
    return QString::fromStdString(compactJson(players));
}

PlayedGame gameFrom(const QSqlQuery& row, const GameList& games)
{
    PlayedGame game{.replay
                    = readReplay(row.value("file").toByteArray().toStdString(), games, ReplayUse::Own),
                    .status = {.level = row.value("level").toInt()},
                    .begunOn = QDate::fromString(row.value("begun_on").toString(), Qt::ISODate)};
    try {
        const Json players = parseJson(row.value("players").toString().toStdString());
        for (int seat = 0; seat < game.replay.plan.setup.format().seats; ++seat) {
            game.names[seat] = QString::fromStdString(players.at(seat).at("name"));
            game.status.scores[seat] = players.at(seat).at("score");
            game.status.ranks[seat] = players.at(seat).at("rank");
            game.owners[seat] = QString::fromStdString(players.at(seat).value("owner", ""));
        }
        game.status.moves = players.at(0).value("moves", std::int64_t{0});
        game.status.isHinted = players.at(0).value("hinted", false);
    } catch (const std::exception&) {
        return game; // The replay is whole, so the game can go on without its damaged list of players.
    }
    return game;
}

/// The day on which the game with that id was begun. Nothing if it is not kept.
std::optional<QDate> keptDayOf(sql::Connection& database, const QString& id)
{
    const QVariant day = database.value("SELECT begun_on FROM kept_games WHERE id = ?", {id});
    return day.isValid() ? std::optional(QDate::fromString(day.toString(), Qt::ISODate)) : std::nullopt;
}

} // namespace

KeptGames::Filter KeptGames::offeredTo(const OwnerId& profile, const std::vector<Profile>& all)
{
    return [profile, all](const PlayedGame& game) {
        const auto plays = [&game](const OwnerId& id) { return std::ranges::count(game.owners, id) > 0; };
        return plays(profile) || std::ranges::none_of(all, plays, &Profile::id);
    };
}

KeptGames::KeptGames(ScoreStore& store) : m_store(store), m_alive(lockPath(m_holder)) {}

QString KeptGames::newId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

void KeptGames::keep(const QString& id, const PlayedGame& game, Hold hold)
{
    const QByteArray file = game.file();
    m_store.file().write(
        [&](sql::Connection& database) {
            database.run("INSERT OR REPLACE INTO kept_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL)",
                         {id, game.replay.plan.setup.game->id.c_str(),
                          hold == Hold::StillPlaying ? holder() : QString(),
                          QDateTime::currentMSecsSinceEpoch(), game.status.level, file, playersJson(game),
                          keptDayOf(database, id).value_or(game.begunOn).toString(Qt::ISODate)});
        },
        hold == Hold::StillPlaying ? ScoreFile::Backup::Skip : ScoreFile::Backup::Take);
}

std::vector<KeptGame> KeptGames::waiting(const std::string& game, const Filter& filter)
{
    std::vector<KeptGame> games;
    m_store.file().read([&](sql::Connection& database) { games = unheld(database, game, filter); });
    return games;
}

std::optional<KeptGame> KeptGames::take(const std::string& game, const QString& id)
{
    std::optional<KeptGame> taken;
    m_store.file().write(
        [&](sql::Connection& database) {
            taken.reset();
            std::vector<KeptGame> games = unheld(database, game);
            if (const auto found = std::ranges::find(games, id, &KeptGame::id); found != games.end()) {
                taken = std::move(*found);
                database.run("UPDATE kept_games SET holder = ? WHERE id = ?", {holder(), id});
            }
        },
        ScoreFile::Backup::Skip);
    return taken;
}

Placings KeptGames::finish(const QString& id, const PlayedGame& game)
{
    const std::optional<QDate> begunOn = storedDayOf(id);
    if (!begunOn)
        return m_store.enter(game);

    PlayedGame whole = game;
    whole.begunOn = *begunOn;
    Placings placings;
    m_store.file().write([&](sql::Connection& database) {
        database.run("DELETE FROM kept_games WHERE id = ?", {id});
        placings = ScoreStore::enter(database, whole, QDateTime::currentSecsSinceEpoch());
    });
    return placings;
}

void KeptGames::discard(const QString& id)
{
    if (!storedDayOf(id))
        return;
    m_store.file().write(
        [&](sql::Connection& database) { database.run("DELETE FROM kept_games WHERE id = ?", {id}); },
        ScoreFile::Backup::Skip);
}

std::optional<QDate> KeptGames::storedDayOf(const QString& id)
{
    std::optional<QDate> day;
    m_store.file().read([&](sql::Connection& database) { day = keptDayOf(database, id); });
    return day;
}

Placings KeptGames::giveUp(const std::string& game, const Filter& filter)
{
    Placings placings;
    if (waiting(game, filter).empty())
        return placings;
    m_store.file().write([&](sql::Connection& database) {
        placings.clear();
        for (const KeptGame& kept : unheld(database, game, filter)) {
            database.run("DELETE FROM kept_games WHERE id = ?", {kept.id});
            for (const Placing& placing : ScoreStore::enter(database, kept.game, kept.keptAt / 1000))
                placings.push_back(placing);
        }
    });
    return placings;
}

/// Newest first.
std::vector<KeptGame> KeptGames::unheld(sql::Connection& database, const std::string& game,
                                        const Filter& filter) const
{
    std::vector<KeptGame> games;
    QSqlQuery row
        = database.run("SELECT * FROM kept_games WHERE game = ? ORDER BY kept_at DESC", {game.c_str()});
    while (sql::nextRow(row)) {
        if (isAlive(row.value("holder").toString()))
            continue;
        try {
            games.push_back({row.value("id").toString(), gameFrom(row, m_store.games()),
                             row.value("kept_at").toLongLong()});
        } catch (const Refusal&) {
            continue; // It stays for the version of Quarters that can play it.
        }
    }
    std::erase_if(games, [&](const KeptGame& kept) { return filter && !filter(kept.game); });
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
