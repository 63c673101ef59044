// The lines over the playfield: how the level is won, its author's hint or what it says just now, and how
// long its power-ups last.
#pragma once

#include "app/ui/play/TimedBars.h"
#include "editor/shared/widgets/Widgets.h"
#include "gamecore/match/Replay.h"

namespace quarters {

class GoalBar : public QWidget {
    Q_OBJECT

public:
    explicit GoalBar(const Look& look);

    /// The bar hides if it will have nothing to say but the game's usual goal.
    void describe(const MatchPlan& plan);
    void display(const Frame& frame, const PlayerColors& players);

private:
    QLabel* m_goal = withName("goal", makeLabel({}, TextRole::Heading));
    QLabel* m_hint = withName("hint", makeRemark(TextRole::Muted));
    QLabel* m_saying = withName("saying", makeLabel({}, TextRole::Heading));
    TimedBars* m_bars;
};

} // namespace quarters
