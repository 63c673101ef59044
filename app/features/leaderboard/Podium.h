// The three best, on their steps.
#pragma once

#include "app/features/leaderboard/Standings.h"
#include "app/ui/look/Look.h"
#include "editor/widgets/Widgets.h"

namespace quarters {

class Podium : public Card {
public:
    explicit Podium(const Look& look) : m_look(look) { setMinimumHeight(150); }

    void showLeaders(std::vector<Standings::Leader> leaders);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintStep(QPainter& painter, int place, const QRectF& step) const;

    const Look& m_look;
    std::vector<Standings::Leader> m_leaders;
};

} // namespace quarters
