#include "gamecore/games/asteroids/ShipMaker.h"

#include "gamecore/games/asteroids/Asteroid.h"
#include "gamecore/games/asteroids/GameOver.h"
#include "gamecore/games/asteroids/Look.h"
#include "gamecore/games/asteroids/Missile.h"
#include "gamecore/games/asteroids/ScoreKeeper.h"
#include "gamecore/games/asteroids/Ship.h"
#include "gamecore/games/asteroids/Signal.h"
#include "gamecore/games/asteroids/Vocabulary.h"
#include "gamecore/games/asteroids/WaveMaker.h"

#include <limits>

namespace quarters::asteroids {

ShipMaker::ShipMaker(const Rules& rules, Owner owner) : m_owner(owner), m_seat(owner.seat())
{
    for (int each = 0; each < rules.players; ++each)
        m_lives[each] = flyers::Lives(serves(each) ? rules.lives : 0, rules.startWave);
}

Vector ShipMaker::landingPad(const Rules& rules) const
{
    if (const auto start = flyers::startOf(m_seat, rules.starts, rules.isCrew())) {
        // The field's last cells may be cut short.
        const auto middle = [](int cell, int length) {
            return (cell * pixelsPerCell + std::min((cell + 1) * pixelsPerCell, length)) / 2;
        };
        return {middle(start->cell.x, rules.width), middle(start->cell.y, rules.height)};
    }
    const int aside = m_owner.isInCrew() ? (2 * m_seat + 1 - rules.players) * rules.width / 20 : 0;
    return rules.field().center() + Vector{aside, 0};
}

void ShipMaker::addShips(int ofSeat, int amount)
{
    m_lives[ofSeat].add(amount);
    reconsider(ofSeat);
}

void ShipMaker::putOut(int ofSeat)
{
    m_lives[ofSeat].loseAll();
    reconsider(ofSeat);
}

void ShipMaker::reconsider(int ofSeat)
{
    if (ofSeat == m_seat && m_phase == Phase::Readying && ships(m_seat) == 0)
        enter(Phase::Wrecked, 1);
    else if (m_owner.isInCrew() && m_phase == Phase::Done && ships(m_seat) > 0)
        enter(Phase::Readying, readyTicks);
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
    const Body pad{.position = landingPad(stage.rules), .radius = 4 * Ship::radius};
    m_isSafe = !Approach::between(pad, rock.body(), field).touchesWithin(3 * ticksPerSecond / 2);
}

void ShipMaker::meet(const Missile& missile)
{
    m_metMissile = m_metMissile || missile.owner() == m_owner;
}

void ShipMaker::meet(const Ship& ship)
{
    m_metShip = m_metShip || serves(ship.seat());
}

void ShipMaker::meet(const WaveMaker& maker)
{
    flyers::Lives& lives = m_lives[m_seat];
    if (!m_owner.isInCrew() || lives.isOutForGood() || !lives.noteWave(maker.wave()))
        return;
    m_dueIn.reset();
    enter(Phase::Readying, readyTicks);
}

void ShipMaker::meet(const Farewell& farewell)
{
    if (m_owner != Owner(farewell.seat()))
        return;
    m_lives[m_seat].loseAll();
    enter(Phase::Done);
}

void ShipMaker::meet(const ScoreKeeper& keeper, Stage& stage)
{
    constexpr auto noLimit = std::numeric_limits<std::int64_t>::max();
    if (serves(keeper.seat()))
        m_lives[keeper.seat()].earnBonuses(keeper.score(), stage.rules.freeShipScore, noLimit, stage.events);
}

void ShipMaker::tick(Stage& stage)
{
    if (m_dueIn)
        --*m_dueIn;
    if (m_phase == Phase::Flying && !m_metShip) {
        loseShip(stage.rules);
    } else if (m_phase == Phase::Wrecked) {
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

void ShipMaker::loseShip(const Rules& rules)
{
    m_lives[m_seat].loseOne();
    const int limit = rules.nextShipSeconds * ticksPerSecond;
    if (limit > 0)
        m_dueIn = limit - 1; // The ship was lost a tick ago.
    enter(Phase::Wrecked, limit > 0 ? std::min(wreckedTicks, limit / 2) : wreckedTicks);
}

void ShipMaker::launch(Stage& stage)
{
    stage.add(Ship(m_seat, landingPad(stage.rules), stage.rules,
                   m_isSafe ? Ship::Arrival::Bare : Ship::Arrival::Shielded));
    m_patience = patienceTicks;
    m_dueIn.reset();
    enter(Phase::Flying);
}

void ShipMaker::passTurn(Stage& stage)
{
    if (m_owner.isInCrew()) {
        m_patience = 0; // The others play on, so it comes in shielded rather than late.
        enter(ships(m_seat) > 0 ? Phase::Readying : Phase::Done, readyTicks);
        return;
    }
    if (const int other = 1 - m_seat; ships(other) > 0)
        m_seat = other;
    flyers::callNextTurn<Signal, GameOver>(m_seat, ships(m_seat), stage);
    if (ships(m_seat) == 0)
        enter(Phase::Done);
    else
        enter(Phase::Readying, stage.rules.players > 1 ? Signal::ticksShown : readyTicks);
}

/// A ship that will not wait for a safe moment is shown where it will come, so the countdown has one too.
void ShipMaker::draw(Frame& frame, const Rules& rules) const
{
    if (m_phase == Phase::Readying && m_patience == 0)
        Ship(m_seat, landingPad(rules), rules).drawAsExpected(frame, rules);
}

void ShipMaker::inspect(Inspection& fields) const
{
    fields.hide(kind, m_phase, m_ticksLeft, m_patience, m_seat);
    const int seats = m_owner.isInCrew() ? flyers::largestCrew : flyers::mostTakingTurns;
    std::vector<int> counts;
    std::vector<std::int64_t> bonuses;
    for (const flyers::Lives& lives : std::span(m_lives).first(seats)) {
        counts.push_back(lives.count());
        bonuses.push_back(lives.bonusesEarned());
    }
    fields.hideEach("ships", counts);
    fields.hideEach("freeShips", bonuses);
    if (m_owner.isInCrew())
        fields.hide("crew", m_lives[m_seat].wave(), m_lives[m_seat].isOutForGood());
    if (m_dueIn)
        fields.hide("dueIn", *m_dueIn);
}

} // namespace quarters::asteroids
