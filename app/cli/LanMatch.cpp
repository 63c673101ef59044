#include "app/cli/LanMatch.h"

#include "app/cli/Recording.h"
#include "app/cli/UserScores.h"
#include "app/formats/ReplayFormat.h"
#include "app/formats/ResultLine.h"
#include "app/net/Identity.h"
#include "app/net/RoomResult.h"
#include "editor/shared/text/Translated.h"

#include <algorithm>

namespace quarters::cli {

LanMatch::LanMatch(const Invocation& invocation, const GameList& candidates)
    : m_invocation(invocation)
    , m_network(readTyped([&] { return lan::Network(invocation.value("bind")); }, "--bind: "))
    , m_scores(invocation.games(), dataFolder())
{
    if (invocation.values("player").size() > maxSeats)
        throw UsageError(QStringLiteral("Give --player at most %1 times.").arg(maxSeats));
    for (const std::string& kind : invocation.values("player"))
        playerKey(candidates, kind);
    QObject::connect(&m_scores, &ScoreService::trouble, &m_loop,
                     [](const QString& message) { printNote(message.toStdString()); });
    m_guestDeadline.setSingleShot(true);
    m_guestDeadline.setInterval(m_network.timing().silence);
    m_guestDeadline.callOnTimeout(&m_loop, &QEventLoop::quit);
}

/// If there are more names than seats, the last ones count, as with any repeated option.
std::vector<std::string> LanMatch::names() const
{
    const std::vector<std::string> given = m_invocation.values("name");
    const auto seats = std::max<std::ptrdiff_t>(1, std::ssize(m_invocation.values("player")));
    return {given.end() - std::min(std::ssize(given), seats), given.end()};
}

party::Hello LanMatch::hello() const
{
    const std::vector<std::string> given = names();
    const std::string unnamed = isWatching() ? "Spectator" : "Computer";
    return {lan::ownToken(), given.empty() ? unnamed : given.front()};
}

party::MemberRoom::SignupSource LanMatch::signupSource() const
{
    return [kinds = m_invocation.values("player"), given = names(),
            own = hello().name](const GameDefinition& game) {
        party::Signup signup{.name = own};
        for (std::size_t place = 0; place < kinds.size(); ++place) {
            const PlayerKind& kind
                = game.player(kinds[place].starts_with(botPrefix) ? outsideKey : kinds[place]);
            const std::string name = place < given.size() ? given[place] : kind.label.english();
            signup.people.push_back(
                {&game, name, kind.key, game.options.defaults(),
                 lan::personKeyFor(QString::fromStdString(std::to_string(place) + name))});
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
    QObject::connect(client, &lan::RoomClient::matchBegan, &m_loop,
                     [this, client] { begin(*client->room().match()); });
    QObject::connect(client, &lan::RoomClient::matchAdvanced, &m_loop, [this, client] {
        if (m_match || m_isOver)
            return;
        m_match = client->room().match();
        if (!isWatching())
            m_safetyEntry.emplace(m_scores, [this] { return lan::playedGameOf(*m_match); });
        announceStart(*m_match);
    });
    QObject::connect(client, &lan::RoomClient::memberArrived, &m_loop,
                     [](const QString& name) { printNote(name.toStdString() + " has joined the room."); });
    for (const auto signal : {&lan::RoomClient::matchBegan, &lan::RoomClient::matchAdvanced})
        QObject::connect(client, signal, &m_loop, playOnward);
    QObject::connect(client, &lan::RoomClient::matchEnded, &m_loop, [this, client] { end(*client); });
    QObject::connect(client, &lan::RoomClient::ended, &m_loop, [this](const QString& cause) { fail(cause); });
}

void LanMatch::begin(const party::MemberMatch& match)
{
    if (match.seats().empty() && !isWatching()) {
        fail("That game is full: its match has begun. To watch it, use --watch.");
        return;
    }
    Lineup lineup;
    for (const int seat : match.seats())
        lineup[seat] = match.begin().plan.lineup[seat];
    m_bots = Bots(match.match(), lineup);
    m_outside = startOutsidePlayers(m_invocation, match.match().setup(), match.seats());
}

void LanMatch::announceStart(const party::MemberMatch& match)
{
    const party::Begin& begin = match.begin();
    QStringList others;
    for (int seat = 0; seat < std::ssize(begin.seats); ++seat) {
        if (std::ranges::count(match.seats(), seat) == 0)
            others << QString::fromStdString(begin.seats[seat].member ? begin.seats[seat].name
                                                                      : begin.plan.lineup[seat]);
    }
    const char* part = match.match().format().hasRivals() ? "Playing against " : "Playing with ";
    if (!others.isEmpty())
        printNote((isWatching() ? "Watching " : part) + others.join(u", ").toStdString() + ".");
}

void LanMatch::playOn(party::MemberMatch& match)
{
    if (!m_isOver && match.lead() == 0 && match.canCommit() && !match.match().isOver()) {
        m_bots.act(match.match(), m_input);
        if (const std::optional<Text> failure = askOutsidePlayers(m_outside, match.match(), m_input)) {
            fail(QString::fromStdString(failure->english()));
            return;
        }
        // Only the host can press that button, and does so for a member who resigns.
        if (std::ranges::count(m_input, leaveButton, &ButtonEvent::button) > 0)
            match.request(party::Request::Kind::Resign);
        match.commit(m_input);
    }
}

void LanMatch::end(const lan::RoomClient& client)
{
    if (std::exchange(m_isOver, true))
        return;
    if (!client.isConnected())
        m_cause = client.cause();
    const party::MemberMatch& match = *client.room().match();
    for (int seat = 0; seat < match.match().format().seats; ++seat) {
        if (match.match().hasLeft(seat))
            printNote(match.begin().seats[seat].name + " left before the end.");
    }
    if (!match.hasResult()) {
        const QString standing = m_match ? lan::breakOffText(match) : "The match did not start.";
        m_cause = (m_cause + u' ' + (standing.isEmpty() ? "The match was broken off." : standing)).trimmed();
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
    m_safetyEntry.reset();
    Problems problems = m_match ? store(lan::playedGameOf(*m_match)) : Problems();
    if (m_match && m_match->hasResult())
        printResultBesideRecord(m_invocation, resultLine(m_match->match()));
    else
        problems.push_back({{}, literal(m_cause)});
    refuseIfAny(std::move(problems));
}

Problems LanMatch::store(const PlayedGame& game)
{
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
        attempt([&] { writeOutput(m_invocation.value("record"), writeReplay(game.replay)); });
    m_scores.waitUntilIdle(); // The safety entry has to be gone first.
    if (!isWatching())
        attempt([&] { userScores(m_invocation).enter(game); });
    return problems;
}

} // namespace quarters::cli
