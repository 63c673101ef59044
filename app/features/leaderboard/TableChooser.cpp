#include "app/features/leaderboard/TableChooser.h"

#include "app/store/scores/ResultTexts.h"

#include <QBoxLayout>
#include <QListView>

#include <algorithm>
#include <numeric>

namespace quarters {

namespace {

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
    if (auto* list = qobject_cast<QListView*>(box->view()))
        list->setUniformItemSizes(true);
    return box;
}

TableChooser::TableChooser()
    : m_rules(makeChoiceBox("ruleSet", tr("Rules")))
    , m_categories(makeChoiceBox("category", tr("Kind of game")))
{
    m_rules->setModel(&m_titles);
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

void TableChooser::offer(SharedRuleSets sets, const TableKey& wanted, bool preferScores)
{
    m_game = wanted.game;
    m_sets = std::move(sets);
    QStringList titles;
    int current = 0;
    for (const RuleSet& set : *m_sets) {
        if (set.fingerprint == wanted.fingerprint)
            current = static_cast<int>(titles.size());
        titles.push_back(withCount(set.title, std::accumulate(set.sizes.begin(), set.sizes.end(), 0)));
    }
    m_titles.setStringList(titles);
    m_rules->setCurrentIndex(current);
    offerCategories(wanted.category, preferScores);
}

void TableChooser::offerCategories(Category wanted, bool preferScores)
{
    const auto& sizes = ruleSet().sizes;
    m_categories->clear();
    for (int category = 0; category < categoryCount; ++category)
        m_categories->addItem(withCount(categoryTitle(static_cast<Category>(category)), sizes[category]));
    int index = static_cast<int>(wanted);
    const auto inUse = std::ranges::find_if(sizes, [](int size) { return size > 0; });
    if (preferScores && sizes[index] == 0 && inUse != sizes.end())
        index = static_cast<int>(inUse - sizes.begin());
    m_categories->setCurrentIndex(index);
}

TableKey TableChooser::table() const
{
    return {m_game, ruleSet().fingerprint, static_cast<Category>(m_categories->currentIndex())};
}

} // namespace quarters
