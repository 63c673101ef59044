// How far a shot or a bomb has left its straight line, because it was aimed, fanned out or pulled.
#pragma once

#include "gamecore/base/Fixed.h"
#include "gamecore/game/Geometry.h"
#include "gamecore/game/Inspection.h"

#include <algorithm>

namespace quarters::invaders {

class Bend {
public:
    Bend() = default;
    /// In pixels a tick.
    explicit Bend(Vector velocity) : m_velocity(velocity) {}

    Point in(int ticks) const
    {
        return {Fixed::fromRaw(m_offset.x.raw() + m_velocity.x.raw() * ticks).rounded(),
                Fixed::fromRaw(m_offset.y.raw() + m_velocity.y.raw() * ticks).rounded()};
    }

    void advance() { m_offset = m_offset + m_velocity; }

    void pull(Vector gain)
    {
        constexpr Fixed fastest = 3; // Slower than a shot rises, so every shot comes to an end.
        m_velocity = {std::clamp(m_velocity.x + gain.x, -fastest, fastest),
                      std::clamp(m_velocity.y + gain.y, -fastest, fastest)};
    }

    void inspect(Inspection& fields) const
    {
        if (m_offset != Vector() || m_velocity != Vector())
            fields.hide("bend", m_offset.x.raw(), m_offset.y.raw(), m_velocity.x.raw(), m_velocity.y.raw());
    }

private:
    Vector m_offset;
    Vector m_velocity;
};

} // namespace quarters::invaders
