#include "app/cli/LanMatch.h"

#include "app/cli/Recording.h"
#include "app/cli/UserScores.h"
#include "app/formats/CupFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/formats/ResultLine.h"
#include "app/net/Identity.h"
#include "app/net/RoomResult.h"
#include "app/net/RoomWords.h"
#include "editor/shared/text/Translated.h"
#include "gamecore/base/Words.h"

#include <algorithm>

namespace quarters::cli {

namespace {

bool hasPlayer(const GameDefinition& game, std::string_view key)
{
    return game.findPlayer(key) != nullptr
        || std::ranges::any_of(game.players,
                               [key](const PlayerKind& kind) { return sameWord(kind.key, key); });
}

} // namespace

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
    m_guestDeadline.setInterval(m_network.timing().silence + m_network.timing().search);
    m_guestDeadline.callOnTimeout(
        &m_loop, [this] { m_roomServer->isAnyGuestAway() ? m_guestDeadline.start() : m_loop.quit(); });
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
    return [this, kinds = m_invocation.values("player"), given = names(),
            own = hello().name](const GameDefinition& game) {
        party::Signup signup{.name = own};
        for (std::size_t place = 0; place < kinds.size(); ++place) {
            const std::string_view key
                = kinds[place].starts_with(botPrefix) ? outsideKey : std::string_view(kinds[place]);
            const PlayerKind& kind
                = game.player(m_isInRoom && !hasPlayer(game, key) ? game.everydayPlayer : key);
            const std::string name = place < given.size() ? given[place] : kind.label.english();
            // It is the same entrant of a cup whichever kind stands in for it.
            const std::string description
                = std::to_string(place) + (place < given.size() ? given[place] : kinds[place]);
            signup.people.push_back(
                {&game, name, kind.key, game.options.defaults(), party::personKeyFor(description)});
        }
        return signup;
    };
}

void LanMatch::takePart(lan::RoomClient* client)
{
    const auto playOnward
        = [this, client] { client->play([this](party::MemberMatch& match) { playOn(match); }); };
    m_isInRoom = true;
    QObject::connect(client, &lan::RoomClient::changed, &m_loop, [this, client] {
        if (const party::Roster& roster = client->room().roster(); !roster.members.empty())
            m_matchesAtArrival = std::min(m_matchesAtArrival, roster.matches);
        tellOfLinks(*client);
        followCup(client->room());
        stayReady(*client);
    });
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
    QObject::connect(client, &lan::RoomClient::matchAdvanced, &m_loop,
                     [this, client] { follow(client->room()); });
    QObject::connect(client, &lan::RoomClient::matchRewound, &m_loop,
                     [this, client] { makeBots(*client->room().match()); });
    QObject::connect(client, &lan::RoomClient::memberArrived, &m_loop,
                     [](const QString& name) { printNote(name.toStdString() + " has joined the room."); });
    for (const auto signal :
         {&lan::RoomClient::matchBegan, &lan::RoomClient::matchAdvanced, &lan::RoomClient::matchRewound})
        QObject::connect(client, signal, &m_loop, playOnward);
    QObject::connect(client, &lan::RoomClient::matchEnded, &m_loop, [this, client] {
        end(*client);
        followCup(client->room());
        stayReady(*client);
    });
    QObject::connect(client, &lan::RoomClient::ended, &m_loop, [this](const QString& cause) { fail(cause); });
}

void LanMatch::stayReady(lan::RoomClient& client) const
{
    const party::MemberRoom& room = client.room();
    if (!room.isReady() && !m_isOver && (!room.isPlaying() || room.match()->seats().empty())
        && !room.roster().members.empty())
        client.act([](party::MemberRoom& own) { own.setReady(true); });
}

