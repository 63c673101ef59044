// Plays Space Invaders well: narrows the rack from its side so that it drops less often, clears
// the lowest row once that gets close, fires only shots that will land, and steps round every bomb.
#pragma once

#include "gamecore/flyers/Stamina.h"
#include "gamecore/games/invaders/Invaders.h"

namespace quarters::invaders {

class ExpertPlayer {
public:
    ExpertPlayer(int seat, std::uint64_t seed) : m_seat(seat), m_random(seed) {}

    void act(const Invaders& game, Buttons& buttons);

private:
    /// A shot that passes within this many pixels of an invader's middle hits it.
    static constexpr int sureReach = 3;

    bool hesitates(const Mix& mix);
    int bestPlace(const Mix& mix, int here) const;
    bool hasSureShot(const Mix& mix, int here) const;

    int m_seat;
    Random m_random;
    std::size_t m_invadersLeft = 0;
    int m_ticksSinceHit = 0;
    int m_aside = 0;
    int m_ticksToWait = 0;
    flyers::Stamina m_stamina;
    std::vector<const Invader*> m_front;
};

} // namespace quarters::invaders
