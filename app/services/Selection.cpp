#include "app/services/Selection.h"

#include "app/ui/play/LocalDriver.h"

namespace quarters {

Selection::Selection(const GameList& games, Settings& settings, const PresetLibrary& library)
    : m_settings(settings)
    , m_library(library)
{
    const auto last
        = std::ranges::find(games, settings.get(setting::lastGame).toStdString(), &GameDefinition::id);
    select(last != games.end() ? **last : *games.front());
}

void Selection::select(const GameDefinition& game, const QString& presetPath)
{
    const QString wanted = presetPath.isEmpty() ? m_settings.get(Settings::lastPreset(game)) : presetPath;
    m_game = &game;
    m_presets = m_library.list(game);
    const auto found = std::ranges::find(m_presets, wanted, &PresetEntry::path);
    m_index = found == m_presets.end() ? 0 : static_cast<int>(found - m_presets.begin());
    m_settings.set(setting::lastGame, QString::fromStdString(game.id));
    emit presetsListed();
    choosePreset(m_index);
}

void Selection::choosePreset(int index)
{
    m_index = index;
    m_settings.set(Settings::lastPreset(game()), preset().path);
    emit changed();
}

MatchPlan Selection::plan() const
{
    return planFor(game(),
                   preset().problems.empty() ? preset().preset : Preset{.rules = game().rules.defaults()});
}

MatchPlan Selection::planFor(const GameDefinition& game, const Preset& preset) const
{
    MatchPlan plan{.setup = Setup::of(game, preset.rules, freshSeed()), .presetName = preset.name};
    const MatchFormat format = plan.setup.format();
    plan.lineup = m_settings.lineup(game, format);
    for (int seat = 0; seat < format.seats; ++seat)
        plan.setup.options[seat] = m_settings.options(game, seat);
    return plan;
}

} // namespace quarters
