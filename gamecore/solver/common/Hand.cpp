#include "gamecore/solver/common/Hand.h"

#include <algorithm>

namespace quarters::solver {

Hand::Hand(const Match& match, std::optional<int> placingButton) : m_placingButton(placingButton)
{
    m_lastOfKey.fill(longAgo);
    m_lastPresses.fill(longAgo);
    for (const ButtonEvent& release : match.releases(0))
        m_held.set(release.button);
}

bool Hand::press(int button, Ticks now, Input& input)
{
    const bool isTooSoon = now - m_lastPresses.back() < betweenPresses
        || now - m_lastOfKey[button] < betweenPressesOfOneKey || now - m_lastPresses.front() < ticksPerSecond
        || (button == m_placingButton && now - m_lastPiece < betweenPieces);
    if (!isOnGrid(now) || holds(button) || isTooSoon)
        return false;
    m_held.set(button);
    m_lastOfKey[button] = now;
    std::ranges::rotate(m_lastPresses, m_lastPresses.begin() + 1);
    m_lastPresses.back() = now;
    input.push_back({0, button, true});
    return true;
}

void Hand::release(int button, Ticks now, Input& input)
{
    if (!isOnGrid(now) || !holds(button) || m_lastOfKey[button] == now)
        return;
    m_held.reset(button);
    input.push_back({0, button, false});
}

} // namespace quarters::solver
