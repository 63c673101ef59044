#include "app/features/leaderboard/ReplayCommands.h"

#include "app/formats/Pack.h"
#include "app/formats/ReplayFormat.h"
#include "app/ui/input/PhysicalKey.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"

#include <QKeyEvent>

namespace quarters {

void startRace(Services& services, const Ghost& ghost)
{
    const MatchPlan& recorded = ghost.run().plan;
    MatchPlan plan = services.selection.planToWin(*recorded.setup.game, PackLevel::playedIn(recorded).preset);
    if (hasChosenSeed(recorded.origin) && recorded.lineup[firstPerson(recorded)].empty()) {
        plan.setup.seed = recorded.setup.seed;
        plan.origin = Origin::ChosenSeed;
    }
    services.matches.play(plan, ghost);
}

ReplayCommands::ReplayCommands(Shell& shell, MatchPage& page, ReplayDriver& driver, std::string file,
                               QString name)
    : m_shell(shell)
    , m_driver(driver)
    , m_file(std::move(file))
    , m_name(std::move(name))
{
    layOutColumn(this, 8, {makeRow({m_race, m_takeOver, m_copy, spareRoom})}, {22, 0, 22, 4});
    m_race->setToolTip(tr("Play these rules against this run's ghost."));
    m_takeOver->setToolTip(tr("Play on from this moment. Such a game is not ranked."));
    for (QPushButton* button : {m_race, m_takeOver, m_copy})
        button->setFocusPolicy(Qt::TabFocus); // After a click, the keys still work.
    connect(m_race, &QPushButton::clicked, this, &ReplayCommands::race);
    connect(m_takeOver, &QPushButton::clicked, this, &ReplayCommands::takeOver);
    connect(m_copy, &QPushButton::clicked, this, &ReplayCommands::copyAsCode);
    connect(&driver, &Driver::changed, this, &ReplayCommands::showState);
    page.installEventFilter(this);
    showState();
}

void ReplayCommands::showState()
{
    const Match* now = m_driver.picture();
    m_copy->setEnabled(now != nullptr);
    m_race->setEnabled(now != nullptr && now->format().seats > 0);
    m_takeOver->setEnabled(m_race->isEnabled() && !now->isOver());
}

void ReplayCommands::race()
{
    const Replay& run = m_driver.timeline()->replay();
    const std::string& player = run.names[firstPerson(run.plan)];
    m_driver.setPaused(true);
    loadGhost(
        m_file, m_shell.services().games, {}, player.empty() ? m_name : QString::fromStdString(player), this,
        [this](const Ghost& ghost) {
            if (isVisible())
                startRace(m_shell.services(), ghost);
        },
        [this](const Problems& problems) { m_shell.notify(translated(problems)); });
}

void ReplayCommands::copyAsCode()
try { // Writing it again refuses a game of the player's own that is too long for anybody else to open.
    m_shell.copyAsCode(writeReplay(m_driver.timeline()->replay(), readDateOfPlay(m_file)));
} catch (const Refusal& refusal) {
    m_shell.notify(translated(refusal.problems()));
}

void ReplayCommands::takeOver()
{
    m_shell.services().matches.play(Session::takingOver(m_driver.timeline()->replay(), *m_driver.picture()));
}

bool ReplayCommands::eventFilter(QObject* /*page*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->isAutoRepeat())
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    if (press.matches(QKeySequence::Copy))
        m_copy->click();
    else if (shortcutKeyOf(press) == Qt::Key_G)
        m_race->click();
    else if (shortcutKeyOf(press) == Qt::Key_T)
        m_takeOver->click();
    else
        return false;
    event->accept();
    return true;
}

} // namespace quarters
