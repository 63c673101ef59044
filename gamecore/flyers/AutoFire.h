// Presses Fire again for each player who holds it and has chosen so.
#pragma once

#include "gamecore/flyers/Controls.h"
#include "gamecore/game/GameWrapper.h"

namespace quarters::flyers {

struct Options {
    bool holdToFire = false;

    static void describe(RuleList<Options>& list);
};

class AutoFire {
public:
    AutoFire(const SeatOptions<Options>& options, int fireButton) : m_options(options), m_button(fireButton)
    {
    }

    /// Call it in each tick, after Controls::take().
    void press(Controls& controls);
    void inspect(Inspection& fields) const;

private:
    SeatOptions<Options> m_options;
    int m_button;
    std::array<int, maxSeats> m_heldFor{}; ///< Ticks since the last press, of the player or of this.
};

} // namespace quarters::flyers
