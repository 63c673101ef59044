#include "app/shell/ChoicePicker.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"

#include <QBoxLayout>

namespace quarters {

namespace {

/// Presets for three or more players come first, ordered by how near they are to four.
PresetEntries bestForAPartyFirst(Services& services, const GameDefinition& game)
{
    PresetEntries entries = services.selection.presetCache().known(game);
    std::erase_if(
        entries, [](const PresetEntry& entry) { return !entry.problems.empty() || entry.format.seats == 0; });
    std::ranges::stable_sort(entries, {}, [](const PresetEntry& entry) {
        return entry.format.seats > 2 ? std::abs(entry.format.seats - 4) : maxSeats;
    });
    return entries;
}

bool isOnACampaign(const Selection& selection)
{
    return selection.level() && selection.level()->owner->kind == PackEntry::Kind::Campaign;
}

} // namespace

ChoicePicker::ChoicePicker(Services& services, const MatchPlan& current)
    : m_services(services)
    , m_current(current)
{
    m_games->setObjectName("partyGame");
    m_games->setAccessibleName(tr("Game"));
    m_choices->setObjectName("partyChoice");
    m_choices->setAccessibleName(tr("Preset or level"));
    m_choices->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choices->setMaxVisibleItems(20);
    for (const GameDefinition* game : services.games) {
        m_games->addItem(translated(game->title));
        if (game == current.setup.game)
            m_games->setCurrentIndex(m_games->count() - 1);
    }
    QBoxLayout* row = makeRow({m_games, {m_choices, 1}});
    row->setSpacing(8);
    layOutColumn(this, 0, {row});
    listChoices();

    connect(m_games, &QComboBox::activated, this, [this](int index) {
        if (m_services.games[index] == m_current.setup.game)
            return;
        m_current = {.setup = {.game = m_services.games[index]}};
        listChoices();
        choose(0);
        m_services.selection.presetCache().refresh(*m_current.setup.game);
    });
    connect(m_choices, &QComboBox::activated, this, &ChoicePicker::choose);
    connect(&services.selection.presetCache(), &PresetCache::listChanged, this, &ChoicePicker::listChoices);
    connect(&services.packs, &PackCache::installedChanged, this, &ChoicePicker::listChoices);
    services.packs.readInstalled();
}

MatchPlan ChoicePicker::firstChoice(Services& services)
{
    Selection& selection = services.selection;
    selection.readPresetAgain();
    return isOnACampaign(selection) ? selection.presetPlan() : selection.plan();
}

MatchPlan ChoicePicker::firstChoiceForACrowd(Services& services)
{
    const GameDefinition& game = services.selection.game();
    return isOnACampaign(services.selection)
        ? services.selection.planFor(game, bestForAPartyFirst(services, game).front().preset)
        : firstChoice(services);
}

void ChoicePicker::listChoices()
{
    const GameDefinition& game = *m_current.setup.game;
    m_choices->clear();
    m_presets.clear();
    const auto add = [this](const QString& title, const Preset& preset) {
        m_choices->addItem(title);
        m_presets.push_back(preset);
    };
    for (const PresetEntry& entry : bestForAPartyFirst(m_services, game))
        add(entry.title(), entry.preset);
    std::vector<SharedPack> packs = m_services.packs.installed();
    packs.insert(packs.begin(), {m_services.packs.daily(), m_services.packs.campaignOf(game)});
    for (const SharedPack& pack : packs) {
        for (LevelRef level{pack}; pack && level.index < pack->pack.levels.size(); ++level.index) {
            if (level->game == &game)
                add(pack->title() + QStringLiteral(": ") + level.title(), level.entry().preset);
        }
    }
    const auto same = std::ranges::find_if(m_presets, [this](const Preset& preset) {
        return preset.rules == m_current.setup.rules
            && shownPresetName(preset.name).toStdString() == m_current.presetName;
    });
    const auto index = static_cast<int>(same - m_presets.begin());
    // The preset came from a file outside the list.
    if (same == m_presets.end() && !m_current.setup.rules.empty())
        add(QString::fromStdString(m_current.presetName),
            {.name = m_current.presetName, .rules = m_current.setup.rules});
    m_choices->setCurrentIndex(index);
}

void ChoicePicker::choose(int index)
{
    m_choices->setCurrentIndex(index);
    m_current = m_services.selection.planFor(*m_current.setup.game, m_presets.at(index));
    emit chosen(m_current);
}

} // namespace quarters
