#include "app/cli/LanMatch.h"

#include "app/cli/Recording.h"
#include "app/cli/UserScores.h"
#include "app/formats/ReplayFormat.h"
#include "app/formats/ResultLine.h"
#include "editor/text/Translated.h"

#include <algorithm>

namespace quarters::cli {

LanMatch::LanMatch(const Invocation& invocation, const GameList& candidates)
    : m_invocation(invocation)
    , m_network(readTyped([&] { return lan::Network(invocation.value("bind")); }, "--bind: "))
{
    if (invocation.values("player").size() != 1)
        throw UsageError(QStringLiteral("Give one --player KIND, to say who plays for this side."));
    playerKey(candidates, invocation.value("player").toStdString());
}

lan::Player LanMatch::player(const GameDefinition& game) const
{
    const PlayerKind& kind = game.player(m_invocation.value("player").toStdString());
    const std::string name
        = m_invocation.has("name") ? m_invocation.value("name").toStdString() : kind.label.english();
    return {&game, name, kind.key, game.options.defaults()};
}

void LanMatch::playAgainst(lan::Peer* peer)
{
    m_peer = peer;
    const int seat = peer->session().seat();
    printNote("Playing against " + peer->session().name(lan::otherSeat(seat)) + ".");

    QObject::connect(peer, &lan::Peer::matchStarted, &m_loop, [this, seat] {
        Lineup lineup;
        lineup[seat] = m_peer->session().plan().lineup[seat];
        m_bot = Bots(m_peer->session().lockstep().match(), lineup);
    });
    QObject::connect(peer, &lan::Peer::heard, &m_loop,
                     [this] { m_peer->play([this](lan::Lockstep& lockstep) { playOn(lockstep); }); });
    QObject::connect(peer, &lan::Peer::matchFinished, &m_loop, [this] {
        m_finished = m_peer->session().lockstep();
        m_peer->leave();
        QTimer::singleShot(m_network.timing().silence, &m_loop, &QEventLoop::quit);
    });
    QObject::connect(peer, &lan::Peer::ended, &m_loop, [this](const QString& cause) { fail(cause); });
    peer->sayReady();
}

void LanMatch::playOn(lan::Lockstep& lockstep)
{
    // A computer player has no need of the input delay: it waits for the very state that it acts
    // on. So it plays just as it does on one computer, and a peer that keeps time is not held up.
    do {
        if (lockstep.pending() == 0 && lockstep.canCommit()) {
            m_bot.act(lockstep.match(), m_input);
            lockstep.commit(m_input);
        }
    } while (lockstep.step());
}

void LanMatch::fail(const QString& cause)
{
    m_cause = cause;
    m_loop.quit();
}

void LanMatch::run()
{
    m_loop.exec();
    if (!m_finished)
        throw Refusal(literal(m_cause));
    report(*m_finished);
}

void LanMatch::report(const lan::Lockstep& lockstep) const
{
    printResultBesideRecord(m_invocation, resultLine(lockstep.match(), lockstep.status()));
    if (lockstep.hasResigned(lan::otherSeat(lockstep.seat())))
        printNote("The other player resigned.");

    // The match cannot be played again, so neither copy of it is lost for the other's failure.
    const Replay replay = lockstep.replay();
    Problems problems;
    const auto attempt = [&problems](const auto& store) {
        try {
            store();
        } catch (const Refusal& refusal) {
            std::ranges::copy(refusal.problems(), std::back_inserter(problems));
        }
    };
    if (m_invocation.has("record"))
        attempt([&] { writeOutput(m_invocation.value("record"), writeReplay(replay)); });
    attempt([&] {
        userScores(m_invocation)
            .enter({replay, lockstep.status(), {m_peer->name(lan::hostSeat), m_peer->name(lan::guestSeat)}});
    });
    refuseIfAny(std::move(problems));
}

} // namespace quarters::cli
