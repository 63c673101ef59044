#include "editor/trial/TrialView.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FormInput.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Zoom.h"
#include "editor/shared/work/WorkPool.h"
#include "editor/trial/TrialReport.h"

#include <QtConcurrentRun>

#include <algorithm>

namespace quarters {

namespace {

std::vector<double> figuresOf(const TrialGames& games, std::int64_t TrialGame::* figure, double unit)
{
    std::vector<double> figures;
    for (const TrialGame& game : games)
        figures.push_back(static_cast<double>(game.*figure) / unit);
    return figures;
}

} // namespace

TrialView::TrialView(const GameDefinition& game, RulesDocument& document, const GameArt& art)
    : m_game(game)
    , m_document(document)
    , m_map(withName("deathMap", new DeathMap(art, m_runner.games())))
    , m_times(new SpreadChart({}, SpreadChart::Figure::Seconds))
    , m_scores(new SpreadChart(tr("Score"), SpreadChart::Figure::Points))
{
    setFocusProxy(m_button);
    m_verdict->setFont(scaledFont(font(), 1.6, QFont::Bold));
    m_progress->setAccessibleName(tr("Trial"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(zoomed(6));
    m_player->setAccessibleName(tr("Computer player"));
    for (const PlayerKind& kind : game.players)
        m_player->addItem(translated(kind.label), QString::fromStdString(kind.key));
    m_player->setCurrentIndex(m_player->findData(QString::fromStdString(game.everydayPlayer)));
    makeFormInput(m_player);

    layOutColumn(this, 6,
                 {m_verdict,
                  m_details,
                  makeRow({{m_status, 1}, m_player, m_button}),
                  m_progress,
                  {createGames(), 1},
                  makeRow({{m_times, 1}, {m_scores, 1}})},
                 {4, 4, 4, 0});
    orderTabsByLayout(this);

    connect(m_button, &QPushButton::clicked, this, [this] { m_runner.isRunning() ? stop() : start(); });
    connect(&m_runner, &TrialRunner::progressed, this, [this] {
        if (!m_runner.isRunning() || m_runner.games().size() < 2)
            refresh();
    });
    connect(&m_runner, &TrialRunner::gamesDropped, m_list, &QListWidget::clear);
    connect(&document, &RulesDocument::changed, this, [this] {
        if (isVisible())
            refresh();
    });
    refresh();
}

QLayout* TrialView::createGames()
{
    m_list->setAccessibleName(tr("Games of the trial"));
    m_list->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 21);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumHeight(zoomed(40));
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int game) {
        m_pickedAt = 0;
        m_map->setChosenGame(game);
    });
    connect(m_map, &DeathMap::deathPicked, this, [this](int game, Ticks tick) {
        refreshGames();
        m_list->setCurrentRow(game);
        m_pickedAt = tick;
    });
    connect(m_list, &QListWidget::activated, this, &TrialView::watch);
    connect(m_map, &DeathMap::watchWanted, this, &TrialView::watch);
    connect(m_watch, &QPushButton::clicked, this, &TrialView::watch);

    auto* side = new QWidget;
    layOutColumn(side, 4, {{m_list, 1}, m_watch});
    return makeRow({{m_map, 1}, side});
}

void TrialView::start()
{
    if (!canStart())
        return;
    m_runner.start(m_document.values(), m_player->currentData().toString().toStdString(),
                   m_document.notes().opponentsFor(m_game.format(m_document.values()).seats));
    m_map->showLevel(Setup::of(m_game, m_document.values(), 1));
}

bool TrialView::canStart() const
{
    return m_document.problems().empty() && m_game.format(m_document.values()).seats > 0;
}

QString TrialView::headline() const
{
    const TrialReport report(m_runner);
    if (report.hasVerdict())
        return report.headline();
    if (m_document.problems().empty() && !canStart())
        return tr("These rules have no player to try.");
    if (m_runner.method() == TrialRunner::Method::None)
        return tr("The trial cannot judge this level");
    return m_runner.isRunning() ? tr("The computer is playing…") : tr("How do these rules play?");
}

