// What one tab of the lobby lists: levels, and after them any presets.
#pragma once

#include "app/services/Services.h"
#include "app/ui/cards/CardModel.h"

#include <QCoreApplication>

namespace quarters {

class BrowserCards {
    Q_DECLARE_TR_FUNCTIONS(quarters::BrowserCards)

public:
    /// With `hasPresets`, the selected game's presets follow the levels.
    BrowserCards(Services& services, const std::vector<SharedPack>& packs, bool hasPresets);

    const std::vector<CardSection>& sections() const { return m_sections; }
    CardFace faceOf(int card) const;

    /// Gives −1 if the selection is not among these cards.
    int selectedCard() const;
    void select(int card) const;

    /// If two are the same, the list need not be filled again.
    bool isSameAs(const BrowserCards& other) const;

private:
    void addWorlds(const SharedPack& pack);
    QString headingOf(const PackEntry& entry) const;
    int levelCount() const { return static_cast<int>(m_levels.size()); }

    Services& m_services;
    std::vector<CardSection> m_sections;
    std::vector<SharedPack> m_packs;
    std::vector<LevelRef> m_levels;
    PresetCache::SharedEntries m_presets;
};

} // namespace quarters
