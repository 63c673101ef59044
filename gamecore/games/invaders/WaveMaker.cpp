#include "gamecore/games/invaders/WaveMaker.h"

#include "gamecore/games/invaders/Invader.h"

namespace quarters::invaders {

void WaveMaker::update(Stage& stage)
{
    if (--m_ticksLeft > 0)
        return;
    m_wave += m_hasBegun ? 1 : 0;
    m_hasBegun = true;

    const CellGrid& formation = stage.rules.formation;
    const Cells places = stage.rules.wave(m_wave).layer.hasMarchers ? Cells() : formation.filledCells();
    if (places.empty())
        m_ticksLeft = emptyWaveTicks;
    for (const Cell cell : places)
        stage.add(Invader(cell.x, formation.height() - 1 - cell.y, stage.rules.wave(m_wave).drop,
                          formation.at(cell)));
    stage.add(Rack(m_wave, stage.rules));
}

} // namespace quarters::invaders
