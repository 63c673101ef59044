#include "editor/trial/TrialView.h"

#include "editor/text/Translated.h"
#include "editor/widgets/Layouts.h"

#include <algorithm>

namespace quarters {

namespace {

constexpr std::size_t gamesForRoughVerdict = 5;

std::vector<double> figuresOf(const TrialGames& games, std::int64_t TrialGame::* figure, double unit)
{
    std::vector<double> figures;
    for (const TrialGame& game : games)
        figures.push_back(static_cast<double>(game.*figure) / unit);
    return figures;
}

} // namespace

TrialView::TrialView(const GameDefinition& game, RulesDocument& document)
    : m_game(game)
    , m_document(document)
    , m_times(new SpreadChart(tr("Survival time"), SpreadChart::Figure::Seconds))
    , m_scores(new SpreadChart(tr("Score"), SpreadChart::Figure::Points))
{
    setFocusProxy(m_button);
    m_progress->setAccessibleName(tr("Trial"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);

    const QString caveat
        = tr("An estimate: the computer plays %1 games at a person's pace, each for at most %2 minutes.")
              .arg(gamesPerTrial)
              .arg(trialGameLimit / ticksPerMinute);
    QLayout* head = makeRow({{m_verdict, 1}, m_button});
    QBoxLayout* column = layOutColumn(this, 8,
                                      {head,
                                       makeRemark(TextRole::Muted, caveat),
                                       m_progress,
                                       m_count,
                                       m_tally,
                                       {m_times, 100},
                                       {m_scores, 100}},
                                      {4, 8, 4, 0});
    column->addStretch(1);

    connect(m_button, &QPushButton::clicked, this, [this] { m_runner.isRunning() ? cancel() : start(); });
    connect(&m_runner, &TrialRunner::progressed, this, &TrialView::refresh);
    connect(&document, &RulesDocument::changed, this, &TrialView::refresh);
    refresh();
}

void TrialView::start()
{
    if (canStart())
        m_runner.start(m_document.values());
}

bool TrialView::canStart() const
{
    return m_document.problems().empty() && m_game.format(m_document.values()).seats > 0;
}

QString TrialView::verdict() const
{
    if (m_runner.isRunning()) {
        const std::size_t played = std::min(m_runner.games().size(), m_runner.usualGames().size());
        return played < gamesForRoughVerdict ? tr("The computer is playing…")
                                             : tr("So far: %1").arg(judgement());
    }
    if (m_document.problems().empty() && !canStart())
        return tr("These rules have no player to try.");
    if (!m_runner.isComplete())
        return tr("How do these rules play?");
    return judgement();
}

QString TrialView::judgement() const
{
    const TrialGames& games = m_runner.games();
    if (isDuel())
        return translated(fairnessVerdict(games));
    return translated(
        difficultyVerdict(games, m_runner.usualGames(), hasGoal(m_game.rules, m_runner.rules())));
}

QString TrialView::progress() const
{
    const QString done = tr("Games played: %1 of %2").arg(m_runner.games().size()).arg(gamesPerTrial);
    const std::optional<Ticks> left = m_runner.timeLeft();
    return left
        ? done + QStringLiteral(" · ") + tr("Time left: about %1").arg(translated(Text::duration(*left)))
        : done;
}

QString TrialView::tally() const
{
    const TrialGames& games = m_runner.games();
    if (games.empty())
        return {};
    if (m_runner.rules() != m_document.values())
        return tr("The rules have changed since this trial.");
    const int won = countOutcomes(games, Outcome::Won);
    const int lost = countOutcomes(games, Outcome::Lost);
    return (isDuel() ? tr("Won by seat 1: %1 · Won by seat 2: %2 · Undecided: %3")
                     : tr("Won: %1 · Lost: %2 · Still going at the limit: %3"))
        .arg(won)
        .arg(lost)
        .arg(std::ssize(games) - won - lost);
}

void TrialView::refresh()
{
    const bool isRunning = m_runner.isRunning();
    m_verdict->setText(verdict());
    m_tally->setText(tally());
    m_progress->setValue(m_runner.percentDone());
    m_progress->setVisible(isRunning);
    m_count->setText(progress());
    m_count->setVisible(isRunning);
    m_button->setText(isRunning ? tr("Cancel") : tr("Run the trial"));
    m_button->setEnabled(isRunning || canStart());

    const TrialGames& games = m_runner.games();
    const TrialGames& usual = m_runner.usualGames();
    m_times->setSamples(figuresOf(games, &TrialGame::ticks, ticksPerSecond),
                        figuresOf(usual, &TrialGame::ticks, ticksPerSecond));
    m_scores->setSamples(figuresOf(games, &TrialGame::score, 1), figuresOf(usual, &TrialGame::score, 1));
    m_scores->setHidden(isDuel());
}

} // namespace quarters
