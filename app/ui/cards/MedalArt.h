// How medals look: 3, 2 and 1 on bronze, silver and gold, and a star for the author's.
#pragma once

#include "app/ui/look/Look.h"
#include "gamecore/match/Medals.h"

#include <QWidget>

namespace quarters {

/// Medal::None is painted as an empty ring.
void paintMedal(QPainter& painter, const QRectF& square, Medal medal, const Theme& theme);
QPixmap medalPixmap(Medal medal, int side, double pixelRatio, const Theme& theme);

/// A level's medals side by side, each with the mark to beat. Those not earned are faint.
class MedalLadder : public QWidget {
public:
    explicit MedalLadder(const Look& look);

    void display(const Win& author, Ranking ranking, Medal earned);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Look& m_look;
    std::array<QString, allMedals.size()> m_marks;
    Medal m_earned = Medal::None;
};

} // namespace quarters
