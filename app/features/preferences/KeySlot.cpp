#include "app/features/preferences/KeySlot.h"

#include "app/ui/input/KeyBindings.h"

namespace quarters {

void KeySlot::offerKey(const QKeyEvent& press)
{
    // Keys that are not spontaneous stand for a gamepad's buttons.
    if (!press.spontaneous() || !canBeBound(physicalKeyOf(press)))
        return;
    setChecked(false);
    emit chosen(physicalKeyOf(press));
}

} // namespace quarters
