// The leaderboard as a window uses it. Nothing here waits for the disk: requests are carried out in
// order on another thread. What the disk refuses is kept in memory and tried again.
#pragma once

#include "app/store/scores/Background.h"
#include "app/store/scores/KeptGames.h"

#include <map>

namespace quarters {

class ScoreService : public QObject {
    Q_OBJECT

public:
    using Reply = Background::Reply;
    using Job = std::function<Reply(ScoreStore&, KeptGames&)>;

    /// Touches nothing yet.
    ScoreService(const GameList& games, const QString& folder);
    /// Finishes what was asked for, with a last try at whatever the disk refused.
    ~ScoreService() override;

    const GameList& games() const { return m_store.games(); }

    /// Looks for damage, without holding up other requests.
    void verify();

    /// The job runs on the other thread, and its reply on this one. A failure that has no handler is
    /// reported as trouble.
    void ask(QObject* receiver, Job job, Background::FailureHandler onFailure = {});
    /// The same, for an answer that the player did not ask for, so a failure passes in silence.
    void askQuietly(QObject* receiver, Job job);
    /// The same, for a job that writes.
    void change(QObject* receiver, Job job);

    /// As in KeptGames.
    void keep(const QString& id, PlayedGame game, KeptGames::Hold hold);
    /// As in KeptGames. Once it is on the disk, which may be after some trouble, placed() follows.
    void finish(const QString& id, PlayedGame game);
    /// Corrects a name in a game that was given to finish(), whether it is on the disk yet or not.
    void name(const QString& id, int seat, const QString& name);

signals:
    void placed(const QString& id, const quarters::Placings& placings);
    /// Scores or kept games are not what they were.
    void changed();
    /// Something that the player should know, such as a failure or a recovery.
    void trouble(const QString& message);

private:
    struct Unwritten {
        PlayedGame game;
        std::optional<KeptGames::Hold> hold; ///< Nothing for a game that is to be entered.
    };

    void write(const QString& id, Unwritten unwritten);
    void writeBacklog();
    void post(const Reply& reply);
    void report(const Problems& problems);

    ScoreStore m_store;
    KeptGames m_kept;
    std::map<QString, Unwritten> m_backlog; ///< By id. Only m_requests' thread touches it.
    std::map<QString, Placings> m_entered;  ///< Likewise.
    bool m_hasComplained = false;           ///< A copy is made every few seconds; one complaint will do.
    Background m_checks;                    // Last, so that the threads end before what they use.
    Background m_requests;
};

} // namespace quarters
