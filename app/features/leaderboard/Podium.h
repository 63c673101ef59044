// The three best, on their steps.
#pragma once

#include "app/features/leaderboard/Standings.h"
#include "app/ui/look/Look.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

namespace quarters {

class Podium : public Card {
public:
    explicit Podium(const Look& look) : m_look(look) { setMinimumHeight(zoomed(150)); }

    void showLeaders(std::vector<Standings::Leader> leaders);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The index counts the leaders, and goes on to the empty steps.
    int placeOf(int index) const;
    void paintStep(QPainter& painter, int index, const QRectF& step) const;

    const Look& m_look;
    std::vector<Standings::Leader> m_leaders;
};

} // namespace quarters
