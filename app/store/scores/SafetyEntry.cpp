#include "app/store/scores/SafetyEntry.h"

namespace quarters {

SafetyEntry::SafetyEntry(ScoreService& scores, std::function<PlayedGame()> soFar) : m_scores(scores)
{
    using namespace std::chrono_literals;
    m_timer.callOnTimeout([this, soFar = std::move(soFar)] {
        m_hasEntered = true;
        replaceWith(soFar());
        m_timer.start(5s);
    });
    m_timer.start(1s);
}

SafetyEntry::~SafetyEntry()
{
    if (m_hasEntered)
        replaceWith(std::nullopt);
}

void SafetyEntry::replaceWith(const std::optional<PlayedGame>& game)
{
    const auto job = [entered = m_entered, game](ScoreStore& store, KeptGames& /*kept*/) {
        Placings placings;
        store.file().write(
            [&](sql::Connection& database) {
                database.run(
                    "DELETE FROM entries WHERE replay IN (SELECT id FROM replays WHERE identity = ?)",
                    {*entered});
                database.run("DELETE FROM replays WHERE identity = ?", {*entered});
                if (game)
                    placings = ScoreStore::enter(database, *game, QDateTime::currentSecsSinceEpoch());
            },
            ScoreFile::Backup::Skip);
        // An equal entry that was there before is not ours to remove.
        *entered = !placings.empty() && placings.front().isNew ? game->identity() : QByteArray();
    };
    // A disk that fails is reported when the real result is entered.
    m_scores.ask(&m_scores, job, [] {}, ScoreService::ignoreFailure);
}

} // namespace quarters
