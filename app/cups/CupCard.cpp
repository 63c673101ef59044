#include "app/cups/CupCard.h"

#include "app/store/cups/CupTexts.h"
#include "editor/shared/text/Translated.h"

#include <ranges>

namespace quarters {

void showCupOn(OverlayCard& card, const party::CupTable& table, const MatchFormat& format)
{
    // In a cup, a crew has no victory in common.
    if (format.kind == MatchKind::Cooperate && !card.standings.empty()) {
        const OverlayCard::Standing& best = card.standings.front();
        const bool isTie = card.standings.size() > 1 && card.standings[1].place == best.place;
        card.title = translated(isTie ? phrase("Result", "Draw")
                                      : phrase("Result", "%1 wins!").arg(literal(best.name)));
        card.celebrates = best.isHere && !isTie;
        card.color = card.celebrates ? Color::Yellow : Color::Ink;
    }
    std::size_t lastPlayed = 0;
    for (const party::CupTable::Row& row : table.rows) {
        for (std::size_t round = lastPlayed; round < row.points.size(); ++round)
            lastPlayed = row.points[round] ? round : lastPlayed;
    }
    const QFontMetrics letters{QFont()};
    const int widest = (table.rows.size() > 4 ? 14 : 36) * letters.averageCharWidth();
    card.figure.clear();
    card.figures.clear();
    card.standings.clear();
    for (const party::CupTable::Row& row : table.rows | std::views::take(maxSeats)) {
        QString score = QString::number(row.total());
        if (const std::optional<int> gain = row.pointsIn(lastPlayed))
            score = QStringLiteral("(+%1)  %2").arg(*gain).arg(score);
        card.standings.push_back({row.place, letters.elidedText(namesIn(row), Qt::ElideRight, widest), score,
                                  row.isOut ? Color::Muted : row.color});
    }
    card.detail = progressOf(table);
}

} // namespace quarters
