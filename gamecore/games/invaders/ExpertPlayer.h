// Plays Space Invaders well: narrows the rack from its side so that it drops less often, clears
// the lowest row once that gets close, fires only shots that will land, and steps round every bomb.
#pragma once

#include "gamecore/flyers/Stamina.h"
#include "gamecore/games/invaders/Invaders.h"

namespace quarters::invaders {

class ExpertPlayer {
public:
    ExpertPlayer(int seat, std::uint64_t /*seed*/) : m_seat(seat) {}

    void act(const Invaders& game, Buttons& buttons);

private:
    int bestPlace(const Mix& mix, int here) const;
    bool hasSureShot(const Mix& mix, int here) const;

    int m_seat;
    flyers::Stamina m_stamina;
    std::vector<const Invader*> m_front;
};

} // namespace quarters::invaders
