// Its presence ends a match. On the attract screen, which has no match to end, it shows its words.
#pragma once

#include "gamecore/games/asteroids/Kinds.h"
#include "gamecore/games/asteroids/Look.h"

namespace quarters::asteroids {

class GameOver : public Flyer {
public:
    static constexpr std::string_view kind = "GameOver";

    void draw(Frame& frame, const Rules& rules) const
    {
        if (rules.players == 0)
            frame.labels.push_back(bannerOf(phrase("Flyers", "Game over"), rules.field(), Color::Cyan));
    }

    void inspect(Inspection& fields) const { fields.hide(kind); }
};

} // namespace quarters::asteroids
