#include "app/features/play/Hints.h"

#include "app/ui/play/MatchPage.h"
#include "editor/shared/text/Translated.h"

#include <algorithm>

namespace quarters {

Hints::Hints(LocalDriver& driver) : QObject(&driver), m_driver(driver)
{
    connect(&driver, &Driver::shownOn, this, &Hints::showOn);
    connect(&driver, &LocalDriver::stepped, this, &Hints::follow);
    connect(&driver, &LocalDriver::ended, this, &Hints::forget);
    connect(&driver, &LocalDriver::restarted, this, &Hints::forget);
    connect(&driver, &Driver::closed, &m_search, &BackgroundSearch::stop);
}

void Hints::showOn(MatchPage& page)
{
    QLabel* line = withName("nextMove", makeRemark(TextRole::Body));
    line->setFont(scaledFont(line->font(), 1, QFont::DemiBold));
    line->setAlignment(Qt::AlignCenter);
    line->setFixedHeight(2 * line->fontMetrics().lineSpacing()); // So the field stays where it is.
    page.area().addFooter(line);
    connect(this, &Hints::changed, line, [this, line, &page] {
        line->setText(m_words);
        page.showNextMove(m_next);
    });
    line->setText(m_words);
    page.area().playfield().setNextMove(m_next);
}

void Hints::follow()
{
    const std::int64_t moves = match().status().moves;
    const std::int64_t before = std::exchange(m_moves, moves);
    const bool isUndone = std::ranges::any_of(match().lastInput(), [this](const ButtonEvent& event) {
        return event.pressed && undoes(match().definition().buttons.at(event.button));
    });
    if (moves != before || isUndone) {
        m_search.stop();
        if (m_wayBack && (moves >= before || moves < m_wayBack->lostFrom))
            m_wayBack.reset();
        if (m_wayBack)
            showLoss();
        else if (!showPlannedMove())
            show({});
    }
    if (match().isAskedForHint() && !m_search.isRunning() && !showPlannedMove())
        ask();
}

void Hints::forget()
{
    m_search.stop();
    m_moves = match().status().moves;
    m_plan.clear();
    m_wayBack.reset();
    show({});
}

void Hints::ask()
{
    m_wayBack.reset();
    show(tr("The computer is thinking…"));
    m_search.start(
        [this, replay = m_driver.session().replay(), now = match()](const BackgroundSearch::Link& link) {
            const auto settings = [&link] {
                solver::Settings anyWin = link.settings(timeLimit);
                anyWin.stopsAtFirstWin = true;
                return anyWin;
            };
            const solver::Answer answer = solver::solveFrom(replay, now, settings());
            if (answer.win && !answer.win->moveEnds.empty()) {
                link.post([this, plan = hintPlanOf(*answer.win, now)] {
                    m_plan = plan;
                    showMove(m_plan.front());
                });
            } else if (answer.verdict() == solver::Verdict::Impossible) {
                link.post([this] { show(tr("This position is lost.")); });
                link.post([this, way = findWayBack(replay, now, settings())] {
                    m_wayBack = way;
                    m_plan = way.plan;
                    showLoss();
                });
            } else {
                link.post([this] { show(tr("The computer does not know a way to win from here.")); });
            }
        });
}

bool Hints::showPlannedMove()
{
    if (m_plan.empty())
        return false;
    const auto move = std::ranges::find(m_plan, solver::positionOf(match()), &HintMove::from);
    if (move != m_plan.end())
        showMove(*move);
    return move != m_plan.end();
}

void Hints::showMove(const HintMove& move)
{
    QStringList keys;
    for (auto first = move.buttons.begin(); first != move.buttons.end();) {
        const auto last
            = std::find_if(first, move.buttons.end(), [&](int button) { return button != *first; });
        const QString label = translated(match().definition().buttons.at(*first).label);
        keys << (last - first > 1 ? QStringLiteral("%1 ×%2").arg(label).arg(last - first) : label);
        first = last;
    }
    show(tr("Next move: %1").arg(keys.join(u"  ·  ")), move.after);
}

void Hints::showLoss()
{
    if (m_wayBack->winnableAt) {
        show(tr("This position is lost. Undo %n move(s).", nullptr,
                static_cast<int>(m_moves - *m_wayBack->winnableAt)));
    } else {
        show(m_wayBack->lostFrom > 0 ? tr("This position is lost. Undo some moves, or restart.")
                                     : tr("This level cannot be won, even from the start."));
    }
}

void Hints::show(const QString& words, std::shared_ptr<const Match> next)
{
    if (words == m_words && next == m_next)
        return;
    m_words = words;
    m_next = std::move(next);
    emit changed();
}

} // namespace quarters
