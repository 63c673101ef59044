#include "gamecore/games/invaders/Rack.h"

#include "gamecore/games/invaders/Invader.h"
#include "gamecore/games/invaders/Invasion.h"
#include "gamecore/games/invaders/Vocabulary.h"

namespace quarters::invaders {

namespace {

/// An invader steps at most once a tick, so above 100% its steps are this many times as long.
int strideFactor(const Rules& rules)
{
    return std::max(1, (rules.rackSpeed + 99) / 100);
}

} // namespace

Rack::Rack(int wave, const Rules& rules)
    : m_wave(wave)
    , m_turn(rackColumns * rackRows)
    , m_hasDropped(rules.wave(wave).drop > 0)
{
}

Point Rack::nextStep(int way, const Muster& muster, int speed)
{
    const bool turns = way > 0 ? muster.right >= screen::rightEdge : muster.left <= screen::leftEdge;
    if (turns)
        way = -way;
    // As in 1978, the last invader runs faster to the right than to the left.
    const int hurry = muster.count == 1 && way > 0 ? speed / 2 : 0;
    return {way * (speed + hurry), turns ? dropHeight : 0};
}

int Rack::stride(const Rules& rules) const
{
    return rules.wave(m_wave).speed * strideFactor(rules);
}

int Rack::stepsIn(int ticks, const Rules& rules)
{
    return ticks * rules.rackSpeed / (100 * strideFactor(rules));
}

bool Rack::isStepDue(const Rules& rules)
{
    const int cost = 100 * strideFactor(rules);
    m_percentSaved += rules.rackSpeed;
    const bool isDue = m_percentSaved >= cost;
    m_percentSaved %= cost;
    return isDue;
}

int Rack::rankAt(Cell cell)
{
    const Cell board = screenSpace.board();
    return std::clamp(cell.x, 0, board.x - 1) - (std::clamp(cell.y, 0, board.y - 1) + 1) * board.x;
}

int Rack::columnOf(int rank)
{
    if (rank >= 0)
        return rank % rackColumns;
    const int x = (rank + screenSpace.cellCount()) % screenSpace.board().x * screen::cellSize;
    return std::clamp((x - Invader::rackLeft) / Invader::pitch, 0, rackColumns - 1);
}

void Rack::beginInteractions()
{
    m_muster = {};
    m_firstRank = noRank;
    m_nextRank = noRank;
    m_metCannon = false;
}

void Rack::meet(const Invader& invader)
{
    if (!invader.isLeaving())
        count(invader.body(), invader.rank());
}

void Rack::endInteractions(Stage& stage)
{
    if (m_hasLanded)
        stage.add(Invasion());
    if (m_hasLanded || m_firstRank == noRank) {
        leave();
        return;
    }

    m_pauseLeft = m_muster.count < m_countBefore ? pauseTicks : std::max(0, m_pauseLeft - 1);
    m_countBefore = m_muster.count;
    m_isCalling = m_metCannon && m_pauseLeft == 0 && isStepDue(stage.rules);
    if (!m_isCalling)
        return;

    m_turn = m_nextRank == noRank ? m_firstRank : m_nextRank;
    if (m_nextRank == noRank) {
        m_step = nextStep(way(), m_muster, stride(stage.rules));
        m_hasDropped = m_hasDropped || m_step.y > 0;
    }
}

void Rack::inspect(Inspection& fields) const
{
    fields.hide(kind, m_wave, m_turn, m_isCalling, m_step.x, m_step.y, m_pauseLeft, m_hasDropped,
                m_countBefore);
    if (m_percentSaved != 0)
        fields.hide("saved", m_percentSaved);
}

} // namespace quarters::invaders
