#include "app/ui/play/GoalBar.h"

#include "app/store/text/Names.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"

#include <QGridLayout>

#include <algorithm>

namespace quarters {

namespace {

/// Whether an action in the level's logic has that field.
bool someActionHas(const RuleValues& rules, const std::string& field)
{
    const auto logic = rules.find("logic");
    return logic != rules.end()
        && std::ranges::any_of(std::get<Records>(logic->second), [&](const Record& sentence) {
               return std::ranges::any_of(
                   std::get<Records>(sentence.fields.at("do")),
                   [&](const Record& action) { return action.fields.contains(field); });
           });
}

} // namespace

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
    const Text goal = schema.goalOf(plan.setup.rules);
    m_goal->setText(translated(goal));
    m_goal->setHidden(goal.isEmpty());
    m_hint->setText(translatedPresetWords(plan.hint));
    m_hint->setHidden(plan.hint.empty());
    QSizePolicy keepsRoom = m_hint->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(!m_hint->text().isEmpty());
    m_hint->setSizePolicy(keepsRoom);
    m_saying->setVisible(someActionHas(plan.setup.rules, "say"));
    m_bars->setVisible(someActionHas(plan.setup.rules, "for"));
    setHidden(plan.hint.empty() && m_saying->isHidden() && m_bars->isHidden()
              && (goal.isEmpty() || goal == schema.goalOf(schema.defaults())));
}

void GoalBar::display(const Frame& frame)
{
    if (!m_saying->isHidden()) {
        m_saying->setText(translatedPresetWords(frame.saying.english()));
        m_hint->setVisible(frame.saying.isEmpty() && !m_hint->text().isEmpty());
    }
    m_bars->display(frame);
}

} // namespace quarters
