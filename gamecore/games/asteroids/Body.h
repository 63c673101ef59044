// Where things are and how they move, on a field that wraps. Lengths are in pixels, times in ticks.
#pragma once

#include "gamecore/base/Angle.h"
#include "gamecore/base/Random.h"
#include "gamecore/base/Ticks.h"
#include "gamecore/game/Inspection.h"

namespace quarters::asteroids {

constexpr Fixed perTick(int perSecond)
{
    return Fixed::ratio(perSecond, ticksPerSecond);
}

inline Angle anyAngle(Random& random)
{
    return Angle::fromRaw(random.below(Angle::fullTurn));
}

struct Field {
    int width = 0;
    int height = 0;

    Vector center() const { return {width / 2, height / 2}; }
    /// Brings back a place that is less than a field's length outside.
    Vector wrapped(Vector place) const { return {wrap(place.x, 0, width), wrap(place.y, 0, height)}; }

    /// The shortest way, which may be across an edge.
    Vector offset(Vector from, Vector to) const
    {
        return {wrap(to.x - from.x, -width / 2, width), wrap(to.y - from.y, -height / 2, height)};
    }

private:
    static Fixed wrap(Fixed value, int lowest, int size)
    {
        return value + (value < lowest ? size : 0) - (value >= lowest + size ? size : 0);
    }
};

struct Body {
    Vector position;
    Vector velocity;
    Fixed radius;

    void drift(Field field) { position = field.wrapped(position + velocity); }

    void limitSpeedTo(Fixed most)
    {
        if (!velocity.isWithin(most))
            velocity = velocity * (most / velocity.length());
    }

    void inspect(Inspection& fields) const
    {
        fields.hide("at", position.x.raw(), position.y.raw(), velocity.x.raw(), velocity.y.raw());
    }
};

/// One body as another sees it, if both keep their course.
struct Approach {
    Vector offset;
    Vector velocity;
    Fixed reach; ///< They touch at this distance.

    static Approach between(const Body& from, const Body& to, Field field)
    {
        return {field.offset(from.position, to.position), to.velocity - from.velocity,
                from.radius + to.radius};
    }

    /// At any moment up to then, so that nothing fast jumps over something small.
    bool touchesWithin(int ticks) const
    {
        // Nearly every pair is far apart, and ends here.
        const auto isNear = [&](Fixed apart, Fixed speed) {
            return abs(apart).raw() <= reach.raw() + abs(speed).raw() * ticks;
        };
        return isNear(offset.x, velocity.x) && isNear(offset.y, velocity.y) && closest(ticks).isWithin(reach);
    }

    /// The offset at its shortest between now and then.
    Vector closest(int ticks) const;
    /// Where to shoot so that a missile of that speed meets the body.
    Vector lead(Fixed missileSpeed) const;
};

} // namespace quarters::asteroids
