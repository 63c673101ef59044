// The invaders have landed. It is the end of every cannon, in play or in reserve.
#pragma once

#include "gamecore/games/invaders/Kinds.h"

namespace quarters::invaders {

class Invasion : public Flyer {
public:
    static constexpr std::string_view kind = "Invasion";

    void draw(Frame& frame, const Rules& /*rules*/) const
    {
        frame.labels.push_back(lineOf(phrase("Invaders", "They have landed!"), 60, Color::Red));
    }

    void inspect(Inspection& fields) const { fields.hide(kind); }
};

} // namespace quarters::invaders
