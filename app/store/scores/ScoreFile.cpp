#include "app/store/scores/ScoreFile.h"

#include "app/store/files/Files.h"
#include "app/store/files/Paths.h"
#include "app/store/scores/DamageReport.h"
#include "app/store/scores/Migrations.h"
#include "editor/shared/text/Translated.h"

#include <QDateTime>
#include <QLockFile>
#include <QScopeGuard>
#include <QUuid>

#include <algorithm>
#include <filesystem>

namespace quarters {

namespace {

namespace fs = std::filesystem;

constexpr int backupsKept = 3;
/// Up to this size a backup follows every change. Above it, one an hour has to do.
constexpr qint64 cheapToCopy = qint64{8} * 1024 * 1024;
constexpr qint64 secondsBetweenLargeBackups = 3600;

void removeDatabaseFile(const QString& path)
{
    QFile::remove(path + "-journal");
    QFile::remove(path);
}

QString unusedPath(const QString& stem)
{
    QString path = stem + ".sqlite";
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + QString("-%1.sqlite").arg(number);
    return path;
}

int usableVersion(sql::Connection& database, const QString& path)
{
    const int version = database.value("PRAGMA user_version").toInt();
    if (version > scoresFormatVersion) {
        throw Refusal(phrase("Scores", "%1 is from a newer version of Quarters, so it is left untouched.")
                          .arg(shownPath(path)));
    }
    if (version < 1)
        throw sql::Error("no schema version", true);
    return version;
}

void checkWhole(sql::Connection& database, const QString& path)
{
    checkIntegrity(database);
    // SQLite reads a cut last page as if it ended in zeros. The open transaction keeps writers out.
    if (QFileInfo(path).size() % database.value("PRAGMA page_size").toLongLong() != 0)
        throw sql::Error("the file is cut short", true);
}

bool isDamaged(const QString& path)
{
    try {
        sql::Connection database(path);
        database.run("BEGIN");
        usableVersion(database, path);
        checkWhole(database, path);
        return false;
    } catch (const sql::Error& error) {
        if (!error.suggestsDamage())
            throw;
        return true;
    }
}

void readMigratedInMemory(sql::Connection& old, const ScoreFile::Work& work)
{
    const QString memory = "file:/" + QUuid::createUuid().toString(QUuid::Id128) + "?vfs=memdb";
    sql::Connection copy(memory);
    old.run("VACUUM INTO ?", {memory});
    copy.beginWriting();
    migrateAndCommit(copy);
    work(copy);
}

void refusingFailures(const Text& message, const QString& path, const std::function<void()>& action)
{
    try {
        action();
    } catch (const sql::Error& error) {
        throw Refusal(message.arg(shownPath(path)).arg(error.what()));
    } catch (const std::system_error& error) {
        throw Refusal(message.arg(shownPath(path)).arg(error.code().message()));
    }
}

} // namespace

ScoreFile::ScoreFile(const QString& folder, Listener onRecovery)
    : m_folder(QDir(folder).absolutePath())
    , m_onRecovery(std::move(onRecovery))
{
}

void ScoreFile::read(const Work& work)
{
    if (!hasPlainFile(path()))
        return;
    refusingFailures(phrase("Files", "Cannot read %1: %2"), path(), [&] {
        withRecovery([&](sql::Connection& database) {
            try {
                migrate(database);
            } catch (const sql::Error& error) {
                if (error.suggestsDamage())
                    throw;
                readMigratedInMemory(database, work);
                return;
            }
            database.run("BEGIN");
            work(database);
        });
    });
}

void ScoreFile::write(const Work& work, Backup backup)
{
    const bool backsUp = backup == Backup::Take && isBackupDue();
    Mending mending;
    refusingFailures(phrase("Files", "Cannot write %1: %2"), path(), [&] {
        if (!hasPlainFile(path()))
            createOrRecover();
        withRecovery([&](sql::Connection& database) {
            migrate(database);
            noteChangedRows(database);
            database.beginWriting();
            // A damaged file could lose this change, and must not be copied to the backups.
            if (backsUp || !m_verified)
                checkWhole(database, path());
            m_verified = true;
            work(database);
            updateChecksums(database);
            if (backsUp)
                mending = mend(database);
            database.commit();
        });
    });
    report(mending);
    if (backsUp)
        backUp();
}

void ScoreFile::verify()
{
    Mending mending;
    read([&](sql::Connection& database) {
        checkWhole(database, path());
        m_verified = true;
        mending.lastingDamage = describeDamage(database, findDamagedReplays(database, backupPaths()),
                                               findDamagedRows(database));
    });
    if (mending.lastingDamage.isEmpty())
        return;
    try {
        Mending done;
        write([&](sql::Connection& database) { done = mend(database); }, Backup::Skip);
        mending = done;
    } catch (const Refusal& refusal) { // The scores can be read all the same.
        mending.news.push_back(refusal.problems().front().message);
    }
    report(mending);
}

ScoreFile::Mending ScoreFile::mend(sql::Connection& database) const
{
    const QStringList backups = backupPaths();
    // The rows come first, since a kept game's replay is looked up in the backups by its row's values.
    const CheckedRows rows = findDamagedRows(database);
    const CheckedRows rowsLeft = mendRowsFromBackups(database, rows, backups);
    const DamagedReplays replays = findDamagedReplays(database, backups);
    DamagedReplays replaysLeft = mendFromBackups(database, replays, backups);
    const auto mendedReplays = static_cast<int>(replays.size() - replaysLeft.size());
    const auto mendedRows = static_cast<int>(rows.size() - rowsLeft.size());

    Mending mending{setAsideKeptGames(database, replaysLeft, m_folder)};
    if (mendedReplays > 0)
        mending.news.push_back(
            plural("Scores", "Restored %n damaged replay(s) from a backup.").count(mendedReplays));
    if (mendedRows > 0)
        mending.news.push_back(
            plural("Scores", "Restored %n damaged result(s) from a backup.").count(mendedRows));
    mending.lastingDamage = describeDamage(database, replaysLeft, rowsLeft);
    return mending;
}

void ScoreFile::report(const Mending& mending)
{
    if (!m_onRecovery)
        return;
    std::ranges::for_each(mending.news, m_onRecovery);
    const std::size_t words = std::hash<std::string>()(mending.lastingDamage.english());
    if (!mending.lastingDamage.isEmpty() && m_toldOfDamage.exchange(words) != words)
        m_onRecovery(mending.lastingDamage);
}

void ScoreFile::withRecovery(const Work& work)
{
    const auto attempt = [&] {
        sql::Connection database(path());
        work(database);
    };
    try {
        attempt();
    } catch (const sql::Error& error) {
        if (!error.suggestsDamage())
            throw;
        createOrRecover();
        attempt();
    }
}

// Every piece of work starts here, so a backup that has just been restored is migrated too.
void ScoreFile::migrate(sql::Connection& reader) const
{
    if (usableVersion(reader, path()) == scoresFormatVersion)
        return;
    sql::Connection database(path());
    database.beginWriting();
    const int version = usableVersion(database, path());
    if (version == scoresFormatVersion)
        return; // Another process got here first.
    checkWhole(database, path());
    const QString copy = unusedPath(m_folder.filePath(QString("backups/version-%1").arg(version)));
    fs::rename(nativePath(snapshot()), nativePath(copy));
    auto ifUnchanged = qScopeGuard([&] { QFile::remove(copy); }); // A failed try must not leave a copy.
    migrateAndCommit(database);
    ifUnchanged.dismiss();
}

// The new file is made under another name and moved into place, so nobody ever sees half of one.
void ScoreFile::createOrRecover()
{
    ensureFolder(m_folder.path());
    QLockFile lock(path() + ".lock");
    lock.setStaleLockTime(2000); // Only a lock that a crash left behind can go stale.
    if (!lock.tryLock(60'000)) {
        const bool isBusy = lock.error() == QLockFile::LockFailedError;
        throw sql::Error(translated(isBusy ? phrase("Scores", "another program is using it")
                                           : phrase("Scores", "the folder is read-only or the disk is full")),
                         false);
    }
    const bool exists = hasPlainFile(path());
    if (exists && !isDamaged(path()))
        return; // Another process got here first.

    const QString target = pathToReplace(path());
    const QString replacement = target + ".new";
    const QString backup = prepareReplacement(replacement, exists);
    const QString aside = exists ? setAside(target) : QString();
    QFile::remove(target + "-journal"); // It belongs to the old file, and would be applied to the new.
    fs::rename(nativePath(replacement), nativePath(target));
    if (!exists || !m_onRecovery)
        return;
    if (backup.isEmpty()) {
        m_onRecovery(phrase("Scores",
                            "The scores database was damaged and is set aside as %1. There was no good "
                            "backup, so the leaderboard starts afresh.")
                         .arg(shownPath(aside)));
    } else {
        m_onRecovery(
            phrase("Scores",
                   "The scores database was damaged and is set aside as %1. The backup of %2 is restored.")
                .arg(shownPath(aside))
                .arg(literal(QFileInfo(backup).lastModified().toString("yyyy-MM-dd HH:mm"))));
    }
}

/// Gives the backup that it used, if any.
QString ScoreFile::prepareReplacement(const QString& replacement, bool fromBackup) const
{
    removeDatabaseFile(replacement);
    for (int age = 1; fromBackup && age <= backupsKept; ++age) {
        if (QString backup = backupPath(age); hasPlainFile(backup) && !isDamaged(backup)) {
            sql::Connection(backup).run("VACUUM INTO ?", {replacement});
            return backup;
        }
    }
    sql::Connection empty(":memory:"); // Migrating in memory keeps unused pages out of the file.
    empty.beginWriting();
    migrateAndCommit(empty);
    empty.run("VACUUM INTO ?", {replacement});
    return {};
}

// The file is linked or copied and not moved, since a process that found no file would start an empty one.
QString ScoreFile::setAside(const QString& damaged) const
{
    QString aside
        = unusedPath(m_folder.filePath("scores-damaged-" + QDate::currentDate().toString(Qt::ISODate)));
    std::error_code noLinksHere;
    fs::create_hard_link(nativePath(damaged), nativePath(aside), noLinksHere);
    if (noLinksHere)
        fs::copy_file(nativePath(damaged), nativePath(aside));
    QFile::rename(damaged + "-journal", aside + "-journal");
    return aside;
}

bool ScoreFile::isBackupDue() const
{
    const QFileInfo newest(backupPath(1));
    return QFileInfo(path()).size() <= cheapToCopy || !newest.exists()
        || qAbs(newest.lastModified().secsTo(QDateTime::currentDateTime())) >= secondsBetweenLargeBackups;
}

/// Gives the path of a whole copy, for the caller to rename. Callers hold the database's own write lock,
/// which makes them take turns and which a crash cannot leave behind.
QString ScoreFile::snapshot() const
{
    QString partial = m_folder.filePath("backups/partial.sqlite");
    m_folder.mkpath("backups");
    removeDatabaseFile(partial);
    try {
        sql::Connection(path()).run("VACUUM INTO ?", {partial});
    } catch (const sql::Error&) {
        removeDatabaseFile(partial);
        throw;
    }
    return partial;
}

void ScoreFile::backUp() const
{
    try {
        sql::Connection turn(path());
        turn.beginWriting();
        const QString copy = snapshot();
        for (int age = backupsKept; age > 1; --age) {
            if (QFileInfo::exists(backupPath(age - 1)))
                fs::rename(nativePath(backupPath(age - 1)), nativePath(backupPath(age)));
        }
        fs::rename(nativePath(copy), nativePath(backupPath(1)));
    } catch (const std::runtime_error& error) {
        // The change itself is safe, the older backups are whole, and the next change tries again.
        qWarning("Cannot back up %s: %s", qUtf8Printable(path()), error.what());
    }
}

/// The newest first, and then the copies from before each migration.
QStringList ScoreFile::backupPaths() const
{
    const QDir backups(m_folder.filePath("backups"));
    QStringList paths;
    for (const QString& name : backups.entryList({"scores-*.sqlite", "version-*.sqlite"}, QDir::Files))
        paths << backups.filePath(name);
    return paths;
}

QString ScoreFile::backupPath(int age) const
{
    return m_folder.filePath(QString("backups/scores-%1.sqlite").arg(age));
}

} // namespace quarters
