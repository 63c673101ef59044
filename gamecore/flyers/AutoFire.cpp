#include "gamecore/flyers/AutoFire.h"

namespace quarters::flyers {

void Options::describe(RuleList<Options>& list)
{
    list.add(
        &Options::holdToFire,
        {.key = "holdToFire",
         .label = phrase("Flyers", "Hold to fire"),
         .help = phrase("Flyers", "Holding Fire counts as five presses a second. Tapping can be quicker.")});
}

void AutoFire::press(Controls& controls)
{
    constexpr int period = ticksPerSecond / 5;
    for (int seat = 0; seat < maxSeats; ++seat) {
        const bool isHeld = m_options[seat].holdToFire && controls.isDown(seat, m_button)
            && controls.presses(seat, m_button) == 0;
        m_heldFor[seat] = isHeld ? (m_heldFor[seat] + 1) % period : 0;
        if (isHeld && m_heldFor[seat] == 0)
            controls.repeat(seat, m_button);
    }
}

void AutoFire::inspect(Inspection& fields) const
{
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (m_heldFor[seat] > 0)
            fields.hide("fireHeld", seat, m_heldFor[seat]);
    }
}

} // namespace quarters::flyers
