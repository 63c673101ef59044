// The three best, on their steps.
#pragma once

#include "app/ui/look/Look.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

namespace quarters {

class Podium : public Card {
public:
    struct Leader {
        QString name;
        QString result;
        QString defeats; ///< In a duel.
        int place = 1;   ///< Equals share one.
    };

    explicit Podium(const Look& look) : m_look(look) { setMinimumHeight(zoomed(150)); }

    /// Up to three, the best first.
    void showLeaders(std::vector<Leader> leaders);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The index counts the leaders, and goes on to the empty steps.
    int placeOf(int index) const;
    void paintStep(QPainter& painter, int index, const QRectF& step) const;

    const Look& m_look;
    std::vector<Leader> m_leaders;
};

} // namespace quarters
