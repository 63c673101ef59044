// The current profile's gamepad buttons in one game.
#pragma once

#include "app/features/preferences/BindingTable.h"

namespace quarters {

class PadTable final : public BindingTable {
    Q_OBJECT

public:
    PadTable(Services& services, const GameDefinition& game);

private:
    BindingSlot* makeSlot(const Button& button, int slot) override;
    std::vector<BindingSlot::Content> contentsOf(const Button& button) const override;
    void unbind(const Button& button, int slot) override;
    void reset() override;
    /// Empty if it does only one thing.
    QString warningFor(PadButton padButton) const;
};

} // namespace quarters
