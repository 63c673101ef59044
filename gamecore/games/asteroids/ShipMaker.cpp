#include "gamecore/games/asteroids/ShipMaker.h"

#include "gamecore/games/asteroids/Asteroid.h"
#include "gamecore/games/asteroids/GameOver.h"
#include "gamecore/games/asteroids/ScoreKeeper.h"
#include "gamecore/games/asteroids/Ship.h"
#include "gamecore/games/asteroids/Signal.h"

namespace quarters::asteroids {

ShipMaker::ShipMaker(const Rules& rules)
{
    std::fill_n(m_ships.begin(), rules.players, rules.lives);
}

void ShipMaker::beginInteractions()
{
    m_metShip = false;
    m_metMissile = false;
    m_isSafe = true;
}

void ShipMaker::meet(const Asteroid& rock, Stage& stage)
{
    if (m_phase != Phase::Readying || !m_isSafe)
        return;
    const Field field = stage.rules.field();
    const Body landingPad{.position = field.center(), .radius = 4 * Ship::radius};
    m_isSafe = !Approach::between(landingPad, rock.body(), field).touchesWithin(3 * ticksPerSecond / 2);
}

void ShipMaker::meet(const ScoreKeeper& keeper, Stage& stage)
{
    const int price = stage.rules.freeShipScore;
    std::int64_t& given = m_freeShipsGiven[keeper.seat()];
    while (price > 0 && keeper.score() >= (given + 1) * price) {
        ++given;
        ++m_ships[keeper.seat()];
        if (keeper.score() < (given + 1) * price)
            stage.events.play(flyers::extraLifeSound);
    }
}

void ShipMaker::tick(Stage& stage)
{
    if (m_dueIn)
        --*m_dueIn;
    if (m_phase == Phase::Flying && !m_metShip) {
        mourn(stage.rules);
    } else if (m_phase == Phase::Mourning) {
        // A missile still aloft may yet score, and even earn a ship, so the turn waits for it.
        m_ticksLeft = std::max(m_ticksLeft - 1, m_metMissile ? 2 : 0);
        if (m_ticksLeft == 0)
            passTurn(stage);
    } else if (m_phase == Phase::Readying) {
        --m_ticksLeft;
        const bool isDue = m_dueIn && *m_dueIn <= 0;
        if (isDue || (m_ticksLeft <= 0 && (m_isSafe || -m_ticksLeft >= m_patience)))
            launch(stage);
    }
}

void ShipMaker::enter(Phase phase, int ticks)
{
    m_phase = phase;
    m_ticksLeft = ticks;
}

void ShipMaker::mourn(const Rules& rules)
{
    --m_ships[m_seat];
    const int limit = rules.nextShipSeconds * ticksPerSecond;
    if (limit > 0)
        m_dueIn = limit - 1; // The ship was lost a tick ago.
    enter(Phase::Mourning, limit > 0 ? std::min(mourningTicks, limit / 2) : mourningTicks);
}

void ShipMaker::launch(Stage& stage)
{
    stage.add(Ship(m_seat, stage.rules.field().center(), stage.rules,
                   m_isSafe ? Ship::Arrival::Bare : Ship::Arrival::Shielded));
    m_patience = patienceTicks;
    m_dueIn.reset();
    enter(Phase::Flying);
}

void ShipMaker::passTurn(Stage& stage)
{
    if (const int other = 1 - m_seat; m_ships[other] > 0)
        m_seat = other;
    if (m_ships[m_seat] == 0) {
        stage.add(GameOver());
        flyers::playGameOver(stage.rules.players, stage.events);
        enter(Phase::Done);
    } else if (stage.rules.players > 1) {
        stage.add(Signal(m_seat));
        enter(Phase::Readying, Signal::ticksShown);
    } else {
        enter(Phase::Readying, readyTicks);
    }
}

void ShipMaker::inspect(Inspection& fields) const
{
    fields.hide(kind, m_phase, m_ticksLeft, m_patience, m_seat);
    fields.hideEach("ships", m_ships);
    fields.hideEach("freeShips", m_freeShipsGiven);
    if (m_dueIn)
        fields.hide("dueIn", *m_dueIn);
}

} // namespace quarters::asteroids
