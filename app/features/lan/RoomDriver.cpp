#include "app/features/lan/RoomDriver.h"

#include "app/cups/CupCard.h"
#include "app/net/Names.h"
#include "app/net/RoomResult.h"
#include "app/net/RoomWords.h"
#include "app/store/scores/Entry.h"
#include "app/ui/play/SeatMarks.h"

namespace quarters::lan {

RoomDriver::RoomDriver(RoomClient& client, RoomServer* server, Seating seating)
    : m_client(&client)
    , m_roomServer(server)
    , m_match(client.room().match())
    , m_seating(std::move(seating))
{
    for (const auto signal : {&RoomClient::changed, &RoomClient::matchAdvanced, &RoomClient::matchRewound,
                              &RoomClient::matchEnded})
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
    return m_client->room().roster().pausedBy || !linkNews().isEmpty() ? Phase::Paused : Phase::Playing;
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

party::Roster::Member RoomDriver::self() const
{
    const party::Roster& roster = m_client->room().roster();
    const auto own = std::ranges::find(roster.members, roster.you, &party::Roster::Member::id);
    return own != roster.members.end() ? *own : party::Roster::Member();
}

bool RoomDriver::canPause() const
{
    return isPlayedHere() && isUnderWay() && (phase() == Phase::Paused || self().pausesLeft > 0);
}

void RoomDriver::setPaused(bool paused)
{
    if (!isUnderWay() || paused == (phase() == Phase::Paused))
        return;
    if (!paused && m_roomServer) // The host can resume a match in which it has no seat.
        m_roomServer->change(&party::HostRoom::resume);
    else if (paused && isPlayedHere() && !canPause())
        emit warned(tr("You have no pauses left in this match."));
    else
        request(paused ? party::Request::Kind::Pause : party::Request::Kind::Resume);
}

bool RoomDriver::askToLeave()
{
    if (!isPlayedHere())
        return false;
    emit leavingWanted();
    return true;
}

void RoomDriver::leave()
{
    constexpr std::chrono::seconds longestWait{4};
    m_isLeaving = true;
    request(party::Request::Kind::Resign);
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

void RoomDriver::request(party::Request::Kind kind)
{
    play([kind](party::MemberMatch& match) { match.request(kind); });
}

RoomDriver::Situation RoomDriver::situation() const
{
    if (!isUnderWay())
        return {phase(),
                role(),
                isPlayedHere(),
                std::nullopt,
                outlook(),
                {},
                0,
                m_client && m_isHeat ? m_client->room().cup() : party::CupTable()};
    return {phase(),
            role(),
            isPlayedHere(),
            m_client->room().roster().pausedBy,
            {},
            linkNews(),
            m_match->lastRewind().number};
}

void RoomDriver::follow()
{
    if (m_isLeaving) {
        if (!isWindingUp())
            emit woundUp();
        return;
    }
    const Situation now = situation();
    const Situation before = std::exchange(m_situation, now);
    if (before.phase == Phase::Playing && now.phase == Phase::Over) {
        Events last = m_match->takeEvents();
        last.sustained.clear();
        emit happened(last);
    }
    if (before == now)
        return;
    if (before.rewind != now.rewind)
        m_uncommitted.clear();
    m_joinsInMidPlay = before.rewind != now.rewind && m_match->lastRewind().isRunning;
    emit changed();
}

QString RoomDriver::outlook() const
{
    if (!m_client)
        return {};
    if (!isConnected())
        return m_client->cause();
    if (m_client->isCallingAgain())
        return tr("Calling the host again…");
    const party::Choice& next = m_client->room().choice();
    const MatchPlan& last = m_match->begin().plan;
    QString news
        = (whoPlaysNext(m_client->room().roster()) + u'\n' + nextMatchNews(m_client->room())).trimmed();
    if (next.game == last.setup.game && next.presetName == last.presetName)
        return news;
    return (tr("Next: %1, %2").arg(translated(next.game->title), translatedPresetWords(next.presetName))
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
    if (const QString absent = namesOfTheAbsent(m_client->room()); !absent.isEmpty())
        parts << tr("Link down: %1").arg(absent);
    if (!isPlayedHere())
        parts << tr("You are watching.");
    if (isPlayedHere() && !m_match->canCommit())
        parts << tr("Waiting for the network…");
    else if (!m_roomServer)
        parts << tr("Round trip: %L1 ms").arg(self().roundTripMs);
    return parts.join(QStringLiteral("   "));
}

QString RoomDriver::pauseNews() const
{
    const party::Roster& roster = m_client->room().roster();
    const std::vector<party::Begin::Seat>& seats = m_match->begin().seats;
    const auto seat = std::ranges::find(seats, roster.pausedBy, &party::Begin::Seat::member);
    QStringList lines;
    if (roster.pausedBy == roster.you)
        lines << tr("You paused.");
    else if (seat != seats.end())
        lines << tr("%1 paused.").arg(QString::fromStdString(seat->name));
    if (isPlayedHere() && !m_roomServer)
        lines << tr("Pauses that you have left: %L1").arg(self().pausesLeft);
    return lines.join(u'\n');
}

QString RoomDriver::linkNews() const
{
    if (m_client->isCallingAgain() || m_match->isCutOff())
        return tr("Calling the host again…");
    return m_client->room().roster().isWaiting ? tr("Waiting for %1…").arg(namesOfTheAbsent(m_client->room()))
                                               : QString();
}

void RoomDriver::completeLinkCard(OverlayCard& card) const
{
    const QFontMetrics letters{QFont()};
    card.title = letters.elidedText(linkNews(), Qt::ElideRight, 44 * letters.averageCharWidth());
    card.detail = tr("A link has dropped. Its seats are kept for 30 seconds.");
    // The players are still pressing keys, so no step that does anything may take the focus.
    card.steps.front().take = nullptr;
}

void RoomDriver::completePauseCard(OverlayCard& card)
{
    card.detail = pauseNews();
    card.steps.front().take = self().mayResume ? std::function([this] { setPaused(false); }) : nullptr;
}

void RoomDriver::addStepsInMidMatch(OverlayCard& card)
{
    if (isPlayedHere())
        card.steps.push_back({"resign", tr("Resign"), [this] {
                                  request(party::Request::Kind::Resign);
                                  follow();
                              }});
    if (m_roomServer && isPlayedHere())
        card.steps.push_back({"showRoom", tr("Room"), [this] { emit roomPageWanted(); }});
    if (m_roomServer)
        card.steps.push_back(
            {"endMatch", tr("End the match"), [this] { m_roomServer->change(&party::HostRoom::breakOff); }});
}

void RoomDriver::completeResultCard(OverlayCard& card) const
{
    const Match& match = m_match->match();
    if (match.format().seats == 2 && match.format().hasRivals() && (match.hasLeft(0) || match.hasLeft(1)))
        card.detail = tr("%1 resigned.").arg(translated(seatNames()[match.hasLeft(0) ? 0 : 1]));
    if (const PlayedGame played = playedGameOf(*m_match); played.results().empty())
        card.detail += u'\n' + translated(played.whyNoResults());
}

void RoomDriver::completeCard(OverlayCard& card)
{
    if (phase() == Phase::Paused) {
        linkNews().isEmpty() ? completePauseCard(card) : completeLinkCard(card);
        addStepsInMidMatch(card);
        return;
    }
    if (phase() == Phase::Over) {
        completeResultCard(card);
    } else {
        const bool hasStarted = m_match->match().ticks() > 0;
        card = {.title = hasStarted ? tr("The match was broken off") : tr("The match did not start"),
                .detail = breakOffText(*m_match),
                .color = Color::Red};
    }
    const party::CupTable& cup = m_situation.cup;
    if (cup.exists() && phase() == Phase::Over)
        showCupOn(card, cup, m_match->match().format());
    if (cup.isOver) {
        card.steps.push_back({"showPodium", tr("Podium"), [this] { emit podiumWanted(); }});
        return;
    }
    card.detail = (card.detail + u'\n' + outlook()).trimmed();
    addNextSteps(card);
}

void RoomDriver::addNextSteps(OverlayCard& card)
{
    const bool hasWatched = m_match->seats().empty();
    if (isConnected()) {
        const bool isSameGame = m_client->room().choice().game == m_match->begin().plan.setup.game;
        card.steps.push_back({"ready",
                              hasWatched || !isSameGame || m_isHeat ? tr("Play next") : tr("Rematch"),
                              [this] { emit seatWanted(); }});
        if (m_client->room().isReady())
            card.steps.back().take = nullptr;
    }
    if (hasWatched && m_match->hasResult()) {
        const auto keep = [this] {
            m_isKept = true;
            emit keepingWanted(playedGameOf(*m_match));
            emit changed();
        };
        card.steps.push_back({"keepResult", m_isKept ? tr("Result kept") : tr("Keep the result"),
                              m_isKept ? nullptr : std::function(keep)});
    }
}

} // namespace quarters::lan
