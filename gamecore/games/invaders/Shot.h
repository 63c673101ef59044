// The cannon's shot. It rises until it hits something or bursts against the ceiling.
#pragma once

#include "gamecore/games/invaders/Bend.h"
#include "gamecore/games/invaders/Explosion.h"

namespace quarters::invaders {

class Shot : public Flyer {
public:
    static constexpr std::string_view kind = "Shot";
    static constexpr int speed = 4; ///< No more than its length, so it jumps over nothing.

    explicit Shot(Point tip, int earlierShots = 0, Owner owner = {}, Bend bend = {})
        : m_body{tip.x, tip.y, art::shot.width, art::shot.height}
        , m_earlierShots(earlierShots)
        , m_owner(owner)
        , m_bend(bend)
    {
    }

    const Rect& body() const { return m_body; }
    Owner owner() const { return m_owner; }
    /// How many the player fired before it. That number decides what a saucer is worth.
    int earlierShots() const { return m_earlierShots; }

    void pull(Vector gain) { m_bend.pull(gain); }
    void fizzle(Stage& stage)
    {
        leave();
        stage.add(Explosion(art::puff, m_body.center(), Color::Ink));
    }

    void update(Stage& stage)
    {
        m_body.x += m_bend.in(1).x - m_bend.in(0).x;
        m_body.y += m_bend.in(1).y - m_bend.in(0).y - speed;
        m_bend.advance();
        if (m_body.y <= screen::ceiling || m_body.x < 0 || m_body.x >= screen::width)
            fizzle(stage);
    }

    void hitBy(const Invader& /*invader*/, Stage& /*stage*/) { leave(); }
    void hitBy(const Saucer& /*saucer*/, Stage& /*stage*/) { leave(); }
    void hitBy(const Shield& /*shield*/, Stage& /*stage*/) { leave(); }
    void hitBy(const Bomb& /*bomb*/, Stage& stage) { fizzle(stage); }

    void draw(Frame& frame, const Rules& /*rules*/) const
    {
        frame.sprites.push_back(
            {art::shot, {m_body.x, m_body.y}, m_owner.isInCrew() ? colorOfSeat(m_owner.seat()) : Color::Ink});
    }

    void inspect(Inspection& fields) const
    {
        fields.hide(kind, m_body.x, m_body.y, m_earlierShots);
        m_owner.inspect(fields);
        m_bend.inspect(fields);
    }

private:
    Rect m_body;
    int m_earlierShots;
    Owner m_owner;
    Bend m_bend;
};

} // namespace quarters::invaders
