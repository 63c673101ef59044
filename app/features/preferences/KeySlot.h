// A place for a key in the settings.
#pragma once

#include "app/features/preferences/BindingSlot.h"
#include "app/ui/input/PhysicalKey.h"

namespace quarters {

class KeySlot : public BindingSlot {
    Q_OBJECT

public:
    KeySlot() : BindingSlot(tr("Press a key")) {}

signals:
    void chosen(quarters::PhysicalKey key);

protected:
    void offerKey(const QKeyEvent& press) override;
};

} // namespace quarters
