#include "app/ui/play/GoalBar.h"

#include "app/store/text/Names.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "gamecore/logic/ActionSearch.h"

#include <QGridLayout>

namespace quarters {

GoalBar::GoalBar(const Look& look) : m_bars(withName("timedBars", new TimedBars(look)))
{
    auto* hintOrSaying = new QGridLayout;
    hintOrSaying->addWidget(m_hint, 0, 0);
    hintOrSaying->addWidget(m_saying, 0, 0);
    layOutColumn(this, 0, {m_goal, hintOrSaying, m_bars}, {16, 6, 16, 0});
    m_hint->setMaximumHeight(2 * m_hint->fontMetrics().lineSpacing());
    m_saying->setForegroundRole(QPalette::Link);
    for (QLabel* label : {m_goal, m_hint, m_saying}) {
        label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        label->setMinimumWidth(1);
    }
    hide();
}

/// Whatever may come later gets its room now, so that the field never moves during play.
void GoalBar::describe(const MatchPlan& plan)
{
    const Schema& schema = plan.setup.game->rules;
    const auto someActionHas = [&](const char* field) {
        return logic::anyAction(plan.setup.rules,
                                [field](const Record& action) { return action.fields.contains(field); });
    };
    const QString goal = shownGoal(schema.goalOf(plan.setup.rules), plan.briefing.goal);
    m_goal->setText(goal);
    m_goal->setHidden(goal.isEmpty());
    m_hint->setText(translatedPresetWords(plan.briefing.hint));
    m_hint->setHidden(plan.briefing.hint.empty());
    QSizePolicy keepsRoom = m_hint->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(!m_hint->text().isEmpty());
    m_hint->setSizePolicy(keepsRoom);
    m_saying->setVisible(someActionHas("say"));
    m_bars->setVisible(someActionHas("for"));
    setHidden(plan.briefing.hint.empty() && m_saying->isHidden() && m_bars->isHidden()
              && (goal.isEmpty() || goal == translated(schema.goalOf(schema.defaults()))));
}

void GoalBar::display(const Frame& frame, const PlayerColors& players)
{
    if (!m_saying->isHidden()) {
        m_saying->setText(translatedPresetWords(frame.saying.english()));
        m_hint->setVisible(frame.saying.isEmpty() && !m_hint->text().isEmpty());
    }
    m_bars->display(frame, players);
}

} // namespace quarters
