// A brief picture of something that was hit. It harms nothing.
#pragma once

#include "gamecore/games/invaders/Art.h"
#include "gamecore/games/invaders/Kinds.h"

namespace quarters::invaders {

class Explosion : public Flyer {
public:
    static constexpr std::string_view kind = "Explosion";
    static constexpr int ticksPerPose = 8;

    /// The poses are one of the constants in Art.h.
    Explosion(const art::Poses& poses, Point center, Color color, int ticks = 2 * ticksPerPose)
        : m_poses(&poses)
        , m_center(center)
        , m_color(color)
        , m_ticks(ticks)
    {
    }

    void tick(Stage& /*stage*/)
    {
        if (++m_age >= m_ticks)
            leave();
    }

    void draw(Frame& frame, const Rules& /*rules*/) const
    {
        frame.sprites.push_back(centered((*m_poses)[m_age / ticksPerPose % 2], m_center, m_color));
    }

    void inspect(Inspection& fields) const { fields.hide(kind, m_center.x, m_center.y, m_ticks, m_age); }

private:
    const art::Poses* m_poses;
    Point m_center;
    Color m_color;
    int m_ticks;
    int m_age = 0;
};

} // namespace quarters::invaders
