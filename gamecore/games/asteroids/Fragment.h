// A tumbling, fading piece of something that exploded. It harms nothing.
#pragma once

#include "gamecore/games/asteroids/Kinds.h"

namespace quarters::asteroids {

class Fragment : public Flyer {
public:
    static constexpr std::string_view kind = "Fragment";

    /// Flings that many outwards from a wreck, to last up to that many ticks.
    static void scatter(const Body& wreck, int count, int ticks, Color color, Stage& stage);

    void update(Stage& stage) { m_body.drift(stage.rules.field()); }
    void tick(Stage& stage);
    void draw(Frame& frame, const Rules& rules) const;
    void inspect(Inspection& fields) const;

private:
    Fragment(const Body& body, int spin, int ticks, Color color);

    Body m_body;
    int m_spin; ///< In degrees a tick.
    int m_ticksLeft;
    Color m_color;
};

} // namespace quarters::asteroids
