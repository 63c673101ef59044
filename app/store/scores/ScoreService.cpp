#include "app/store/scores/ScoreService.h"

#include "editor/text/Translated.h"

namespace quarters {

ScoreService::ScoreService(const GameList& games, const QString& folder)
    : m_store(games, folder,
              [this](const Text& news) {
                  post([this, news] {
                      emit trouble(translated(news));
                      emit changed();
                  });
              })
    , m_kept(m_store)
{
}

ScoreService::~ScoreService()
{
    ask(this, [this](ScoreStore& /*store*/, KeptGames& /*kept*/) {
        writeBacklog();
        return Reply();
    });
}

void ScoreService::verify()
{
    m_checks.run(
        this,
        [this] {
            m_store.file().verify();
            return Reply();
        },
        [this](const Problems& problems) { report(problems); });
}

void ScoreService::ask(QObject* receiver, Job job, Background::FailureHandler onFailure)
{
    if (!onFailure)
        onFailure = [this](const Problems& problems) { report(problems); };
    m_requests.run(
        receiver, [this, job = std::move(job)] { return job(m_store, m_kept); }, std::move(onFailure));
}

void ScoreService::askQuietly(QObject* receiver, Job job)
{
    ask(receiver, std::move(job), [](const Problems& /*problems*/) {});
}

void ScoreService::change(QObject* receiver, Job job)
{
    ask(receiver, [this, job = std::move(job)](ScoreStore& store, KeptGames& kept) {
        Reply reply = job(store, kept);
        post([this] { emit changed(); });
        return reply;
    });
}

void ScoreService::keep(const QString& id, PlayedGame game, KeptGames::Hold hold)
{
    write(id, {std::move(game), hold});
}

void ScoreService::finish(const QString& id, PlayedGame game)
{
    write(id, {std::move(game), std::nullopt});
}

void ScoreService::name(const QString& id, int seat, const QString& name)
{
    change(this, [this, id, seat, name](ScoreStore& store, KeptGames& /*kept*/) {
        if (const auto waiting = m_backlog.find(id); waiting != m_backlog.end()) {
            waiting->second.game.names[seat] = name;
            writeBacklog();
            return Reply();
        }
        Placings now;
        for (const Placing& placing : m_entered[id]) {
            if (placing.isNew && placing.entry.player.seat == seat)
                store.rename(placing.entry.id, name);
        }
        for (const Placing& placing : m_entered[id]) // A duel's record goes by the names.
            now.push_back(store.placing(placing.entry.id).value_or(placing));
        return Reply([this, id, now] { emit placed(id, now); });
    });
}

void ScoreService::write(const QString& id, Unwritten unwritten)
{
    const bool isRoutine = unwritten.hold == KeptGames::Hold::StillPlaying;
    m_requests.run(
        this,
        [this, id, unwritten = std::move(unwritten)] {
            m_backlog.insert_or_assign(id, unwritten);
            writeBacklog();
            return [this] { m_hasComplained = false; };
        },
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
        const auto& [game, hold] = next->second;
        if (hold)
            m_kept.keep(id, game, *hold);
        else
            post([this, id, placings = m_entered[id] = m_kept.finish(id, game)] {
                emit placed(id, placings);
            });
        if (hold != KeptGames::Hold::StillPlaying)
            post([this] { emit changed(); });
    }
}

void ScoreService::post(const Reply& reply)
{
    QMetaObject::invokeMethod(this, reply, Qt::QueuedConnection);
}

void ScoreService::report(const Problems& problems)
{
    emit trouble(translated(problems));
}

} // namespace quarters
