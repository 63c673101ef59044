#include "app/features/leaderboard/StandingsView.h"

#include "app/store/scores/ResultTexts.h"

#include <QBoxLayout>

namespace quarters {

namespace {

QWidget* onCard(SortableTable* table)
{
    auto* card = new Card;
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(8, 4, 8, 8);
    layout->addWidget(table);
    return card;
}

} // namespace

StandingsView::StandingsView(const Look& look)
    : m_records(new SortableTable(look))
    , m_entries(new SortableTable(look))
    , m_podium(new Podium(look))
{
    m_records->setObjectName("records");
    m_records->setAccessibleName(tr("Records"));
    m_entries->setObjectName("entries");
    m_entries->setAccessibleName(tr("Entries"));
    m_podium->setObjectName("podium");
    m_plot->setObjectName("plot");
    setFocusProxy(m_entries);

    auto* tables = new QVBoxLayout;
    tables->addWidget(onCard(m_records), 1);
    tables->addWidget(onCard(m_entries), 1);
    tables->addWidget(m_breakOff);
    m_breakOff->hide();
    auto* side = new QVBoxLayout;
    side->addWidget(m_podium, 4);
    side->addWidget(m_plot, 5);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(12);
    row->addLayout(tables, 2);
    row->addLayout(side, 1);

    connect(m_entries, &SortableTable::doubleClicked, this, &StandingsView::entryActivated);
    connect(m_entries, &SortableTable::itemChanged, this, &StandingsView::describeCurrentEntry);
}

void StandingsView::display(SharedStandings standings, const QString& player, qint64 entry)
{
    m_standings = std::move(standings);
    const Standings& shown = *m_standings;
    const int wanted = shown.nameIndex.value(player, -1);

    std::vector<int> records;
    for (int item = 0; item < std::ssize(shown.records); ++item) {
        if (wanted < 0 || shown.indexOf(shown.records[item].player) == wanted)
            records.push_back(item);
    }
    std::vector<int> entries;
    int selected = -1;
    for (int item = 0; item < std::ssize(shown.entries); ++item) {
        if (wanted < 0 || shown.playerOf[item] == wanted)
            entries.push_back(item);
        if (shown.entries[item].id == entry)
            selected = item;
    }

    m_plotted = -1;
    m_records->parentWidget()->setHidden(records.empty());
    m_records->fill(recordColumns(m_standings), std::move(records));
    m_entries->fill(entryColumns(m_standings,
                                 [this, standings = m_standings](int item, const QString& name) {
                                     emit renamed(standings->entries[item], name);
                                 }),
                    std::move(entries));
    m_entries->selectItem(selected);
    m_podium->showLeaders(shown.leaders);
}

const Entry* StandingsView::currentEntry() const
{
    const int item = m_entries->currentItem();
    return item < 0 || item >= std::ssize(m_standings->entries) ? nullptr : &m_standings->entries[item];
}

qint64 StandingsView::neighbouringEntry() const
{
    const int item = m_entries->currentItem(m_entries->currentItem(1) >= 0 ? 1 : -1);
    return item < 0 ? 0 : m_standings->entries[item].id;
}

void StandingsView::renameCurrentEntry()
{
    m_entries->setFocus();
    m_entries->editCurrentItem();
}

void StandingsView::describeCurrentEntry()
{
    if (currentEntry() == nullptr)
        return;
    m_breakOff->setText(breakOffText(*currentEntry(), *m_standings->definition));
    m_breakOff->setVisible(currentEntry()->isBrokenOff());
    const int player = m_standings->playerOf[m_entries->currentItem()];
    if (std::exchange(m_plotted, player) != player)
        m_plot->plot(*m_standings, player);
}

} // namespace quarters
