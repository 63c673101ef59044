#include "app/store/scores/ScoreService.h"

#include "editor/shared/text/Translated.h"

namespace quarters {

ScoreService::ScoreService(const GameList& games, const QString& folder)
    : m_store(games, folder,
              [this](const Text& news) {
                  emit trouble(translated(news));
                  emit changed();
              })
    , m_kept(m_store)
    , m_report([this](const Problems& problems) { emit trouble(translated(problems)); })
{
    m_requests.setMaxThreadCount(1);
}

ScoreService::~ScoreService()
{
    change([this](ScoreStore& /*store*/, KeptGames& /*kept*/) { writeBacklog(); });
    waitUntilIdle();
}

void ScoreService::waitUntilIdle()
{
    m_checks.waitForDone();
    m_requests.waitForDone();
}

ScoreService::Unsaved ScoreService::tryAgainAndWait()
{
    const QFuture<void> attempt = QtConcurrent::run(&m_requests, [this] { writeBacklog(); });
    m_requests.waitForDone();
    Unsaved unsaved{.causes = problemsOf(attempt)};
    for (const auto& [id, unwritten] : m_backlog) {
        if (unwritten.hold || !unwritten.game.results().empty())
            unsaved.games.push_back({id, unwritten.game, unwritten.playedAt});
    }
    return unsaved;
}

void ScoreService::verify()
{
    const std::function check = [this] { m_store.file().verify(); };
    whenDone(QtConcurrent::run(&m_checks, check), this, [] {}, m_report);
}

void ScoreService::change(const std::function<void(ScoreStore&, KeptGames&)>& job)
{
    ask(this, job, [this] { emit changed(); });
}

void ScoreService::keep(const QString& id, PlayedGame game, KeptGames::Hold hold)
{
    write(id, {std::move(game), hold});
}

void ScoreService::finish(const QString& id, PlayedGame game)
{
    write(id, {std::move(game), std::nullopt});
}

void ScoreService::discard(const QString& id)
{
    change([this, id](ScoreStore& /*store*/, KeptGames& kept) {
        m_backlog.erase(id);
        kept.discard(id);
    });
}

void ScoreService::reassign(const QString& id, int seat, const Participant& person)
{
    change([this, id, seat, person](ScoreStore& store, KeptGames& /*kept*/) {
        if (const auto waiting = m_backlog.find(id); waiting != m_backlog.end()) {
            waiting->second.game.setParticipant(seat, person);
            writeBacklog();
            return;
        }
        Placings now;
        for (const Placing& placing : m_entered[id]) {
            if (placing.isNew && placing.entry.player.seat == seat)
                store.reassign(placing.entry.id, person);
        }
        for (const Placing& placing : m_entered[id]) // A duel's record goes by the names.
            now.push_back(store.placing(placing.entry.id).value_or(placing));
        emit placed(id, now);
    });
}

void ScoreService::write(const QString& id, const Unwritten& unwritten)
{
    const bool isRoutine = unwritten.hold == KeptGames::Hold::StillPlaying;
    ask(
        this,
        [this, id, unwritten](ScoreStore& /*store*/, KeptGames& /*kept*/) {
            m_backlog.insert_or_assign(id, unwritten);
            writeBacklog();
        },
        [this] { m_hasComplained = false; },
        [this, isRoutine](const Problems& problems) {
            if (!std::exchange(m_hasComplained, true) || !isRoutine)
                emit trouble(tr("The game is not saved yet. Quarters tries again while it runs.") + '\n'
                             + translated(problems));
        });
}

void ScoreService::writeBacklog()
{
    for (auto next = m_backlog.begin(); next != m_backlog.end(); next = m_backlog.erase(next)) {
        const QString& id = next->first;
        const auto& [game, hold, playedAt] = next->second;
        if (hold)
            m_kept.keep(id, game, *hold);
        else
            emit placed(id, m_entered[id] = m_kept.finish(id, game));
        if (hold != KeptGames::Hold::StillPlaying)
            emit changed();
    }
}

} // namespace quarters
