#include "app/shell/ChoicePicker.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"

#include <QBoxLayout>
#include <QPointer>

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
    return selection.level() && selection.level()->owner->hasWorlds();
}

} // namespace

ChoicePicker::ChoicePicker(Services& services, const MatchPlan& current) : m_services(services)
{
    m_games->setObjectName("partyGame");
    m_games->setAccessibleName(tr("Game"));
    m_choices->setObjectName("partyChoice");
    m_choices->setAccessibleName(tr("Preset or level"));
    m_choices->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choices->setMaxVisibleItems(20);
    for (const GameDefinition* game : services.games)
        m_games->addItem(translated(game->title));
    QBoxLayout* row = makeRow({m_games, {m_choices, 1}});
    row->setSpacing(8);
    layOutColumn(this, 0, {row});
    setCurrent(current);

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
    connect(&services.packs, &PackCache::changed, this, &ChoicePicker::listChoices);
    services.packs.readInstalled();
}

std::optional<MatchPlan> ChoicePicker::firstChoice(Shell& shell)
{
    Selection& selection = shell.services().selection;
    const PresetEntry shown = selection.inFront();
    selection.readPresetAgain();
    if (isOnACampaign(selection)) {
        return selection.preset().problems.empty()
            ? selection.planFor(selection.game(), selection.preset().preset)
            : firstChoiceForACrowd(shell);
    }
    const PresetEntry now = selection.inFront();
    if (now.path != shown.path)
        shell.notify(tr("The file of \"%1\" is no longer there.").arg(shown.title()));
    else if (!now.problems.empty())
        shell.notify(tr("\"%1\" cannot be played.").arg(now.title()) + u'\n' + translated(now.problems));
    else
        return selection.plan();
    return std::nullopt;
}

std::optional<MatchPlan> ChoicePicker::firstChoiceForACrowd(Shell& shell)
{
    Services& services = shell.services();
    const GameDefinition& game = services.selection.game();
    return isOnACampaign(services.selection)
        ? services.selection.planFor(game, bestForAPartyFirst(services, game).front().preset)
        : firstChoice(shell);
}

void ChoicePicker::setCurrent(const MatchPlan& plan)
{
    m_current = plan;
    const GameList& games = m_services.games;
    m_games->setCurrentIndex(static_cast<int>(std::ranges::find(games, plan.setup.game) - games.begin()));
    listChoices();
}

void ChoicePicker::listChoices()
{
    const GameDefinition& game = *m_current.setup.game;
    m_choices->clear();
    m_lines.clear();
    const auto add = [this](const QString& title, const std::variant<Preset, PackListing>& line) {
        m_choices->addItem(title);
        m_lines.push_back(line);
    };
    for (const PresetEntry& entry : bestForAPartyFirst(m_services, game))
        add(entry.title(), entry.preset);
    PackCache& cache = m_services.packs;
    std::vector<SharedPack> packs{cache.daily()};
    for (const auto& more :
         {cache.ofGame(game), cache.installed(), cache.builtIn(PackEntry::Kind::FirstCampaign)})
        packs.insert(packs.end(), more.begin(), more.end());
    for (const SharedPack& pack : packs) {
        for (LevelRef level{pack}; pack && level.index < pack->pack.levels.size(); ++level.index) {
            if (level->game == &game)
                add(pack->title() + QStringLiteral(": ") + level.title(), level.entry().preset);
        }
    }
    for (const PackListing& listing : m_services.packs.unread())
        add(tr("%1: show its levels").arg(shownPresetName(listing.heading.name)), listing);
    const auto same = std::ranges::find_if(m_lines, [this](const std::variant<Preset, PackListing>& line) {
        const auto* preset = std::get_if<Preset>(&line);
        return preset != nullptr && preset->rules == m_current.setup.rules
            && shownPresetName(preset->name).toStdString() == m_current.presetName;
    });
    const auto index = static_cast<int>(same - m_lines.begin());
    // The preset came from a file outside the list.
    if (same == m_lines.end() && !m_current.setup.rules.empty())
        add(QString::fromStdString(m_current.presetName),
            Preset{.name = m_current.presetName,
                   .rules = m_current.setup.rules,
                   .briefing = m_current.briefing});
    m_choices->setCurrentIndex(index);
}

void ChoicePicker::choose(int index)
{
    m_choices->setCurrentIndex(index);
    ++m_choicesMade;
    if (const auto* preset = std::get_if<Preset>(&m_lines.at(index))) {
        take(*m_current.setup.game, *preset);
        return;
    }
    m_services.packs.read(std::get<PackListing>(m_lines[index]),
                          [picker = QPointer(this), choice = m_choicesMade](const SharedPack& pack) {
                              if (picker && picker->m_choicesMade == choice)
                                  picker->chooseFirstLevelOf(pack);
                          });
}

/// A level of the present game comes before those of other games.
void ChoicePicker::chooseFirstLevelOf(const SharedPack& pack)
{
    const std::vector<PackLevel>& levels = pack->pack.levels;
    const auto ofThisGame = std::ranges::find(levels, m_current.setup.game, &PackLevel::game);
    const PackLevel& level = ofThisGame != levels.end() ? *ofThisGame : levels.front();
    take(*level.game, level.preset);
    setCurrent(m_current);
    m_services.selection.presetCache().refresh(*level.game);
}

void ChoicePicker::take(const GameDefinition& game, const Preset& preset)
{
    m_current = m_services.selection.planFor(game, preset);
    emit chosen(m_current);
}

} // namespace quarters
