#include "app/store/scores/ReplayRepair.h"

#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "app/store/files/Paths.h"

#include <QUrl>

#include <algorithm>

namespace quarters {

namespace {

using ReplayOwner = DamagedReplay::Owner;

/// Fills in %1 with the owner's table, and %2 with its key.
QString aboutOwner(const char* statement, ReplayOwner owner)
{
    // A kept game is written again as it goes on, and only a copy of the same moment fits its row.
    return owner == ReplayOwner::Entry ? QString(statement).arg("replays", "identity")
                                       : QString(statement).arg("kept_games", "id || '-' || kept_at");
}

QByteArray fileOf(sql::Connection& database, const DamagedReplay& replay)
{
    return database.value(aboutOwner("SELECT file FROM %1 WHERE %2 = ?", replay.owner), {replay.key})
        .toByteArray();
}

/// Empty if the backup has none.
QByteArray wholeCopyIn(const QString& backupPath, const DamagedReplay& replay)
try {
    sql::Connection backup(backupPath);
    const QByteArray file = fileOf(backup, replay);
    return isIntactReplay(file.toStdString()) ? file : QByteArray();
} catch (const sql::Error&) {
    return {}; // Another backup may be in better shape.
}

QByteArray wholeCopyAmong(const QStringList& backups, const DamagedReplay& replay)
{
    for (const QString& backup : backups) {
        if (QByteArray file = wholeCopyIn(backup, replay); !file.isEmpty())
            return file;
    }
    return {};
}

} // namespace

DamagedReplays findDamagedReplays(sql::Connection& database, const QStringList& backups)
{
    DamagedReplays damaged;
    for (const ReplayOwner owner : {ReplayOwner::Entry, ReplayOwner::KeptGame}) {
        QSqlQuery row = database.run(aboutOwner("SELECT file, %2 FROM %1", owner));
        while (sql::nextRow(row)) {
            const QByteArray file = row.value(0).toByteArray();
            if (isIntactReplay(file.toStdString()))
                continue;
            const DamagedReplay replay{owner, row.value(1)};
            if (file.toStdString() != neverStoredReplay || !wholeCopyAmong(backups, replay).isEmpty())
                damaged.push_back(replay);
        }
    }
    return damaged;
}

DamagedReplays mendFromBackups(sql::Connection& database, DamagedReplays damaged, const QStringList& backups)
{
    std::erase_if(damaged, [&](const DamagedReplay& replay) {
        const QByteArray file = wholeCopyAmong(backups, replay);
        if (!file.isEmpty())
            database.run(aboutOwner("UPDATE %1 SET file = ? WHERE %2 = ?", replay.owner), {file, replay.key});
        return !file.isEmpty();
    });
    return damaged;
}

std::vector<Text> setAsideKeptGames(sql::Connection& database, DamagedReplays& damaged, const QDir& folder)
{
    std::vector<Text> news;
    std::erase_if(damaged, [&](const DamagedReplay& replay) {
        if (replay.owner != ReplayOwner::KeptGame)
            return false;
        const QString path = folder.filePath(
            QString("kept-damaged-%1.qreplay").arg(QUrl::toPercentEncoding(replay.key.toString())));
        writeFileAtomically(path, fileOf(database, replay).toStdString());
        database.run(aboutOwner("DELETE FROM %1 WHERE %2 = ?", replay.owner), {replay.key});
        news.push_back(
            phrase("Scores", "A kept game was damaged and is set aside as %1.").arg(shownPath(path)));
        return true;
    });
    return news;
}

} // namespace quarters