QString TrialView::status() const
{
    if (m_runner.isRunning() && m_runner.method() == TrialRunner::Method::Solving)
        return tr("The solver is searching for a win.");
    const auto played = std::ssize(m_runner.games());
    QString done = tr("Games played: %1 of %2").arg(played).arg(m_runner.gamesWanted());
    if (m_runner.isRunning()) {
        const std::optional<Ticks> left = m_runner.timeLeft();
        if (!left)
            return done;
        if (played > 0)
            return done + QStringLiteral(" · ")
                + tr("Time left: about %1").arg(translated(Text::duration(*left)));
        return tr("The first game has reached %1.").arg(translated(Text::duration(m_runner.firstGameTime())))
            + u' '
            + tr("The trial may take up to %n minute(s).", nullptr,
                 static_cast<int>(*left / ticksPerMinute) + 1);
    }
    if (played == 0 && m_runner.method() != TrialRunner::Method::None)
        return tr("The computer plays %1 games, each for at most %2 minutes.")
            .arg(gamesPerTrial)
            .arg(trialGameLimit / ticksPerMinute);
    if (m_runner.plan().setup.rules != m_document.values())
        return tr("The rules have changed since this trial.");
    if (played == 0)
        return {};
    return played < m_runner.gamesWanted() ? done : TrialReport(m_runner).aboutDeaths();
}

void TrialView::refresh()
{
    const bool isRunning = m_runner.isRunning();
    const TrialReport report(m_runner);
    m_verdict->setText(headline());
    m_details->setText(report.hasVerdict() ? report.details() : report.whyNoVerdict());
    m_status->setText(status());
    m_progress->setValue(m_runner.percentDone());
    m_progress->setVisible(isRunning);
    m_button->setText(isRunning ? tr("Stop") : tr("Run the trial"));
    m_button->setEnabled(isRunning || canStart());
    m_player->setEnabled(!isRunning);
    if (isVisible() && !isRunning && m_runner.games().empty() && canStart())
        m_map->showLevel(Setup::of(m_game, m_document.values(), 1));
    refreshGames();
    refreshCharts();
    if (isRunning)
        m_refreshDue->start();
}

void TrialView::refreshGames()
{
    const TrialGames& games = m_runner.games();
    while (m_list->count() < std::ssize(games))
        m_list->addItem(TrialReport(m_runner).lineFor(games[m_list->count()]));
    if (m_list->currentRow() < 0)
        m_list->setCurrentRow(0);
    m_watch->setEnabled(!games.empty());
    m_map->redrawMarks();
}

void TrialView::refreshCharts()
{
    const TrialReport report(m_runner);
    const TrialGames& games = m_runner.games();
    const TrialGames& usual = report.goesByWins() ? TrialGames() : m_runner.usualGames();
    TrialGames timed = games;
    const bool timesWins = !report.isDuel() && timeToWin(games);
    std::erase_if(timed, [&](const TrialGame& game) { return timesWins && game.outcome != Outcome::Won; });
    m_times->setAccessibleName(timesWins ? tr("Time to win") : tr("Survival time"));
    m_times->setSamples(figuresOf(timed, &TrialGame::ticks, ticksPerSecond),
                        figuresOf(usual, &TrialGame::ticks, ticksPerSecond));
    m_scores->setSamples(figuresOf(games, &TrialGame::score, 1), figuresOf(usual, &TrialGame::score, 1));
    m_scores->setHidden(report.isDuel());
}

void TrialView::watch()
{
    constexpr Ticks runUp = Ticks{4} * ticksPerSecond;
    if (m_list->currentRow() < 0)
        return;
    const TrialGame& game = m_runner.games().at(m_list->currentRow());
    QtConcurrent::run(workPool(),
                      [game, plan = m_runner.plan()] {
                          return game.replay ? *game.replay : recordTrialGame(plan, game.seed);
                      })
        .then(this,
              [this, seed = game.seed, from = std::max<Ticks>(0, m_pickedAt - runUp)](const Replay& replay) {
                  if (isVisible())
                      emit watchWanted(replay, tr("Game %1 of the trial").arg(seed), from);
              });
}

} // namespace quarters
