// What one tab of the lobby lists: levels, and after them any presets.
#pragma once

#include "app/services/Services.h"
#include "app/ui/cards/CardModel.h"

#include <QCoreApplication>

namespace quarters {

class BrowserCards {
    Q_DECLARE_TR_FUNCTIONS(quarters::BrowserCards)

public:
    /// With presets, they are those of the selected game.
    BrowserCards(Services& services, const std::vector<SharedPack>& packs, bool hasPresets);

    const std::vector<CardSection>& sections() const { return m_sections; }
    CardFace faceOf(int card) const;

    /// −1 if it is not among them.
    int selectedCard() const;
    void select(int card) const;

    /// Then a list need not be filled again.
    bool isSameAs(const BrowserCards& other) const;

private:
    QString headingOf(const PackEntry& entry) const;
    int levelCount() const { return static_cast<int>(m_levels.size()); }

    Services& m_services;
    std::vector<CardSection> m_sections;
    std::vector<SharedPack> m_packs;
    std::vector<LevelRef> m_levels;
    PresetCache::SharedEntries m_presets;
};

} // namespace quarters
