// Games that were left in the middle, and the running copies that outlive a crash.
//
// They share the leaderboard's database, so that entering a game and forgetting its copy is one
// transaction: it is never entered twice, nor lost. A game is *held* while a window plays it, and
// other windows leave it alone. A lock file shows that the holder is still alive.
#pragma once

#include "app/store/scores/ScoreStore.h"

#include <QLockFile>

namespace quarters {

struct KeptGame {
    QString id;
    PlayedGame game;
    qint64 keptAt = 0; ///< Milliseconds since 1970.
};

/// One for each window, and for one thread at a time. Functions throw as ScoreStore's do.
class KeptGames {
public:
    enum class Hold : std::uint8_t { StillPlaying, LetGo };

    /// Says which games are meant. An empty one means all.
    using Filter = std::function<bool(const PlayedGame&)>;

    /// The games in which that profile has a seat, and those in which no profile has one.
    static Filter offeredTo(const OwnerId& profile, const std::vector<Profile>& all);

    explicit KeptGames(ScoreStore& store);

    static QString newId();

    /// Replaces the earlier copy with that id, whose `begunOn` stays.
    void keep(const QString& id, const PlayedGame& game, Hold hold);
    /// The games that no window holds, the newest first.
    std::vector<KeptGame> waiting(const std::string& game, const Filter& filter = {});
    /// Holds one of them for this window. Gives nothing if another window was quicker.
    std::optional<KeptGame> take(const std::string& game, const QString& id);

    /// Enters the game and forgets the copy with that id, if there is one.
    Placings finish(const QString& id, const PlayedGame& game);
    /// Enters the score so far of each that nobody holds, and forgets it.
    Placings giveUp(const std::string& game, const Filter& filter = {});
    /// Forgets the copy with that id, and enters nothing.
    void discard(const QString& id);

private:
    std::vector<KeptGame> unheld(sql::Connection& database, const std::string& game,
                                 const Filter& filter = {}) const;
    std::optional<QDate> storedDayOf(const QString& id);
    QString lockPath(const QString& holder) const;
    bool isAlive(const QString& holder) const;
    QString holder();

    ScoreStore& m_store;
    QString m_holder = newId();
    QLockFile m_alive;
};

} // namespace quarters
