#include "app/features/preferences/PadSlot.h"

namespace quarters {

bool PadSlot::takePadButton(PadButton button)
{
    if (!isChecked())
        return false;
    setChecked(false);
    if (canBeBound(button))
        emit chosen(button);
    return true;
}

} // namespace quarters
