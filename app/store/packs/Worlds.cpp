#include "app/store/packs/Worlds.h"

#include "editor/shared/text/Translated.h"
#include "gamecore/rules/Sceneries.h"

namespace quarters {

std::vector<World> worldsOf(const SharedPack& pack)
{
    const std::vector<Choice> sceneries = sceneryChoices();
    std::vector<World> worlds;
    for (LevelRef level{pack}; level.index < pack->pack.levels.size(); ++level.index) {
        const std::string& scenery = level->preset.briefing.scenery;
        if (worlds.empty() || worlds.back().levels.back()->preset.briefing.scenery != scenery) {
            const auto known = std::ranges::find(sceneries, scenery, &Choice::key);
            worlds.push_back({known != sceneries.end() ? translated(known->label) : QString()});
        }
        worlds.back().levels.push_back(level);
    }
    return worlds;
}

} // namespace quarters
