// The ship's shot. It is spent on the first thing that it hits.
#pragma once

#include "gamecore/games/asteroids/Projectile.h"
#include "gamecore/games/asteroids/ShipMaker.h"

namespace quarters::asteroids {

class Missile : public Projectile {
public:
    static constexpr std::string_view kind = "Missile";

    Missile(Vector position, Vector velocity, int ticks, Color color, Owner owner = {})
        : Projectile(position, velocity, ticks, color)
        , m_owner(owner)
    {
    }

    Owner owner() const { return m_owner; }

    void hitBy(const Asteroid& /*rock*/, Stage& /*stage*/) { leave(); }
    void hitBy(const Saucer& /*saucer*/, Stage& /*stage*/) { leave(); }
    void hitBy(const SaucerMissile& /*missile*/, Stage& /*stage*/) { leave(); }

    void meet(const ShipMaker& maker)
    {
        if (maker.isOutOfTime() && m_owner.covers(maker.seat()))
            leave();
    }

    void inspect(Inspection& fields) const
    {
        Projectile::inspect(fields);
        m_owner.inspect(fields);
    }

private:
    Owner m_owner;
};

} // namespace quarters::asteroids
