#include "app/ui/play/StandingsTable.h"

#include "editor/shared/widgets/Widgets.h"

#include <QGridLayout>
#include <QLabel>

namespace quarters {

QWidget* makeStandings(const std::vector<OverlayCard::Standing>& standings, const Theme& theme)
{
    auto* table = withName("standings", new QWidget);
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(2);
    // More than four go side by side, so that the card fits a small window.
    const int count = static_cast<int>(standings.size());
    const int rows = count > 4 ? (count + 1) / 2 : count;
    for (int index = 0; const OverlayCard::Standing& standing : standings) {
        const int row = index % rows;
        const int first = 4 * (index++ / rows);
        QPalette tinted;
        tinted.setColor(QPalette::WindowText, theme.color(standing.color));
        for (int column = first;
             const QString& text : {QString::number(standing.place), standing.name, standing.score}) {
            QLabel* label = makeLabel(text);
            label->setFont(scaledFont(label->font(), 1.15, standing.isHere ? QFont::Bold : QFont::Normal));
            if (column == first + 1)
                label->setPalette(tinted);
            grid->addWidget(label, row, column, column == first + 1 ? Qt::AlignLeft : Qt::AlignRight);
            ++column;
        }
        grid->setColumnStretch(first + 1, 1);
    }
    if (rows < count)
        grid->setColumnMinimumWidth(3, 16);
    return table;
}

} // namespace quarters
