// A dialog that offers every preset that can be won, of every game.
#pragma once

#include "app/features/campaign/CardPicker.h"
#include "app/services/Services.h"

namespace quarters {

class LevelPicker : public CardPicker {
    Q_OBJECT

public:
    LevelPicker(Services& services, QWidget* parent);

signals:
    void picked(const quarters::GameDefinition& game, const quarters::PresetEntry& entry);

private:
    void listPresets();

    Services& m_services;
    std::vector<PresetEntry> m_offered;
};

} // namespace quarters
