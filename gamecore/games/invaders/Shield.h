// Cover for the cannon. It wears away pixel by pixel, and is whole again for each new wave.
#pragma once

#include "gamecore/games/invaders/Kinds.h"

namespace quarters::invaders {

class Shield : public Flyer {
public:
    static constexpr std::string_view kind = "Shield";

    /// One of `count`, evenly spaced, counted from 0.
    Shield(int place, int count, int seat = 0);
    /// A block of one cell, which a level has placed.
    static Shield placed(Point center, int seat);

    const Sprite& body() const { return m_body; }
    bool isWornAway() const { return m_body.bitmap.rows == Bitmap().rows; }
    void renew();

    void hitBy(const Invader& invader, Stage& stage);
    void hitBy(const Shot& shot, Stage& stage);
    void hitBy(const Bomb& bomb, Stage& stage);
    void meet(const Rack& rack, Stage& stage);
    void draw(Frame& frame, const Rules& /*rules*/) const { frame.sprites.push_back(m_body); }
    void inspect(Inspection& fields) const;

private:
    /// Blasts a crater where something that moves up (−1) or down (1) first touched it.
    void erode(const Bitmap& crater, const Rect& missile, int way, Stage& stage);
    void noteIfWornAway(std::optional<Owner> by, Stage& stage) const;
    void clear(int x, int y);

    Sprite m_body;
    int m_wave = 0;
};

} // namespace quarters::invaders
