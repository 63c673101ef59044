#include "app/features/leaderboard/TableChooser.h"

#include "app/store/scores/ResultTexts.h"
#include "gamecore/rules/Fingerprint.h"

#include <QBoxLayout>

#include <algorithm>
#include <numeric>

namespace quarters {

namespace {

std::optional<Preset> presetOf(const ScoreTable& table, const GameDefinition& game)
{
    try {
        return Preset{.game = game.id, .name = table.presetName.toStdString(), .rules = table.rules(game)};
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

QString withCount(const QString& title, int count)
{
    return count == 0 ? title : title + "  ·  " + QLocale().toString(count);
}

} // namespace

QComboBox* makeChoiceBox(const char* objectName, const QString& accessibleName)
{
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setMaxVisibleItems(16);
    return box;
}

TableChooser::TableChooser()
    : m_rules(makeChoiceBox("ruleSet", tr("Rules")))
    , m_categories(makeChoiceBox("category", tr("Kind of game")))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(m_rules, 1);
    row->addWidget(m_categories, 1);
    connect(m_rules, &QComboBox::activated, this, [this] {
        offerCategories(Category::Ordinary, true);
        emit chosen();
    });
    connect(m_categories, &QComboBox::activated, this, &TableChooser::chosen);
}

void TableChooser::offer(const GameDefinition& game, const std::vector<PresetEntry>& presets,
                         const std::vector<ScoreTable>& tables, const TableKey& wanted, bool preferScores)
{
    m_game = game.id;
    m_sets.clear();
    for (const PresetEntry& entry : presets) {
        const RuleValues& rules = entry.preset.rules;
        if (entry.problems.empty() && game.format(rules).seats > 0)
            addRuleSet(
                {entry.title(), fingerprint(game.rules, rules), entry.preset, game.format(rules).ranking});
    }
    for (const ScoreTable& table : tables) {
        if (std::ranges::count(m_sets, table.key.fingerprint, &RuleSet::fingerprint) == 0)
            addRuleSet({table.shownName(), table.key.fingerprint, presetOf(table, game), table.ranking});
        std::ranges::find(m_sets, table.key.fingerprint, &RuleSet::fingerprint)
            ->sizes.at(static_cast<std::size_t>(table.key.category))
            = table.size;
    }
    if (m_sets.empty())
        addRuleSet(
            {ScoreTable().shownName(), fingerprint(game.rules, {}), Preset{.rules = game.rules.defaults()}});

    m_rules->clear();
    for (const RuleSet& set : m_sets) {
        m_rules->addItem(withCount(set.title, std::accumulate(set.sizes.begin(), set.sizes.end(), 0)));
        if (set.fingerprint == wanted.fingerprint)
            m_rules->setCurrentIndex(m_rules->count() - 1);
    }
    offerCategories(wanted.category, preferScores);
}

void TableChooser::addRuleSet(RuleSet set)
{
    const auto twin = std::ranges::find(m_sets, set.fingerprint, &RuleSet::fingerprint);
    if (twin != m_sets.end()) { // Presets with the same values share a table.
        twin->title += " / " + set.title;
        return;
    }
    const QString title = set.title;
    for (int number = 2; std::ranges::count(m_sets, set.title, &RuleSet::title) > 0; ++number)
        set.title = QString("%1 (%2)").arg(title, QString::number(number));
    m_sets.push_back(std::move(set));
}

void TableChooser::offerCategories(Category wanted, bool preferScores)
{
    const auto& sizes = ruleSet().sizes;
    m_categories->clear();
    for (int category = 0; category < categoryCount; ++category)
        m_categories->addItem(withCount(categoryTitle(static_cast<Category>(category)), sizes[category]));
    int index = static_cast<int>(wanted);
    const auto* inUse = std::ranges::find_if(sizes, [](int size) { return size > 0; });
    if (preferScores && sizes[index] == 0 && inUse != sizes.end())
        index = static_cast<int>(inUse - sizes.begin());
    m_categories->setCurrentIndex(index);
}

TableKey TableChooser::table() const
{
    return {m_game, ruleSet().fingerprint, static_cast<Category>(m_categories->currentIndex())};
}

} // namespace quarters
