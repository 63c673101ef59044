#include "app/features/lobby/BrowserCards.h"

#include "app/store/packs/Daily.h"
#include "app/store/packs/Worlds.h"
#include "editor/shared/text/Translated.h"

namespace quarters {

BrowserCards::BrowserCards(Services& services, const std::vector<SharedPack>& packs, bool hasPresets)
    : m_services(services)
    , m_packs(packs)
{
    for (const SharedPack& entry : m_packs) {
        if (entry->hasWorlds())
            addWorlds(entry);
        else
            m_sections.push_back({headingOf(*entry), static_cast<int>(entry->pack.levels.size())});
        for (std::size_t index = 0; index < entry->pack.levels.size(); ++index)
            m_levels.push_back({entry, index});
    }
    if (hasPresets) {
        // A preset that is not in the list has a card after it for as long as it is chosen.
        Selection& selection = services.selection;
        m_presets = selection.presetCache().shared(selection.game());
        m_sections.push_back(
            {tr("Free play"), std::max(static_cast<int>(m_presets->size()), selection.presetIndex() + 1)});
    }
}

void BrowserCards::addWorlds(const SharedPack& pack)
{
    const auto isWon
        = [this](const LevelRef& level) { return m_services.progress.wins().best(*level).has_value(); };
    for (int number = 1; const auto& [name, levels] : worldsOf(pack)) {
        const Text title = pack->kind == PackEntry::Kind::Puzzles ? phrase("Packs", "Puzzles %1: %2")
                                                                  : phrase("Packs", "World %1: %2");
        m_sections.push_back({QStringLiteral("%L1 / %L2  ·  %3")
                                  .arg(std::ranges::count_if(levels, isWon))
                                  .arg(levels.size())
                                  .arg(translated(title.arg(number++).arg(literal(name)))),
                              static_cast<int>(levels.size())});
    }
}

QString BrowserCards::headingOf(const PackEntry& entry) const
{
    const Progress& progress = m_services.progress;
    if (entry.kind == PackEntry::Kind::Daily) {
        const int streak = dailyStreak(QDate::currentDate(), progress.wins(), m_services.games);
        return streak > 0 ? translated(plural("Packs", "Streak: %n day(s)").count(streak))
                          : tr("Win today's level to start a streak");
    }
    const QString author = shownPresetName(entry.pack.author);
    const bool hasNamesake = entry.pack.date != 0
        && std::ranges::count(m_packs, entry.pack.name, [](const SharedPack& one) { return one->pack.name; })
            > 1;
    // The count comes first, since a long title is cut.
    return QStringLiteral("%L1 / %L2  ·  ").arg(progress.levelsWon(entry.pack)).arg(entry.pack.levels.size())
        + (author.isEmpty() ? entry.title() : tr("%1, by %2").arg(entry.title(), author))
        + (hasNamesake ? QStringLiteral("  ·  ") + shownDate(entry.pack) : QString());
}

CardFace BrowserCards::faceOf(int card) const
{
    const Wins& wins = m_services.progress.wins();
    if (card < levelCount()) {
        const LevelRef& level = m_levels[card];
        CardFace face = CardFace::of(*level->game, level->preset, level.title());
        if (!level.owner->hasWorlds())
            face.nameGame();
        face.medal = wins.medalOf(*level);
        face.isProvedBySolver = level->isProvedBySolver();
        return face;
    }
    const Selection& selection = m_services.selection;
    const std::size_t index = card - levelCount();
    // The selection was read from disk more recently than the list.
    const bool isChosen = index >= m_presets->size() || (*m_presets)[index].path == selection.preset().path;
    const PresetEntry& entry = isChosen ? selection.preset() : (*m_presets)[index];
    if (!entry.problems.empty())
        return {.title = entry.markedTitle(), .line = translated(entry.problems), .isProblem = true};

    const PackLevel level(findGame(m_services.games, entry.preset.game), entry.preset);
    CardFace face = CardFace::of(*level.game, entry.preset, entry.title());
    if (face.line.isEmpty())
        face.line = entry.description().left(maxHintLength);
    if (const std::optional<LevelRef> mode = m_services.packs.standardMode(level.key))
        face.medal = wins.medalOf(**mode);
    else if (wins.best(level))
        face.medal = Medal::Bronze;
    return face;
}

int BrowserCards::selectedCard() const
{
    const Selection& selection = m_services.selection;
    if (!selection.level())
        return m_presets ? levelCount() + selection.presetIndex() : -1;
    const auto found = std::ranges::find(m_levels, *selection.level());
    return found != m_levels.end() ? static_cast<int>(found - m_levels.begin()) : -1;
}

void BrowserCards::select(int card) const
{
    Selection& selection = m_services.selection;
    if (card < levelCount())
        selection.select(m_levels[card]);
    else if (card - levelCount() < std::ssize(*m_presets))
        selection.choosePreset(card - levelCount());
    else
        selection.select(selection.game(), selection.preset());
}

bool BrowserCards::isSameAs(const BrowserCards& other) const
{
    return m_sections == other.m_sections && m_packs == other.m_packs && m_presets == other.m_presets;
}

} // namespace quarters
