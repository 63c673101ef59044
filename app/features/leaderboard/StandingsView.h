// One table: its entries, a duel's records above them, and the podium and the plot at their side.
#pragma once

#include "app/features/leaderboard/Columns.h"
#include "app/features/leaderboard/ResultPlot.h"
#include "app/features/leaderboard/SortableTable.h"
#include "app/ui/cards/Podium.h"

namespace quarters {

class StandingsView : public QWidget {
    Q_OBJECT

public:
    explicit StandingsView(const Look& look);

    /// Only that player's rows, unless the name is empty. Selects the entry, if it is among them.
    void display(SharedStandings standings, const QString& player, qint64 entry);

    /// Null if there is none.
    const Entry* currentEntry() const;
    /// The id of the one in the next row, or else in the row before; 0 if there is none.
    qint64 neighbouringEntry() const;
    void renameCurrentEntry();

signals:
    void entryActivated();
    void renamed(const quarters::Entry& entry, const QString& name);

private:
    void describeCurrentEntry();

    SharedStandings m_standings = std::make_shared<Standings>();
    SortableTable* m_records;
    SortableTable* m_entries;
    Podium* m_podium;
    QLabel* m_breakOff = withName("breakOff", makeRemark(TextRole::Muted));
    ResultPlot* m_plot = new ResultPlot;
    int m_plotted = -1;
};

} // namespace quarters
