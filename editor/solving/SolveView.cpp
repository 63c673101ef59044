#include "editor/solving/SolveView.h"

#include "editor/shared/search/AnswerWords.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FormInput.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Zoom.h"

namespace quarters {

SolveView::SolveView(const GameDefinition& game, RulesDocument& document, const GameArt& art)
    : m_game(game)
    , m_document(document)
    , m_path(withName("solvePath", new PathView(art)))
{
    setFocusProxy(m_button);
    m_verdict->setFont(scaledFont(font(), 1.6, QFont::Bold));
    m_progress->setAccessibleName(tr("Time used"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(zoomed(6));
    m_time->setAccessibleName(tr("How long to search"));
    m_time->setToolTip(m_time->accessibleName());
    m_time->addItem(tr("30 seconds"), 30);
    for (const int minutes : {2, 10, 60})
        m_time->addItem(tr("%n minute(s)", nullptr, minutes), 60 * minutes);
    makeFormInput(m_time);
    m_wins->setAccessibleName(tr("The best win and the cheap ways"));
    m_wins->setWordWrap(true);
    m_wins->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_wins->setFixedHeight(5 * fontMetrics().lineSpacing());
    layOutColumn(
        m_winsPart, 4,
        {m_wins,
         makeRow({{makeRemark(TextRole::Muted, tr("While you watch, you can take over or race.")), 1},
                  m_watch})});
    layOutColumn(this, 6,
                 {m_verdict,
                  m_details,
                  makeRow({{m_status, 1}, m_time, m_button}),
                  m_progress,
                  {m_path, 1},
                  m_winsPart},
                 {4, 4, 4, 0});
    orderTabsByLayout(this);

    connect(m_button, &QPushButton::clicked, this, [this] { m_runner.isRunning() ? stop() : start(); });
    connect(m_wins, &QListWidget::currentRowChanged, this, [this] { m_path->showRun(chosenWin()); });
    connect(m_wins, &QListWidget::activated, this, &SolveView::watch);
    connect(m_watch, &QPushButton::clicked, this, &SolveView::watch);
    connect(m_path, &PathView::pathChanged, this, &SolveView::pathChanged);
    connect(&m_runner, &SolveRunner::progressed, this, &SolveView::refresh);
    connect(&document, &RulesDocument::changed, this, &SolveView::followDocument);
    refresh();
}

MatchPlan SolveView::plan() const
{
    MatchPlan plan{.setup = Setup::of(m_game, m_document.values(), 1),
                   .lineup = everydayLineup(m_game),
                   .origin = Origin::TestPlay};
    const Notes& notes = m_document.notes();
    std::ranges::copy(notes.opponentsFor(plan.setup.format().seats), plan.lineup.begin() + 1);
    plan.briefing.goal = notes.goal.toStdString();
    plan.briefing.scenery = notes.scenery.toStdString();
    return plan;
}

SolveView::Obstacle SolveView::obstacle() const
{
    if (!m_document.problems().empty())
        return Obstacle::Problems;
    return solver::canBeWon(Setup::of(m_game, m_document.values(), 1)) ? Obstacle::None : Obstacle::NoGoal;
}

void SolveView::start()
{
    m_obstacle = obstacle();
    m_opponents = m_document.notes().opponents;
    if (m_obstacle == Obstacle::None)
        m_runner.start(plan(), std::chrono::seconds(m_time->currentData().toInt()));
}

void SolveView::followDocument()
{
    if (m_runner.stage() != SolveRunner::Stage::None
        && (m_runner.plan().setup.rules != m_document.values()
            || m_opponents != m_document.notes().opponents))
        m_runner.clear();
    if (isVisible())
        showLevel();
}

void SolveView::showLevel()
{
    m_obstacle = obstacle();
    if (m_obstacle != Obstacle::Problems)
        m_path->showLevel(plan().setup);
    refresh();
}

QString SolveView::headline() const
{
    const solver::Answer& answer = m_runner.answer();
    if (m_obstacle == Obstacle::NoGoal)
        return tr("This level has no goal");
    if (answer.win && !m_runner.findings().empty())
        return tr("%1, but it can be cheated").arg(AnswerWords::wonIn(*answer.win));
    if (answer.win)
        return AnswerWords::wonIn(*answer.win);
    if (m_runner.stage() != SolveRunner::Stage::Ended)
        return m_runner.isRunning() ? tr("The computer is searching…") : tr("Can this level be won?");
    if (answer.verdict() == solver::Verdict::Impossible && answer.dependsOnSeed)
        return tr("This game of it cannot be won");
    return answer.verdict() == solver::Verdict::Impossible ? tr("It cannot be won")
                                                           : tr("The computer does not know");
}

QString SolveView::details() const
{
    const solver::Answer& answer = m_runner.answer();
    if (m_obstacle == Obstacle::Problems)
        return tr("Mend the problems in the rules first.");
    if (m_obstacle == Obstacle::NoGoal)
        return tr("Choose a goal in the rules, or add a sentence that wins. Then the computer can search for "
                  "a win.");
    if (!answer.win) {
        return m_runner.stage() == SolveRunner::Stage::Ended
            ? AnswerWords::whyNoWin(answer)
            : tr("The computer searches for a win, and then for cheap ways to win.");
    }
    QStringList sentences{AnswerWords::howGood(answer)};
    if (const int cheapWays = static_cast<int>(m_runner.findings().size()); cheapWays > 0)
        sentences << tr("It found %n cheap way(s) to win.", nullptr, cheapWays);
    else if (m_runner.hasAllFindings())
        sentences << tr("It found no cheap way to win.");
    if (!m_runner.hasAllFindings() && !m_runner.isRunning())
        sentences << tr("It did not finish looking for cheap ways.");
    return sentences.join(u' ');
}

QString SolveView::status() const
{
    QStringList lines;
    if (m_runner.stage() == SolveRunner::Stage::CheapWays)
        lines << tr("Looking for cheap ways…");
    else if (m_runner.stage() == SolveRunner::Stage::BetterWin)
        lines << tr("Looking for a better win…");
    if (m_runner.stage() != SolveRunner::Stage::None)
        lines << tr("Positions tried: %L1").arg(m_runner.answer().positions);
    lines << tr("Memory: at most %1").arg(AnswerWords::memoryCap());
    return lines.join(u'\n');
}

void SolveView::refresh()
{
    const bool isRunning = m_runner.isRunning();
    m_verdict->setText(headline());
    m_details->setText(details());
    m_status->setText(status());
    m_progress->setValue(isRunning ? m_runner.percentOfTime() : 0);
    m_progress->setVisible(isRunning);
    m_button->setText(isRunning ? tr("Stop") : tr("Solve"));
    m_button->setEnabled(isRunning || m_obstacle == Obstacle::None);
    m_time->setEnabled(!isRunning);
    refreshWins();
    if (isRunning)
        m_refreshDue->start();
}

/// The best win comes first, and the findings follow in their order.
void SolveView::refreshWins()
{
    const std::optional<solver::Win>& best = m_runner.answer().win;
    m_winsPart->setVisible(best.has_value());
    if (!best)
        m_wins->clear();
    else if (m_wins->count() == 0)
        m_wins->addItem(tr("The best win"));
    while (best && m_wins->count() <= std::ssize(m_runner.findings()))
        m_wins->addItem(translated(m_runner.findings()[m_wins->count() - 1].text));
    if (m_wins->currentRow() < 0)
        m_wins->setCurrentRow(0);
    m_path->showRun(chosenWin());
}

const Replay* SolveView::chosenWin() const
{
    const int row = m_wins->currentRow();
    if (row < 0 || !m_runner.answer().win)
        return nullptr;
    return row == 0 ? &m_runner.answer().win->replay : &m_runner.findings().at(row - 1).replay;
}

void SolveView::watch()
{
    if (const Replay* win = chosenWin())
        emit watchWanted(Replay(*win), tr("The computer"), 0);
}

} // namespace quarters
