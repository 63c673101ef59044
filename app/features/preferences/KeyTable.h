// One player's keys in one game.
#pragma once

#include "app/features/preferences/BindingTable.h"

namespace quarters {

class KeyTable final : public BindingTable {
    Q_OBJECT

public:
    /// Conflicts are looked for among the keys of all the `players`.
    KeyTable(Services& services, const GameDefinition& game, int player, int players);

private:
    BindingSlot* makeSlot(const Button& button, int slot) override;
    std::vector<BindingSlot::Content> contentsOf(const Button& button) const override;
    void unbind(const Button& button, int slot) override;
    void reset() override;
    /// Empty if the key does only one thing.
    QString warningFor(PhysicalKey key) const;

    int m_players;
};

} // namespace quarters
