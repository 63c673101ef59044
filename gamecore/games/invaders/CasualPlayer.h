// Plays Space Invaders as a person does: looks a few times a second, goes for whichever invader is
// low and near, aims roughly, and now and then misses a bomb coming.
#pragma once

#include "gamecore/games/invaders/Invaders.h"

namespace quarters::invaders {

class CasualPlayer {
public:
    CasualPlayer(int seat, std::uint64_t seed) : m_seat(seat), m_random(seed) {}

    void act(const Invaders& game, Buttons& buttons);

private:
    void glance(const Invaders& game, const Cannon& cannon, Buttons& buttons);

    int m_seat;
    Random m_random;
    std::vector<const Invader*> m_front;
    int m_goal = Cannon::leftmost;
    int m_untilGlance = 0;
};

} // namespace quarters::invaders
