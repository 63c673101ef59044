// One player's results from their first game to their last, with their best so far. In a duel it is
// their wins less their losses.
#pragma once

#include "app/features/leaderboard/Standings.h"
#include "editor/shared/widgets/Plot.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

namespace quarters {

class ResultPlot : public Card {
    Q_OBJECT

public:
    ResultPlot() { setMinimumHeight(zoomed(130)); }

    /// The player is an index into the names.
    void plot(const Standings& standings, int player);
    const std::vector<qint64>& values() const { return m_values; }
    const std::vector<qint64>& line() const { return m_line; }
    /// Only the name is shortened to fit.
    QString titleWithin(int width, const QFontMetrics& metrics) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString titleFor(const QString& name) const;
    Plot paintAxes(QPainter& painter) const;

    Ranking m_ranking = Ranking::HighestScore;
    std::vector<qint64> m_values;
    std::vector<qint64> m_line; ///< For each game, the best result so far; in a duel, its own value.
    QString m_name;
    QString m_firstDate;
    QString m_lastDate;
};

} // namespace quarters
