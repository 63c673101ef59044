#include "gamecore/games/asteroids/WaveMaker.h"

#include "gamecore/games/asteroids/Asteroid.h"
#include "gamecore/games/asteroids/Ship.h"

#include <algorithm>

namespace quarters::asteroids {

void WaveMaker::meet(const Ship& ship)
{
    m_keepClear = ship.body().position;
    m_ships.push_back(m_keepClear);
}

void WaveMaker::tick(Stage& stage)
{
    if (--m_ticksLeft > 0)
        return;
    if (std::exchange(m_hasBegun, true))
        ++m_wave;

    const Wave& wave = stage.rules.wave(m_wave);
    for (int rock = 0; rock < wave.rocks; ++rock) {
        Vector place = placeOnEdge(stage);
        const auto isCrowded
            = [&](Vector ship) { return stage.rules.field().offset(ship, place).isWithin(elbowRoom / 2); };
        for (int tries = stage.rules.isCrew() ? 10 : 0; tries > 0 && std::ranges::any_of(m_ships, isCrowded);
             --tries)
            place = placeOnEdge(stage);
        stage.add(Asteroid::adrift(static_cast<Asteroid::Size>(wave.size), place, perTick(wave.speed),
                                   stage.random));
    }
    m_ticksLeft = wave.rocks > 0 ? pauseTicks : rocklessWaveTicks;
}

Vector WaveMaker::placeOnEdge(Stage& stage) const
{
    const Field field = stage.rules.field();
    const int along = stage.random.below(field.width + field.height);
    const bool isOnTop = along < field.width;
    const Vector place = isOnTop ? Vector{along, 0} : Vector{0, along - field.width};

    // Never on top of the ship: half an edge further on is as far from it as that edge gets.

    if (!field.offset(m_keepClear, place).isWithin(elbowRoom))
        return place;
    return field.wrapped(isOnTop ? Vector{m_keepClear.x + field.width / 2, 0}
                                 : Vector{0, m_keepClear.y + field.height / 2});
}

void WaveMaker::inspect(Inspection& fields) const
{
    fields.hide(kind, m_wave, m_hasBegun, m_ticksLeft, m_keepClear.x.raw(), m_keepClear.y.raw());
}

} // namespace quarters::asteroids
