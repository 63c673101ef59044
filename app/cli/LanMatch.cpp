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
    m_guestDeadline.setSingleShot(true);
    m_guestDeadline.setInterval(m_network.timing().silence);
    m_guestDeadline.callOnTimeout(&m_loop, &QEventLoop::quit);
}

party::MemberRoom::SignupSource LanMatch::signupSource() const
{
    return [kinds = m_invocation.values("player"),
            names = m_invocation.values("name")](const GameDefinition& game) {
        // If there are more names than seats, the last ones count, as with any repeated option.
        const auto used
            = std::span(names).last(std::min(names.size(), std::max<std::size_t>(1, kinds.size())));
        party::Signup signup{.name = used.empty() ? "Spectator" : used.front()};
        for (std::size_t place = 0; place < kinds.size(); ++place) {
            const PlayerKind& kind
                = game.player(kinds[place].starts_with(botPrefix) ? outsideKey : kinds[place]);
            signup.people.push_back({&game, place < used.size() ? used[place] : kind.label.english(),
                                     kind.key, game.options.defaults()});
        }
        return signup;
    };
}

void LanMatch::takePart(lan::RoomClient* client)
{
    const auto playOnward
        = [this, client] { client->play([this](party::MemberMatch& match) { playOn(match); }); };
    const auto stayReady = [this, client] {
        if (const party::MemberRoom& room = client->room(); !room.isReady() && !m_isOver
            && (!room.isPlaying() || room.match()->seats().empty()) && !room.roster().members.empty())
            client->act([](party::MemberRoom& own) { own.setReady(true); });
    };
    QObject::connect(client, &lan::RoomClient::changed, &m_loop, stayReady);
    QObject::connect(
        client, &lan::RoomClient::changed, &m_loop,
        [client] {
            if (const party::Roster& roster = client->room().roster();
                roster.you != party::hostId && roster.matches == 0)
                printNote("Waiting for the match to begin.");
        },
        Qt::SingleShotConnection);
    QObject::connect(client, &lan::RoomClient::matchBegan, &m_loop, [this, client] { begin(*client); });
    for (const auto signal : {&lan::RoomClient::matchBegan, &lan::RoomClient::matchAdvanced})
        QObject::connect(client, signal, &m_loop, playOnward);
    QObject::connect(client, &lan::RoomClient::matchEnded, &m_loop,
                     [this, client] { end(*client->room().match()); });
    QObject::connect(client, &lan::RoomClient::ended, &m_loop, [this](const QString& cause) { fail(cause); });
}

void LanMatch::begin(lan::RoomClient& client)
{
    const party::MemberMatch& match = *client.room().match();
    if (match.seats().empty() && !isWatching()) {
        fail("That game is full: its match has begun. To watch it, use --watch.");
        return;
    }
    const party::Begin& terms = match.begin();
    Lineup lineup;
    QStringList others;
    for (int seat = 0; seat < std::ssize(terms.seats); ++seat) {
        if (std::ranges::count(match.seats(), seat) > 0)
            lineup[seat] = terms.plan.lineup[seat];
        else
            others << QString::fromStdString(terms.seats[seat].member ? terms.seats[seat].name
                                                                      : terms.plan.lineup[seat]);
    }
    m_bots = Bots(match.match(), lineup);
    m_outside = startOutsidePlayers(m_invocation, match.match().setup(), match.seats());
    const char* part
        = match.match().format().kind == MatchKind::Cooperate ? "Playing with " : "Playing against ";
    if (!others.isEmpty())
        printNote((isWatching() ? "Watching " : part) + others.join(u", ").toStdString() + ".");
}

void LanMatch::playOn(party::MemberMatch& match)
{
    if (match.lead() == 0 && match.canCommit() && !match.match().isOver()) {
        m_bots.act(match.match(), m_input);
        if (const std::optional<Text> failure = askOutsidePlayers(m_outside, match.match(), m_input)) {
            fail(QString::fromStdString(failure->english()));
            return;
        }
        if (std::ranges::count(m_input, leaveButton, &ButtonEvent::button)
            > 0) // The host presses that button for a guest who resigns.
            match.request(party::Request::Kind::Resign);
        match.commit(m_input);
    }
}

void LanMatch::end(const party::MemberMatch& match)
{
    if (std::exchange(m_isOver, true))
        return;
    if (match.hasResult())
        m_finished = {match.match(),
                      {match.replay(), party::resultOf(match.match()), lan::seatNamesOf(match.begin())}};
    else if (m_cause.isEmpty())
        m_cause = "The match was broken off.";
    for (int seat = 0; m_finished && seat < match.match().format().seats; ++seat) {
        if (match.match().hasLeft(seat))
            printNote(match.begin().seats[seat].name + " left before the end.");
    }
    quitUnlessGuestsStay();
}

void LanMatch::waitForGuestsOf(lan::RoomServer& server)
{
    m_roomServer = &server;
    QObject::connect(&server, &lan::RoomServer::guestAdvanced, &m_loop, [this] { quitUnlessGuestsStay(); });
    QObject::connect(&server, &lan::RoomServer::guestGone, &m_loop,
                     [this](const QString& name, const QString& cause) {
                         if (!m_isOver)
                             m_cause = name + ": " + cause;
                         quitUnlessGuestsStay();
                     });
}

void LanMatch::quitUnlessGuestsStay()
{
    if (m_isOver && m_roomServer != nullptr && m_roomServer->room().guestCount() > 0)
        m_guestDeadline.start();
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

    // The match cannot be played again, so a failure to store one copy must not cost the other.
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
