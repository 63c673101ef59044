#include "gamecore/match/Session.h"

#include <stdexcept>
#include <utility>

namespace quarters {

namespace {

MatchPlan withNewestRevision(MatchPlan plan)
{
    plan.setup.revision = plan.setup.game->revision;
    return plan;
}

} // namespace

Session::Session(const MatchPlan& plan, Record record)
    : m_replay{.plan = withNewestRevision(plan)}
    , m_match(m_replay.plan.setup)
    , m_bots(m_match, plan.lineup)
    , m_record(record)
{
}

Session::Session(Replay soFar, Match match)
    : m_replay(std::move(soFar))
    , m_match(std::move(match))
    , m_bots(m_match, plan().lineup)
{
}

Session Session::takingOver(const Replay& replay, Match match)
{
    Replay soFar = replay.cutAt(match);
    soFar.plan.origin = Origin::Practice;
    for (int seat = 0; seat < match.format().seats; ++seat) {
        std::string& player = soFar.plan.lineup[seat];
        if (seat == firstPerson(replay.plan))
            player.clear();
        else if (player == outsideKey || player == solverKey
                 || (player.empty() && match.format().kind != MatchKind::TakeTurns))
            player = match.definition().everydayPlayer;
    }
    return {std::move(soFar), std::move(match)};
}

void Session::step(const Input& pressed)
{
    m_input = pressed;
    m_bots.act(m_match, m_input);
    m_match.step(m_input);
    if (m_record == Record::Kept)
        m_replay.record(m_match);
}

Replay Session::replay() const
{
    if (m_record == Record::None)
        throw std::logic_error("This session keeps no record.");
    return m_replay.sealed(m_match);
}

} // namespace quarters
