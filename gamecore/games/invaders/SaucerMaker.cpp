#include "gamecore/games/invaders/SaucerMaker.h"

#include "gamecore/games/invaders/Bomb.h"
#include "gamecore/games/invaders/Cannon.h"
#include "gamecore/games/invaders/Rack.h"
#include "gamecore/games/invaders/Saucer.h"

namespace quarters::invaders {

void SaucerMaker::meet(const Rack& rack, Stage& stage)
{
    constexpr int smallestEscort = 8;
    if (rack.hasDropped() && rack.muster().count >= smallestEscort)
        m_seen.interval = stage.rules.wave(rack.wave()).saucerEvery * flyers::ticksPerTenth;
}

void SaucerMaker::meet(const Cannon& cannon)
{
    m_seen.way = cannon.shotsFired() % 2 == 0 ? -1 : 1;
}

void SaucerMaker::meet(const Bomb& bomb)
{
    // In 1978 the saucer and the squiggly bomb shared their memory, and so never flew together.
    if (bomb.type() == Bomb::Type::Squiggly)
        m_seen.isSkyTaken = true;
}

void SaucerMaker::tick(Stage& stage)
{
    if (m_seen.interval == 0 || m_seen.way == 0)
        return;
    if (++m_ticksCounted >= m_seen.interval && !m_seen.isSkyTaken) {
        stage.add(Saucer(m_seen.way));
        m_ticksCounted = 0;
    }
}

} // namespace quarters::invaders
