#include "app/features/campaign/LevelPicker.h"

namespace quarters {

LevelPicker::LevelPicker(Services& services, QWidget* parent)
    : CardPicker(services.thumbnails, tr("Add a level"), tr("Add"), parent)
    , m_services(services)
{
    PresetCache& presetCache = services.selection.presetCache();
    for (const GameDefinition* game : services.games)
        presetCache.refresh(*game);
    listPresets();
    connect(&presetCache, &PresetCache::listChanged, this, &LevelPicker::listPresets);
    connect(this, &CardPicker::cardPicked, this, [this](int card) {
        emit picked(findGame(m_services.games, m_offered[card].preset.game), m_offered[card]);
    });
}

void LevelPicker::listPresets()
{
    m_offered.clear();
    for (const GameDefinition* game : m_services.games) {
        std::ranges::copy_if(m_services.selection.presetCache().known(*game), std::back_inserter(m_offered),
                             [game](const PresetEntry& entry) {
                                 return entry.problems.empty()
                                     && !game->rules.goalOf(entry.preset.rules).isEmpty();
                             });
    }
    const auto builtIn = static_cast<int>(
        std::ranges::stable_partition(m_offered, std::logical_not(), &PresetEntry::builtIn).size());
    setCards({{tr("Your presets"), static_cast<int>(m_offered.size()) - builtIn}, {tr("Built in"), builtIn}},
             [this](int card) {
                 const PresetEntry& entry = m_offered[card];
                 CardFace face = CardFace::of(findGame(m_services.games, entry.preset.game), entry.preset,
                                              entry.title());
                 face.nameGame();
                 return face;
             });
}

} // namespace quarters
