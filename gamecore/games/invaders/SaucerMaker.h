// Launches the saucer at the wave's interval, once the rack has come down a step and for as long as
// at least eight invaders live.
#pragma once

#include "gamecore/games/invaders/Kinds.h"

namespace quarters::invaders {

class SaucerMaker : public Flyer {
public:
    static constexpr std::string_view kind = "SaucerMaker";

    void beginInteractions() { m_seen = {}; }
    void meet(const Rack& rack, Stage& stage);
    void meet(const Cannon& cannon);
    void meet(const Bomb& bomb);
    void meet(const Saucer& /*saucer*/) { m_seen.isSkyTaken = true; }
    void tick(Stage& stage);
    void inspect(Inspection& fields) const { fields.hide(kind, m_ticksCounted); }

private:
    struct Seen {
        int interval = 0; ///< In ticks; 0 while none is due.
        int way = 0;      ///< 0 without a cannon.
        bool isSkyTaken = false;
    };

    Seen m_seen;
    int m_ticksCounted = 0;
};

} // namespace quarters::invaders
