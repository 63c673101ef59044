#include "app/features/leaderboard/RuleSets.h"

#include "app/store/scores/ResultTexts.h"
#include "app/store/text/Names.h"
#include "editor/shared/text/Translated.h"
#include "gamecore/rules/Fingerprint.h"

#include <QHash>

#include <unordered_map>

namespace quarters {

namespace {

/// Presets with the same values share a table, and its title names the first few.
void addToTitle(QString& title, const QString& preset)
{
    constexpr int longEnough = 100;
    const QString more = " / …";
    if (title.size() < longEnough)
        title += " / " + preset;
    else if (!title.endsWith(more))
        title += more;
}

/// Tables that were played under one name, as a party's are, get what sets them apart from the first of them.
void nameDifferences(RuleSets& sets, const GameDefinition& game)
{
    constexpr int mostNamed = 3;
    const RuleSet standard{.preset = Preset{.rules = game.rules.defaults()}};
    QHash<QString, const RuleSet*> firstOfName{{ScoreTable().shownName(), &standard}};
    for (RuleSet& set : sets) {
        const RuleSet* first = firstOfName.value(set.title.section(" / ", 0, 0), &set);
        firstOfName.insert(set.title.section(" / ", 0, 0), first);
        if (first == &set)
            continue;
        const std::optional<Preset> own = set.playable(game);
        const std::optional<Preset> base = first->playable(game);
        QStringList differences
            = own && base ? differencesOf(game.rules, own->rules, base->rules) : QStringList();
        if (differences.size() > mostNamed)
            differences = differences.first(mostNamed) << "…";
        if (!differences.isEmpty())
            set.title += " (" + differences.join(", ") + ')';
    }
}

void numberEqualTitles(RuleSets& sets)
{
    QHash<QString, int> lastNumbers; // Of every title that is taken.
    for (RuleSet& set : sets) {
        const QString plain = set.title;
        while (lastNumbers.contains(set.title))
            set.title = QString("%1 (%2)").arg(plain, QString::number(++lastNumbers[plain]));
        lastNumbers.insert(set.title, 1);
    }
}

} // namespace

std::optional<Preset> RuleSet::playable(const GameDefinition& game) const
{
    if (preset)
        return preset;
    try {
        return Preset{.game = game.id, .name = stored.presetName.toStdString(), .rules = stored.rules(game)};
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

RuleSets ruleSetsOf(const GameDefinition& game, const std::vector<PresetEntry>& presets,
                    const std::vector<ScoreTable>& tables, const std::optional<PresetEntry>& level)
{
    RuleSets sets;
    std::unordered_map<std::string, std::size_t> indices; // By fingerprint.
    const auto addPreset = [&](const PresetEntry& entry) {
        const RuleValues& rules = entry.preset.rules;
        if (!entry.problems.empty() || game.format(rules).seats == 0)
            return;
        const auto [known, isNew] = indices.try_emplace(fingerprint(game.rules, rules), sets.size());
        if (isNew)
            sets.push_back({entry.title(), known->first, game.format(rules).ranking, {}, entry.preset});
        else
            addToTitle(sets[known->second].title, entry.title());
    };
    std::ranges::for_each(presets, addPreset);
    if (level)
        addPreset(*level);
    for (const ScoreTable& table : tables) {
        const auto [known, isNew] = indices.try_emplace(table.key.fingerprint, sets.size());
        if (isNew)
            sets.push_back({translatedPresetWords(table.shownName().toStdString()),
                            known->first,
                            table.ranking,
                            {},
                            std::nullopt,
                            table});
        sets[known->second].sizes.at(static_cast<std::size_t>(table.key.category)) = table.size;
    }
    if (sets.empty()) {
        sets.push_back({.title = ScoreTable().shownName(),
                        .fingerprint = fingerprint(game.rules, {}),
                        .preset = Preset{.rules = game.rules.defaults()}});
    }
    nameDifferences(sets, game);
    numberEqualTitles(sets);
    return sets;
}

std::string firstWithScores(const RuleSets& sets, const std::vector<std::string>& fingerprints)
{
    std::vector<std::string> played;
    for (const RuleSet& set : sets) {
        if (std::ranges::max(set.sizes) > 0)
            played.push_back(set.fingerprint);
    }
    if (const auto wanted = std::ranges::find_first_of(fingerprints, played); wanted != fingerprints.end())
        return *wanted;
    return played.empty() ? fingerprints.front() : played.back();
}

} // namespace quarters
