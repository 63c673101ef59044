#include "gamecore/games/invaders/WaveMaker.h"

#include "gamecore/games/invaders/Invader.h"

namespace quarters::invaders {

void WaveMaker::update(Stage& stage)
{
    if (--m_ticksLeft > 0)
        return;
    m_wave += m_hasBegun ? 1 : 0;
    m_hasBegun = true;

    const std::vector<Invader> invaders = Invader::ofWave(m_wave, stage.rules);
    if (invaders.empty())
        m_ticksLeft = emptyWaveTicks;
    for (const Invader& invader : invaders)
        stage.add(Invader(invader));
    stage.add(Rack(m_wave, stage.rules));
}

} // namespace quarters::invaders
