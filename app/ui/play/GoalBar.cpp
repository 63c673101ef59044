#include "app/ui/play/GoalBar.h"

#include "app/store/text/Names.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"

namespace quarters {

GoalBar::GoalBar()
{
    layOutColumn(this, 0, {m_goal, m_hint}, {16, 6, 16, 0});
    m_hint->setMaximumHeight(2 * m_hint->fontMetrics().lineSpacing());
    for (QLabel* label : {m_goal, m_hint}) {
        label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        label->setMinimumWidth(1);
    }
    hide();
}

void GoalBar::describe(const MatchPlan& plan)
{
    const Schema& schema = plan.setup.game->rules;
    const Text goal = schema.goalOf(plan.setup.rules);
    m_goal->setText(translated(goal));
    m_goal->setHidden(goal.isEmpty());
    m_hint->setText(translatedPresetWords(plan.hint));
    m_hint->setHidden(plan.hint.empty());
    setHidden(plan.hint.empty() && (goal.isEmpty() || goal == schema.goalOf(schema.defaults())));
}

} // namespace quarters
