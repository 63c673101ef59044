#include "app/services/Selection.h"

#include "app/ui/play/LocalDriver.h"
#include "gamecore/base/Words.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace quarters {

Selection::Selection(const GameList& games, Settings& settings, const PresetReader& reader)
    : m_settings(settings)
    , m_reader(reader)
{
    const auto last = std::ranges::find(games, folded(settings.get(setting::lastGame).toStdString()),
                                        &GameDefinition::id);
    const GameDefinition& game = last != games.end() ? **last : *games.front();
    take(game, lastChosen(game));
    connect(&m_presetCache, &PresetCache::listChanged, this, &Selection::followList);
}

int Selection::presetIndex() const
{
    return static_cast<int>(std::ranges::find(presets(), m_preset.path, &PresetEntry::path)
                            - presets().begin());
}

bool Selection::isFromElsewhere() const
{
    return !m_preset.builtIn && !m_preset.isFolder && !m_preset.digest.empty()
        && !m_reader.isInFolderOf(game(), m_preset.path);
}

PresetEntry Selection::lastChosen(const GameDefinition& game) const
{
    return presetAt(game, m_settings.get(Settings::lastPreset(game)));
}

PresetEntry Selection::presetAt(const GameDefinition& game, const QString& path) const
{
    if (m_reader.isInFolderOf(game, path))
        return QFileInfo(path).isFile() ? m_reader.entryAt(game, path) : m_presetCache.known(game).front();
    const PresetEntries& known = m_presetCache.known(game);
    const auto found = std::ranges::find(known, path, &PresetEntry::path);
    return found != known.end() ? *found : known.front();
}

void Selection::select(const GameDefinition& game, const QString& presetPath)
{
    if (&game == m_game && isFromElsewhere() && (presetPath.isEmpty() || presetPath == m_preset.path))
        select(game, m_preset);
    else
        select(game, presetPath.isEmpty() ? lastChosen(game) : presetAt(game, presetPath));
}

void Selection::select(const GameDefinition& game, PresetEntry preset)
{
    m_level.reset();
    m_settings.set(setting::freePlay, true);
    take(game, std::move(preset));
}

void Selection::select(LevelRef level)
{
    const GameDefinition& game = *level->game;
    if (level.owner->hasWorlds())
        m_settings.set(setting::freePlay, false);
    m_level = std::move(level);
    take(game, &game == m_game ? m_preset : lastChosen(game));
}

void Selection::take(const GameDefinition& game, PresetEntry preset)
{
    m_game = &game;
    m_preset = std::move(preset);
    m_settings.set(setting::lastGame, QString::fromStdString(game.id));
    if (!isFromElsewhere())
        m_settings.set(Settings::lastPreset(game), m_preset.path);
    emit changed();
}

void Selection::choosePreset(int index)
{
    if (index < std::ssize(presets()))
        select(game(), listedAgain(index));
}

/// The file may have changed since it was listed. If it cannot even be found, the list has the cause.
PresetEntry Selection::listedAgain(int index) const
{
    const PresetEntry& listed = presets()[index];
    const bool isReadAgain = m_reader.isInFolderOf(game(), listed.path)
        && (listed.problems.empty() || QFileInfo::exists(listed.path));
    return isReadAgain ? m_reader.entryAt(game(), listed.path) : listed;
}

void Selection::readPresetAgain()
{
    // A broken preset whose file cannot be found keeps the cause that the list gave for it.
    if (!m_reader.isInFolderOf(game(), m_preset.path)
        || (!m_preset.problems.empty() && !QFileInfo(m_preset.path).isFile()))
        return;
    if (PresetEntry now = presetAt(game(), m_preset.path); !now.isSameAs(m_preset))
        take(game(), std::move(now));
}

void Selection::followList(const GameDefinition& listed)
{
    if (&listed != m_game)
        return;
    if (const int index = presetIndex();
        index < std::ssize(presets()) && !presets()[index].isSameAs(m_preset))
        take(game(), listedAgain(index));
    else if (index == std::ssize(presets()) && m_preset.isFolder)
        take(game(), listedAgain(0));
}

MatchPlan Selection::plan() const
{
    if (m_level)
        return planToWin(game(), m_level->entry().preset);
    refuseIfAny(m_preset.problems);
    return planFor(game(), m_preset.preset);
}

MatchPlan Selection::planToShow(const PresetEntry& entry) const
{
    return planFor(game(), entry.problems.empty() ? entry.preset : Preset{.rules = game().rules.defaults()});
}

MatchPlan Selection::planFor(const GameDefinition& game, const Preset& preset) const
{
    MatchPlan plan{.setup = Setup::of(game, preset.rules, 0),
                   .presetName = shownPresetName(preset.name).toStdString(),
                   .briefing = shownBriefing(preset)};
    const MatchFormat format = plan.setup.format();
    plan.lineup
        = preset.opponents.empty() ? m_settings.lineup(game, format) : lineupAgainst(preset.opponents);
    for (int seat = 0; seat < format.seats; ++seat)
        plan.setup.options[seat] = m_settings.options(game, seat);
    plan.setup.seed = seedFor(plan);
    return plan;
}

MatchPlan Selection::planToWin(const GameDefinition& game, const Preset& preset) const
{
    MatchPlan plan = planFor(game, preset);
    plan.lineup.front().clear();
    return plan;
}

} // namespace quarters