void LanMatch::begin(const party::MemberMatch& match)
{
    m_sitsOut = match.seats().empty() && !isWatching() && !m_isInCup;
    if (m_sitsOut) {
        if (match.begin().match > m_matchesAtArrival)
            printNote("This match has no seat for this computer. Waiting for the next.");
        else
            fail("That game is full: its match has begun. To watch it, use --watch.");
        return;
    }
    if (m_match) // The cup has gone on while this computer was cut off from the end of its last match.
        finishMatch();
    makeBots(match);
    std::array<std::optional<int>, maxSeats> seats;
    for (const int seat : match.seats())
        seats.at(match.begin().seats[seat].place) = seat;
    m_outside = startOutsidePlayers(m_invocation, match.match().setup(), seats);
}

/// New ones hold no buttons, as the host takes it to be at a start and after a rewind.
void LanMatch::makeBots(const party::MemberMatch& match)
{
    Lineup lineup;
    for (const int seat : match.seats())
        lineup[seat] = match.begin().plan.lineup[seat];
    m_bots = Bots(match.match(), lineup);
    m_input.clear();
}

void LanMatch::follow(const party::MemberRoom& room)
{
    if (m_match || m_isOver || m_sitsOut)
        return;
    m_match = room.match();
    if (!m_match->seats().empty())
        m_safetyEntry.emplace(m_scores, [this] { return lan::playedGameOf(*m_match); });
    announceStart(*m_match);
}

void LanMatch::tellOfLinks(const lan::RoomClient& client)
{
    const QString absent = client.room().isPlaying() ? lan::namesOfTheAbsent(client.room()) : QString();
    QString news = absent.isEmpty() ? absent : "The link to " + absent + " is down.";
    if (client.isCallingAgain())
        news = "The link to the host is down. Calling again.";
    const QString before = std::exchange(m_linkNews, news);
    if (news != before && !news.isEmpty())
        printNote(news.toStdString());
    else if (before.endsWith(u"again.") && news.isEmpty())
        printNote("Back in the room.");
}

/// A guest that finds itself in a cup stays until that ends.
void LanMatch::followCup(const party::MemberRoom& room)
{
    const party::CupTable& cup = room.cup();
    m_isInCup = m_isInCup || cup.isUnderWay();
    if (!m_isInCup || cup.isUnderWay() || room.isPlaying() || m_isOver)
        return;
    if (cup.isOver)
        printLine(cupLine(cup));
    fail(cup.isOver ? QString() : "The host has stopped the cup.");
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
        printNote((match.seats().empty() ? "Watching " : part) + others.join(u", ").toStdString() + ".");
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
    if (m_isOver || m_sitsOut)
        return;
    m_isOver = !m_isInCup || !client.isConnected();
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
    if (!m_isOver) {
        if (!m_cause.isEmpty())
            printNote(std::exchange(m_cause, {}).toStdString());
        finishMatch();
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
    const bool hasResult = m_match && m_match->hasResult();
    finishMatch();
    if (m_isInCup ? !m_cause.isEmpty() : !hasResult)
        m_problems.push_back({{}, literal(m_cause)});
    refuseIfAny(std::move(m_problems));
}

void LanMatch::finishMatch()
{
    m_safetyEntry.reset();
    m_outside = {};
    if (!m_match)
        return;
    store(lan::playedGameOf(*m_match));
    if (m_match->hasResult())
        printResultBesideRecord(m_invocation, resultLine(m_match->match()));
    m_match.reset();
}

void LanMatch::store(const PlayedGame& game)
{
    // The match cannot be played again, so a failure to store one copy must not cost the other.
    const auto attempt = [this](const auto& store) {
        try {
            store();
        } catch (const Refusal& refusal) {
            std::ranges::copy(refusal.problems(), std::back_inserter(m_problems));
        }
    };
    if (m_invocation.has("record"))
        attempt([&] { writeOutput(m_invocation.value("record"), writeReplay(game.replay)); });
    m_scores.waitUntilIdle(); // The safety entry has to be gone first.
    if (!m_match->seats().empty())
        attempt([&] { userScores(m_invocation).enter(game); });
}

} // namespace quarters::cli
