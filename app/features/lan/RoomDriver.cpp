#include "app/features/lan/RoomDriver.h"

#include "app/features/lan/RoomWords.h"
#include "app/net/Names.h"
#include "app/ui/play/SeatMarks.h"

namespace quarters::lan {

RoomDriver::RoomDriver(RoomClient& client, RoomServer* server, Seating seating)
    : m_client(&client)
    , m_roomServer(server)
    , m_match(client.room().match())
    , m_seating(std::move(seating))
    , m_situation{phase(), role(), canPause(), {}}
{
    for (const auto signal : {&RoomClient::changed, &RoomClient::matchAdvanced, &RoomClient::matchEnded})
        connect(&client, signal, this, &RoomDriver::follow);
    connect(&client, &RoomClient::ended, this, &RoomDriver::follow);
    connect(&client, &QObject::destroyed, this, &Driver::woundUp);
}

Driver::Phase RoomDriver::phase() const
{
    if (m_match->hasResult())
        return Phase::Over;
    if (!isUnderWay())
        return Phase::Waiting;
    return m_client->room().roster().isPaused ? Phase::Paused : Phase::Playing;
}

std::vector<Text> RoomDriver::seatNames() const
{
    return shownSeatNames(m_match->begin().plan, seatNamesOf(m_match->begin()));
}

void RoomDriver::tick(const Input& pressed)
{
    m_uncommitted.insert(m_uncommitted.end(), pressed.begin(), pressed.end());
    play([this](party::MemberMatch& match) {
        match.commit(m_uncommitted);
        if (match.isBehind())
            match.commit(m_uncommitted);
    });
    emit happened(m_match->takeEvents());
}

void RoomDriver::setPaused(bool paused)
{
    if (paused != (phase() == Phase::Paused))
        play([paused](party::MemberMatch& match) {
            match.request(paused ? party::Request::Kind::Pause : party::Request::Kind::Resume);
        });
}

void RoomDriver::leave()
{
    constexpr std::chrono::seconds longestWait{4};
    m_isLeaving = true;
    play([](party::MemberMatch& match) { match.request(party::Request::Kind::Resign); });
    QTimer::singleShot(longestWait, this, &Driver::woundUp);
}

/// Until the host has taken the resignation, which may end the match and give a result to enter.
bool RoomDriver::isWindingUp() const
{
    const Match& match = m_match->match();
    return isUnderWay() && !m_match->seats().empty()
        && (!match.hasLeft(m_match->seats().front()) || match.isOver());
}

void RoomDriver::play(const std::function<void(party::MemberMatch&)>& action)
{
    if (isUnderWay())
        m_client->play(action);
}

void RoomDriver::follow()
{
    if (m_isLeaving) {
        if (!isWindingUp())
            emit woundUp();
        return;
    }
    const Situation now{phase(), role(), canPause(), isUnderWay() ? QString() : outlook()};
    const Situation before = std::exchange(m_situation, now);
    if (before.phase == Phase::Playing && now.phase == Phase::Over) {
        Events last = m_match->takeEvents();
        last.sustained.clear();
        emit happened(last);
    }
    if (before != now)
        emit changed();
}

QString RoomDriver::outlook() const
{
    if (!m_client)
        return {};
    if (!isConnected())
        return m_client->cause();
    const party::Choice& next = m_client->room().choice();
    const MatchPlan& last = m_match->begin().plan;
    QString news = nextMatchNews(m_client->room());
    if (next.game == last.setup.game && next.presetName == last.presetName)
        return news;
    return (tr("Next: %1, %2").arg(translated(next.game->title), QString::fromStdString(next.presetName))
            + u'\n' + news)
        .trimmed();
}

QString RoomDriver::news() const
{
    if (!isUnderWay())
        return {};
    QStringList parts;
    for (int seat = 0; const Text& name : seatNames()) {
        if (m_match->match().hasLeft(seat++))
            parts << tr("%1 has left.").arg(translated(name));
    }
    const party::Roster& roster = m_client->room().roster();
    const auto own = std::ranges::find(roster.members, roster.you, &party::Roster::Member::id);
    if (!canPause())
        parts << tr("You are watching.");
    if (canPause() && !m_match->canCommit())
        parts << tr("Waiting for the network…");
    else if (own != roster.members.end() && !m_roomServer)
        parts << tr("Round trip: %L1 ms").arg(own->roundTripMs);
    return parts.join(QStringLiteral("   "));
}

void RoomDriver::completeCard(OverlayCard& card)
{
    if (phase() == Phase::Paused) {
        card.detail = tr("Any player can resume.");
        if (canPause())
            card.steps.push_back(
                {"resign", tr("Resign"), [this] {
                     play([](party::MemberMatch& match) { match.request(party::Request::Kind::Resign); });
                     follow();
                 }});
        if (m_roomServer)
            card.steps.push_back({"endMatch", tr("End the match"),
                                  [this] { m_roomServer->change(&party::HostRoom::breakOff); }});
        return;
    }
    if (phase() != Phase::Over)
        card = {.title = isConnected() ? tr("The match was broken off") : tr("Disconnected"),
                .color = Color::Red};
    else if (const Match& match = m_match->match();
             match.format().seats == 2 && (match.hasLeft(0) || match.hasLeft(1)))
        card.detail = tr("%1 resigned.").arg(translated(seatNames()[match.hasLeft(0) ? 0 : 1]));
    card.detail = (card.detail + u'\n' + outlook()).trimmed();
    if (!isConnected())
        return;
    OverlayCard::Step again{"ready",
                            m_match->seats().empty()
                                    || m_client->room().choice().game != m_match->begin().plan.setup.game
                                ? tr("Play next")
                                : tr("Rematch"),
                            [this] { emit seatWanted(); }};
    if (m_client->room().isReady())
        again.take = nullptr;
    card.steps.push_back(again);
}

} // namespace quarters::lan
