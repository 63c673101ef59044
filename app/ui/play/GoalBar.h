// One or two lines over the playfield: how the level is won, and its author's hint.
#pragma once

#include "editor/shared/widgets/Widgets.h"
#include "gamecore/match/Replay.h"

namespace quarters {

class GoalBar : public QWidget {
    Q_OBJECT

public:
    GoalBar();

    /// The bar hides if there is no hint and the goal is the game's usual one.
    void describe(const MatchPlan& plan);

private:
    QLabel* m_goal = withName("goal", makeLabel({}, TextRole::Heading));
    QLabel* m_hint = withName("hint", makeRemark(TextRole::Muted));
};

} // namespace quarters
