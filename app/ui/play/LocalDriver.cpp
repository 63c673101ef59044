#include "app/ui/play/LocalDriver.h"

#include "app/ui/play/SeatMarks.h"
#include "gamecore/match/Rest.h"

#include <QRandomGenerator>
#include <QUuid>

namespace quarters {

namespace {

QString newGameId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

} // namespace

std::uint64_t freshSeed()
{
    return QRandomGenerator::global()->generate();
}

std::uint64_t seedFor(const MatchPlan& plan)
{
    const auto fixed = plan.setup.rules.find("fixedSeed");
    const bool hasComputers = !std::ranges::all_of(plan.lineup, &std::string::empty);
    if (fixed == plan.setup.rules.end() || std::get<int>(fixed->second) == 0 || !plan.lineup.front().empty()
        || !hasComputers)
        return freshSeed();
    return std::get<int>(fixed->second);
}

LocalDriver::LocalDriver(Session session, const QString& id, BotCommands commands)
    : m_session(std::move(session))
    , m_commands(std::move(commands))
    , m_id(id.isEmpty() ? newGameId() : id)
{
    startOutsidePlayers();
    if (m_session.plan().origin == Origin::Practice)
        m_takeOver.emplace(m_session.replay(), m_session.match());
}

void LocalDriver::race(Ghost ghost)
{
    m_ghost.emplace(std::move(ghost)).follow(m_session.match());
    emit ghostChanged();
}

std::vector<Text> LocalDriver::seatNames() const
{
    if (const MatchFormat& format = m_session.match().format();
        !seating().isGathered && (format.seats < 2 || format.kind == MatchKind::TakeTurns))
        return {};
    std::array<QString, maxSeats> names;
    for (const Seating here = seating(); const Seating::Place& place : here.places)
        names[place.seat] = place.name;
    return shownSeatNames(m_session.plan(), names);
}

std::vector<KeyHint> LocalDriver::hints() const
{
    return {{{QStringLiteral("R")}, tr("Restart")}};
}

int LocalDriver::ticksAtRest() const
{
    constexpr int longestRest = ticksPerSecond / 3; // Looking further ahead is wasted once a key is pressed.
    const Match& match = m_session.match();
    const auto kinds = std::span(m_session.plan().lineup).first(match.format().seats);
    if (!match.definition().restsBetweenMoves || m_ghost || !std::ranges::all_of(kinds, &std::string::empty))
        return 0;
    return quarters::ticksAtRest(match, longestRest);
}

void LocalDriver::completeCard(OverlayCard& card)
{
    if (m_phase == Phase::Over && !m_botFailures.isEmpty())
        card.detail = m_botFailures.join(u'\n');
    if (!m_startFailure.isEmpty())
        card.detail = translated(m_startFailure);
    if (!m_startFailure.isEmpty() && m_phase == Phase::Waiting)
        card.title = tr("No match");
    if (m_isAskingToRestart) {
        card.title = tr("Restart?");
        card.detail = tr("Press R again to give up this game.");
    }
    if (m_phase == Phase::Over)
        card.steps.push_back({"playAgain", tr("Play again"), [this] { restart(); }});
    else
        card.steps.push_back({"restart", tr("Restart"), [this] { restart(); }});
}

void LocalDriver::tick(const Input& pressed)
{
    m_waitingPresses.insert(m_waitingPresses.end(), pressed.begin(), pressed.end());
    if (!m_outside.areReady(m_session.match()))
        return;
    if (const std::optional<Text> failure = m_outside.startFailure()) {
        haltFor(*failure);
        return;
    }
    m_outside.act(m_session.match(), m_waitingPresses);
    for (const Text& failure : m_outside.takeFailures()) {
        m_botFailures << translated(failure);
        emit warned(m_botFailures.back());
    }
    m_session.step(std::exchange(m_waitingPresses, {}));
    if (m_ghost)
        m_ghost->follow(m_session.match());
    emit happened(m_session.match().lastEvents());
    if (!m_session.match().isOver()) {
        emit stepped();
        return;
    }
    m_phase = Phase::Over;
    m_outside = {};
    emit ended();
    emit changed();
}

void LocalDriver::setPaused(bool paused)
{
    const Phase wanted = paused ? Phase::Paused : Phase::Playing;
    if (!isUnderWay() || std::exchange(m_phase, wanted) == wanted)
        return;
    m_isAskingToRestart = false;
    m_outside = {}; // Many bots think for as long as they run, and would fill the memory during a pause.
    if (!paused)
        startOutsidePlayers();
    emit changed();
}

/// A match that has not begun is called off, so that nothing is entered. Any other can be resumed later.
void LocalDriver::haltFor(const Text& startFailure)
{
    m_startFailure = startFailure;
    m_phase = m_session.match().ticks() == 0 ? Phase::Waiting : Phase::Paused;
    m_outside = {};
    emit changed();
}

void LocalDriver::startOutsidePlayers()
{
    m_startFailure = {};
    Lineup staying = m_session.plan().lineup;
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (m_session.match().hasLeft(seat))
            staying[seat].clear();
    }
    m_outside = OutsidePlayers(m_session.match().setup(), staying, m_commands);
}

void LocalDriver::askToRestart()
{
    if (!isUnderWay() || m_session.match().ticks() <= quickRestartTicks || m_isAskingToRestart) {
        restart();
        return;
    }
    m_isAskingToRestart = true;
    m_phase = Phase::Paused;
    m_outside = {};
    emit changed();
}

void LocalDriver::restart()
{
    if (isUnderWay())
        emit ended();
    MatchPlan plan = m_session.plan();
    if (plan.origin != Origin::ChosenSeed)
        plan.setup.seed = seedFor(plan);
    m_session = m_takeOver ? Session(m_takeOver->first, m_takeOver->second) : Session(plan);
    m_waitingPresses.clear();
    m_botFailures.clear();
    startOutsidePlayers();
    if (m_ghost)
        m_ghost->follow(m_session.match());
    m_id = newGameId();
    m_phase = Phase::Playing;
    m_isAskingToRestart = false;
    emit restarted();
    emit changed();
}

void LocalDriver::leave()
{
    if (isUnderWay())
        emit setAside();
    m_phase = Phase::Waiting;
    emit changed();
}

} // namespace quarters
