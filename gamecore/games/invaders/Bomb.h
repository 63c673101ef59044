// An invader's shot. It falls until it hits something or bursts on the ground.
#pragma once

#include "gamecore/games/invaders/Bend.h"
#include "gamecore/games/invaders/Kinds.h"

namespace quarters::invaders {

class Bomb : public Flyer {
public:
    static constexpr std::string_view kind = "Bomb";
    /// The arcade moved bombs every third tick. They glide here, but still count those steps.
    static constexpr int ticksPerStep = 3;

    /// The rack drops the first three, and a level's things fire the last.
    enum class Type : std::uint8_t { Rolling, Plunger, Squiggly, Aimed };

    /// `stride` is in pixels a step.
    Bomb(Type type, Point topCenter, int stride = 4);
    /// It flies straight that way.
    static Bomb aimed(Point center, Vector way);

    const Rect& body() const { return m_body; }
    Type type() const { return m_type; }
    int steps() const { return m_age / ticksPerStep; }
    /// Where it will be if nothing stops it.
    Rect bodyIn(int ticks) const
    {
        const Point aside = m_bend.in(ticks);
        return {m_start.x + aside.x, m_start.y + aside.y + (m_age + ticks) * m_stride / ticksPerStep,
                m_body.width, m_body.height};
    }

    void pull(Vector gain) { m_bend.pull(gain); }

    void update(Stage& stage);
    void hitBy(const Shot& /*shot*/, Stage& /*stage*/) { leave(); }
    void hitBy(const Shield& /*shield*/, Stage& /*stage*/) { leave(); }
    void hitBy(const Cannon& /*cannon*/, Stage& /*stage*/) { leave(); }
    void draw(Frame& frame, const Rules& rules) const;
    void inspect(Inspection& fields) const;

private:
    Type m_type;
    Rect m_body;
    Point m_start;
    Bend m_bend;
    int m_stride;
    int m_age = 0;
};

} // namespace quarters::invaders
