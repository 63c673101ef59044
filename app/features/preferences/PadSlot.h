// A place for a gamepad's button in the settings.
#pragma once

#include "app/features/preferences/BindingSlot.h"
#include "app/ui/input/PadButton.h"

namespace quarters {

class PadSlot : public BindingSlot {
    Q_OBJECT

public:
    PadSlot() : BindingSlot(tr("Press a button")) {}

    /// False unless it was waiting for one. Start and Back end the wait and change nothing.
    bool takePadButton(PadButton button);

signals:
    void chosen(quarters::PadButton button);
};

} // namespace quarters
