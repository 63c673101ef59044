#include "gamecore/match/Session.h"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <utility>

namespace quarters {

Session::Session(const MatchPlan& plan, Record record) : Session({.plan = plan}, Match(plan.setup))
{
    m_record = record;
}

Session::Session(Replay soFar, Match match)
    : m_replay(std::move(soFar))
    , m_match(std::move(match))
    , m_bots(m_match, plan().lineup)
{
}

void Session::step(const Input& pressed)
{
    m_nextInput.insert(m_nextInput.end(), pressed.begin(), pressed.end());
    m_bots.act(m_match, m_nextInput);
    m_match.step(m_nextInput);
    m_nextInput.clear();
    if (m_record == Record::Kept)
        m_replay.record(m_match);
}

void Session::letGo()
{
    m_nextInput.clear();
    for (int seat = 0; seat < m_match.format().seats; ++seat) {
        if (plan().lineup[seat].empty())
            std::ranges::copy(m_match.releases(seat), std::back_inserter(m_nextInput));
    }
}

Replay Session::replay() const
{
    if (m_record == Record::None)
        throw std::logic_error("This session keeps no record.");
    return m_replay.sealed(m_match);
}

} // namespace quarters
