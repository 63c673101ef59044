// The leaderboard as a window uses it. Nothing here waits for the disk unless its name says so: requests
// are carried out in order on another thread. What the disk refuses is kept in memory and tried again.
#pragma once

#include "app/store/scores/Background.h"
#include "app/store/scores/KeptGames.h"

#include <QDateTime>
#include <QtConcurrentRun>

#include <map>

namespace quarters {

class ScoreService : public QObject {
    Q_OBJECT

public:
    /// The database is not opened until it is needed.
    ScoreService(const GameList& games, const QString& folder);
    /// Finishes what was asked for, with a last try at whatever the disk refused.
    ~ScoreService() override;

    struct UnsavedGame {
        QString id;
        PlayedGame game;
        qint64 playedAt = 0; ///< Seconds since 1970.
    };
    struct Unsaved {
        std::vector<UnsavedGame> games;
        Problems causes;
    };

    /// Waits for all that was asked for.
    void waitUntilIdle();
    /// Tries whatever the disk refused, and gives what quitting now would lose.
    Unsaved tryAgainAndWait();
    /// Looks for damage, without holding up other requests.
    void verify();

    /// The job runs on the other thread, with the store and the kept games, and `onAnswer` gets its result
    /// on this one. A failure that has no handler is reported as trouble.
    template <typename Job, typename OnAnswer>
    void ask(QObject* receiver, const Job& job, const OnAnswer& onAnswer,
             const FailureHandler& onFailure = {})
    {
        const std::function work = [this, job] { return job(m_store, m_kept); };
        whenDone(QtConcurrent::run(&m_requests, work), receiver, onAnswer, onFailure ? onFailure : m_report);
    }
    /// The failure handler for requests that the player did not make and need not hear of.
    static void ignoreFailure(const Problems& /*problems*/) {}
    /// For a job that writes.
    void change(const std::function<void(ScoreStore&, KeptGames&)>& job);

    /// Calls KeptGames::keep().
    void keep(const QString& id, PlayedGame game, KeptGames::Hold hold);
    /// Calls KeptGames::finish(). Once it is on the disk, which may be after some trouble, placed() follows.
    void finish(const QString& id, PlayedGame game);
    /// Calls KeptGames::discard().
    void discard(const QString& id);
    /// Corrects who had a seat in a game that was given to finish(), whether it is on the disk yet or not.
    void reassign(const QString& id, int seat, const Participant& person);

signals: // From any thread.
    void placed(const QString& id, const quarters::Placings& placings);
    /// The scores or the kept games have changed.
    void changed();
    /// Something that the player should know, such as a failure or a recovery.
    void trouble(const QString& message);

private:
    struct Unwritten {
        PlayedGame game;
        std::optional<KeptGames::Hold> hold; ///< Nothing for a game that is to be entered.
        qint64 playedAt = QDateTime::currentSecsSinceEpoch();
    };

    void write(const QString& id, const Unwritten& unwritten);
    void writeBacklog();

    ScoreStore m_store;
    KeptGames m_kept;
    FailureHandler m_report;
    // Both maps go by the game's id. While m_requests is at work, only its thread may touch them.
    std::map<QString, Unwritten> m_backlog;
    std::map<QString, Placings> m_entered;
    bool m_hasComplained = false; ///< A copy is made every few seconds; one complaint will do.
    QThreadPool m_checks;
    QThreadPool m_requests;
};

} // namespace quarters
