// Looks after scores.sqlite: makes it, migrates it, backs it up, and replaces it when it is damaged.
//
// Every piece of work opens a connection of its own, so any thread may call, and no process goes on
// with a file that another has replaced. Failures are Refusals that name the file and the cause.
#pragma once

#include "app/store/scores/Sql.h"
#include "gamecore/base/Text.h"

#include <QDir>

#include <atomic>
#include <functional>

namespace quarters {

class ScoreFile {
public:
    using Work = std::function<void(sql::Connection&)>;
    /// Is told what became of a damaged database or replay, on the thread that found the damage.
    using Listener = std::function<void(const Text&)>;
    enum class Backup : std::uint8_t { Skip, Take };

    /// The file is not opened until it is needed.
    ScoreFile(const QString& folder, Listener onRecovery);

    QString path() const { return m_folder.filePath("scores.sqlite"); }
    const QDir& folder() const { return m_folder; }

    /// Does nothing if there is no database yet. After a recovery the work runs a second time. An old
    /// database that cannot be changed, as on a read-only or full disk, is read through a copy in memory.
    void read(const Work& work);
    /// One transaction, which is on the disk when this returns. It too may run a second time.
    void write(const Work& work, Backup backup = Backup::Take);
    /// Reads every page, row and replay, and recovers from any damage. So does each write that takes a
    /// backup.
    void verify();

private:
    struct Mending {
        std::vector<Text> news;
        Text lastingDamage; ///< Empty if there is none.
    };

    Mending mend(sql::Connection& database) const;
    void report(const Mending& mending);
    void withRecovery(const Work& work);
    void migrate(sql::Connection& reader) const;
    void createOrRecover();
    QString prepareReplacement(const QString& replacement, bool fromBackup) const;
    QString setAside(const QString& damaged) const;
    bool isBackupDue() const;
    void backUp() const;
    QString snapshot() const;
    QStringList backupPaths() const;
    QString backupPath(int age) const;

    QDir m_folder;
    Listener m_onRecovery;
    std::atomic<bool> m_verified = false;
    std::atomic<std::size_t> m_toldOfDamage = 0; ///< A hash of what was said, so as to say it only once.
};

} // namespace quarters
