#include "app/features/lan/LanDriver.h"

#include "app/store/text/Names.h"
#include "app/ui/play/SeatMarks.h"
#include "editor/shared/text/Translated.h"

namespace quarters::lan {

LanDriver::LanDriver(Peer* peer) : m_peer(peer)
{
    peer->setParent(this);
    connect(peer, &Peer::heard, this, &LanDriver::announceChanges);
    connect(peer, &Peer::matchStarted, this, [this] {
        m_ticksHeard = 0;
        m_uncommitted.clear();
    });
    // If the other side got there first, the last ticks were played at once.
    connect(peer, &Peer::matchFinished, this, &LanDriver::announceEvents);
    connect(peer, &Peer::ended, this, [this](const QString& cause) {
        m_cause = cause;
        announceChanges();
        emit woundUp();
    });
}

Driver::Phase LanDriver::phase() const
{
    if (session().matchesStarted() > 0 && !session().isPlaying())
        return Phase::Over;
    if (!m_peer->isConnected() || !session().isPlaying() || !session().lockstep().isRunning())
        return Phase::Waiting;
    return session().lockstep().isPaused() ? Phase::Paused : Phase::Playing;
}

std::vector<Text> LanDriver::seatNames() const
{
    return shownSeatNames(session().plan(), {m_peer->name(hostSeat), m_peer->name(guestSeat)});
}

const Match* LanDriver::picture()
{
    const bool hasMatch = session().matchesStarted() > 0;
    return &m_picture.emplace(hasMatch ? session().lockstep().preview() : Match(session().plan().setup));
}

void LanDriver::tick(const Input& pressed)
{
    m_uncommitted.insert(m_uncommitted.end(), pressed.begin(), pressed.end());
    play([this](Lockstep& lockstep) {
        const auto playWhatIsDue = [&] {
            if (lockstep.pending() > lockstep.delay() && lockstep.step())
                announceEvents();
        };
        playWhatIsDue(); // The last tick, if the other side's part of it came late.
        m_ticksHeld = lockstep.canCommit() ? 0 : m_ticksHeld + 1;
        lockstep.commit(m_uncommitted);
        playWhatIsDue();
    });
}

void LanDriver::setPaused(bool paused)
{
    play([paused](Lockstep& lockstep) { lockstep.setPaused(paused); });
}

void LanDriver::play(const std::function<void(Lockstep&)>& action)
{
    m_peer->play(action);
    announceChanges();
}

void LanDriver::announceChanges()
{
    const Situation now{phase(), session().isReady(seat()), session().isReady(otherSeat(seat())),
                        m_peer->isConnected()};
    if (std::exchange(m_situation, now) == now)
        return;
    m_ticksHeld = 0;
    emit changed();
}

void LanDriver::announceEvents()
{
    const Match& match = session().lockstep().match();
    if (std::exchange(m_ticksHeard, match.ticks()) != match.ticks())
        emit happened(match.lastEvents());
}

void LanDriver::completeCard(OverlayCard& card)
{
    const MatchPlan& plan = session().plan();
    if (phase() == Phase::Paused) {
        card.detail = tr("Either player can resume.");
        card.steps.push_back({"resign", tr("Resign"), [this] { play(&Lockstep::resign); }});
        return;
    }
    if (phase() == Phase::Over) {
        card.detail = session().lockstep().hasResigned(seat()) ? tr("You resigned.") : QString();
        if (session().lockstep().hasResigned(otherSeat(seat())))
            card.detail = tr("%1 resigned.").arg(otherName());
    } else if (!m_peer->isConnected()) {
        card = {.title = tr("Disconnected"), .color = Color::Red};
    } else if (!session().isPlaying()) { // And no card while the two agree on the result.
        card = {.title = translated(plan.setup.game->title),
                .detail = translatedPresetWords(plan.presetName),
                .color = plan.setup.game->accent};
    }
    addNextStep(card);
}

void LanDriver::addNextStep(OverlayCard& card)
{
    QString news = m_cause;
    OverlayCard::Step step{"ready", phase() == Phase::Over ? tr("Rematch") : tr("Ready"), [this] {
                               m_peer->sayReady();
                               announceChanges();
                           }};
    if (!m_peer->isConnected()) {
        step = {"otherPlayer", seat() == hostSeat ? tr("Wait for a player") : tr("Find a game"),
                [this] { emit otherPlayerWanted(); }};
    } else if (m_situation.isReady) {
        news = tr("Waiting for %1…").arg(otherName());
        step.take = nullptr;
    } else if (m_situation.isOtherReady) {
        news = tr("%1 is ready to play.").arg(otherName());
    } else if (phase() == Phase::Waiting) {
        news = tr("You are playing against %1.").arg(otherName());
    }
    card.steps.push_back(step);
    card.detail = (card.detail + u'\n' + news).trimmed();
}

} // namespace quarters::lan
