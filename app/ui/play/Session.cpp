#include "app/ui/play/Session.h"

#include <utility>

namespace quarters {

Session::Session(Replay soFar, Match match)
    : m_replay(std::move(soFar))
    , m_match(std::move(match))
    , m_bots(m_match, plan().lineup)
{
}

void Session::step(Input input)
{
    input.insert(input.begin(), m_releases.begin(), m_releases.end());
    m_releases.clear();
    m_bots.act(m_match, input);
    m_match.step(input);
    m_replay.record(m_match);
}

void Session::letGo()
{
    m_releases.clear();
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (plan().lineup[seat].empty())
            std::ranges::copy(m_match.releases(seat), std::back_inserter(m_releases));
    }
}

} // namespace quarters
