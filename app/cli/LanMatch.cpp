#include "app/cli/LanMatch.h"

#include "app/cli/Recording.h"
#include "app/cli/UserScores.h"
#include "app/formats/ReplayFormat.h"
#include "app/formats/ResultLine.h"
#include "app/net/Names.h"
#include "editor/shared/text/Translated.h"

#include <algorithm>

namespace quarters::cli {

LanMatch::LanMatch(const Invocation& invocation, const GameList& candidates)
    : m_invocation(invocation)
    , m_network(readTyped([&] { return lan::Network(invocation.value("bind")); }, "--bind: "))
{
    if (invocation.values("player").size() > maxSeats)
        throw UsageError(QStringLiteral("Give --player at most %1 times.").arg(maxSeats));
    for (const std::string& kind : invocation.values("player"))
        playerKey(candidates, kind);
    m_lingering.setSingleShot(true);
    m_lingering.setInterval(m_network.timing().silence);
    m_lingering.callOnTimeout(&m_loop, &QEventLoop::quit);
}

party::Visit::Introduction LanMatch::introduction() const
{
    return [kinds = m_invocation.values("player"),
            names = m_invocation.values("name")](const GameDefinition& game) {
        // Of more names than seats the last count, as with any option.
        const auto used
            = std::span(names).last(std::min(names.size(), std::max<std::size_t>(1, kinds.size())));
        party::Wish wish{.name = used.empty() ? "Spectator" : used.front()};
        for (std::size_t place = 0; place < kinds.size(); ++place) {
            const PlayerKind& kind
                = game.player(kinds[place].starts_with(botPrefix) ? outsideKey : kinds[place]);
            wish.people.push_back({&game, place < used.size() ? used[place] : kind.label.english(), kind.key,
                                   game.options.defaults()});
        }
        return wish;
    };
}

void LanMatch::playAgainst(lan::Peer* peer)
{
    const int seat = peer->session().seat();
    if (peer->session().plan().lineup[seat] == outsideKey) {
        fail("The other computer needs a newer version of Quarters to play against an outside program.");
        return;
    }
    printNote("Playing against " + peer->session().name(lan::otherSeat(seat)) + ".");
    QObject::connect(peer, &lan::Peer::matchStarted, &m_loop, [this, peer, seat] {
        Lineup lineup;
        lineup[seat] = peer->session().plan().lineup[seat];
        m_bots = Bots(peer->session().lockstep().match(), lineup);
    });
    QObject::connect(peer, &lan::Peer::heard, &m_loop,
                     [this, peer] { peer->play([this](lan::Lockstep& lockstep) { playOn(lockstep); }); });
    QObject::connect(peer, &lan::Peer::matchFinished, &m_loop, [this, peer, seat] {
        const lan::Lockstep& lockstep = peer->session().lockstep();
        m_finished = {
            lockstep.match(),
            {lockstep.replay(), lockstep.status(), {peer->name(lan::hostSeat), peer->name(lan::guestSeat)}}};
        if (lockstep.hasResigned(lan::otherSeat(seat)))
            printNote("The other player resigned.");
        peer->leave();
        m_lingering.start();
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
            m_bots.act(lockstep.match(), m_input);
            lockstep.commit(m_input);
        }
    } while (lockstep.step());
}

void LanMatch::attend(lan::Attendance* attendance)
{
    const auto playOnward
        = [this, attendance] { attendance->play([this](party::Follower& follower) { playOn(follower); }); };
    const auto stayReady = [this, attendance] {
        if (const party::Visit& visit = attendance->visit(); !visit.isReady() && !m_isOver
            && (!visit.isPlaying() || visit.match()->seats().empty()) && !visit.roster().members.empty())
            attendance->act([](party::Visit& own) { own.setReady(true); });
    };
    QObject::connect(attendance, &lan::Attendance::changed, &m_loop, stayReady);
    QObject::connect(
        attendance, &lan::Attendance::changed, &m_loop,
        [attendance] {
            if (const party::Roster& roster = attendance->visit().roster();
                roster.you != party::hostId && roster.matches == 0)
                printNote("Waiting for the match to begin.");
        },
        Qt::SingleShotConnection);
    QObject::connect(attendance, &lan::Attendance::matchBegan, &m_loop,
                     [this, attendance] { begin(*attendance); });
    for (const auto signal : {&lan::Attendance::matchBegan, &lan::Attendance::matchAdvanced})
        QObject::connect(attendance, signal, &m_loop, playOnward);
    QObject::connect(attendance, &lan::Attendance::matchEnded, &m_loop,
                     [this, attendance] { end(*attendance->visit().match()); });
    QObject::connect(attendance, &lan::Attendance::ended, &m_loop,
                     [this](const QString& cause) { fail(cause); });
}

void LanMatch::begin(lan::Attendance& attendance)
{
    const party::Follower& follower = *attendance.visit().match();
    if (follower.seats().empty() && !isWatching()) {
        fail("That game is full: its match has begun. To watch it, use --watch.");
        return;
    }
    const party::Begin& terms = follower.begin();
    Lineup lineup;
    QStringList others;
    for (int seat = 0; seat < std::ssize(terms.seats); ++seat) {
        if (std::ranges::count(follower.seats(), seat) > 0)
            lineup[seat] = terms.plan.lineup[seat];
        else
            others << QString::fromStdString(terms.seats[seat].member ? terms.seats[seat].name
                                                                      : terms.plan.lineup[seat]);
    }
    m_bots = Bots(follower.match(), lineup);
    m_outside = startOutsidePlayers(m_invocation, follower.match().definition(), follower.seats());
    const char* part = follower.match().format().cooperate ? "Playing with " : "Playing against ";
    if (!others.isEmpty())
        printNote((isWatching() ? "Watching " : part) + others.join(u", ").toStdString() + ".");
}

void LanMatch::playOn(party::Follower& follower)
{
    if (follower.lead() == 0 && follower.canCommit() && !follower.match().isOver()) {
        m_bots.act(follower.match(), m_input);
        askOutsidePlayers(m_outside, follower.match(), m_input);
        if (std::ranges::count(m_input, leaveButton, &ButtonEvent::button) > 0) // Only the host can say that.
            follower.request(party::Request::Kind::Resign);
        follower.commit(m_input);
    }
}

void LanMatch::end(const party::Follower& follower)
{
    if (std::exchange(m_isOver, true))
        return;
    if (follower.hasResult())
        m_finished
            = {follower.match(),
               {follower.replay(), party::resultOf(follower.match()), lan::seatNamesOf(follower.begin())}};
    else if (m_cause.isEmpty())
        m_cause = "The match was broken off.";
    for (int seat = 0; m_finished && seat < follower.match().format().seats; ++seat) {
        if (follower.match().hasLeft(seat))
            printNote(follower.begin().seats[seat].name + " left before the end.");
    }
    quitUnlessGuestsStay();
}

void LanMatch::outstayGuestsOf(lan::RoomKeeper& keeper)
{
    m_keeper = &keeper;
    QObject::connect(&keeper, &lan::RoomKeeper::guestAdvanced, &m_loop, [this] { quitUnlessGuestsStay(); });
    QObject::connect(&keeper, &lan::RoomKeeper::guestGone, &m_loop,
                     [this](const QString& name, const QString& cause) {
                         if (!m_isOver)
                             m_cause = name + ": " + cause;
                         quitUnlessGuestsStay();
                     });
}

void LanMatch::quitUnlessGuestsStay()
{
    if (m_isOver && m_keeper != nullptr && m_keeper->room().guestCount() > 0)
        m_lingering.start();
    else if (m_isOver)
        m_loop.quit();
}

void LanMatch::fail(const QString& cause)
{
    if (!std::exchange(m_isOver, true))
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

void LanMatch::report(const Finished& finished) const
{
    printResultBesideRecord(m_invocation, resultLine(finished.match, finished.game.status));

    // The match cannot be played again, so neither copy of it is lost for the other's failure.
    Problems problems;
    const auto attempt = [&problems](const auto& store) {
        try {
            store();
        } catch (const Refusal& refusal) {
            std::ranges::copy(refusal.problems(), std::back_inserter(problems));
        }
    };
    if (m_invocation.has("record"))
        attempt([&] { writeOutput(m_invocation.value("record"), writeReplay(finished.game.replay)); });
    attempt([&] { userScores(m_invocation).enter(finished.game); });
    refuseIfAny(std::move(problems));
}

} // namespace quarters::cli
