#include "app/features/lobby/ChoicePane.h"

#include "app/features/lobby/CommandButtons.h"
#include "app/formats/PresetFormat.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Zoom.h"

#include <QMenu>

namespace quarters {

ChoicePane::ChoicePane(Shell& shell) : m_shell(shell)
{
    m_picture->setFraming(Playfield::Framing::Picture);
    QSizePolicy takesSpareRoom(QSizePolicy::Ignored, QSizePolicy::Ignored);
    takesSpareRoom.setRetainSizeWhenHidden(true);
    m_picture->setSizePolicy(takesSpareRoom);
    m_demo->setPlaying(true);
    m_ghost->setAccessibleName(tr("Ghost"));
    m_ghost->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    layOutColumn(this, 8, {{m_picture, 1}, makeCard()});
    orderTabsByLayout(this);
    connect(m_ghost, &QComboBox::activated, this,
            [this] { m_services.settings.set(setting::ghost, m_ghost->currentData().toString()); });
    connect(&m_services.progress, &Progress::changed, this, &ChoicePane::showMedals);
    connect(&m_services.packs, &PackCache::changed, this, &ChoicePane::showMedals);
    connect(&m_services.progress, &Progress::changed, this, [this] {
        if (isVisible())
            showPicture();
    });
}

QWidget* ChoicePane::makeCard()
{
    m_description->setAlignment(Qt::AlignTop);
    m_description->setFixedHeight(3 * m_description->fontMetrics().lineSpacing());
    for (QLabel* label : {m_title, m_goal, m_description, m_best})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_play->setMinimumSize(zoomed(QSize(130, 42)));
    m_play->setFont(scaledFont(m_play->font(), 1.4, QFont::Bold));

    auto* words = new QWidget;
    layOutColumn(words, 2, {m_title, m_goal, m_description, spareRoom}, {0, 0, 6, 0});
    const auto buttonsAt = [this](Shell::Place place) { return makeCommandButtons(m_shell.commands(place)); };
    auto* starts = new QWidget;
    layOutColumn(starts, 4, {m_play, m_kept, buttonsAt(Shell::Place::BesideLevel), spareRoom});
    QLabel* lan = withName("lanCaption", makeLabel(tr("LAN"), TextRole::Caption));
    lan->setToolTip(tr("Play with people at other computers on your network."));
    lan->setContentsMargins(8, 0, 0, 0);
    auto* card = new Card;
    layOutColumn(card, 5,
                 {makeRow({{words, 1}, starts}), m_medals, makeRow({m_seats, spareRoom}),
                  makeRow({m_bestCaption, {m_best, 1}, m_ghost}),
                  makeRow({buttonsAt(Shell::Place::BesidePlay), lan, buttonsAt(Shell::Place::OnTheLan),
                           spareRoom, makeMenuButton()})},
                 {14, 10, 14, 10});
    return card;
}

void ChoicePane::showGhosts()
{
    const std::optional<LevelRef>& level = m_selection.level();
    m_ghost->setVisible(level.has_value());
    m_ghost->clear();
    m_ghost->addItem(tr("Race your best"), "best");
    if (level && (*level)->result)
        m_ghost->addItem((*level)->isProvedBySolver() ? tr("Race the computer") : tr("Race the author"),
                         "author");
    m_ghost->addItem(tr("No ghost"), "none");
    m_ghost->setCurrentIndex(
        std::max(0, m_ghost->findData(m_services.settings.choice(setting::ghost, setting::ghostChoices))));
}

QWidget* ChoicePane::makeMenuButton()
{
    auto* menu = withName("choiceMenu", new QMenu(this));
    // The shortcut is only shown here. The lobby handles it, so that it stays free on other pages.
    menu->addAction(tr("&Copy this level as a code") + u'\t'
                        + QKeySequence(QKeySequence::Copy).toString(QKeySequence::NativeText),
                    this, &ChoicePane::copyAsCode)
        ->setObjectName("copyLevel");
    menu->addActions(m_shell.commands(Shell::Place::LevelMenu));
    QPushButton* button = withName("more", makeButton(tr("More")));
    button->setMenu(menu);
    button->setFocusPolicy(Qt::TabFocus); // After a click, Enter still plays.
    return button;
}

void ChoicePane::copyAsCode()
{
    const PresetEntry entry = m_selection.inFront();
    if (entry.problems.empty())
        m_shell.copyAsCode(writeBriefPreset(entry.preset, m_selection.game()));
    else
        m_shell.notify(translated(entry.problems));
}

void ChoicePane::showSelection()
{
    const PresetEntry entry = m_selection.inFront();
    const MatchPlan plan = m_selection.planToShow();
    const bool hasFixedSeats = m_selection.level() || !entry.preset.opponents.empty();
    m_services.look.setAccent(plan.setup.game->accent);
    showPicture();
    showWords(entry, plan);
    showMedals();
    showGhosts();
    m_seats->showSeats(*plan.setup.game, plan.setup.format());
    m_seats->setHidden(hasFixedSeats || !entry.problems.empty());
    m_play->setEnabled(entry.problems.empty());
}

/// Watching the computer would give away how such a level is won. The default rules are no puzzle, and
/// neither is a match whose players are chosen freely.
bool ChoicePane::isUnsolvedLevel(const Setup& setup) const
{
    const GameDefinition& game = *setup.game;
    const PresetEntry entry = m_selection.inFront();
    if (game.rules.goalOf(setup.rules).isEmpty())
        return false;
    const Wins& wins = m_services.progress.wins();
    if (const std::optional<LevelRef>& level = m_selection.level())
        return !wins.best(**level);
    const bool isLevel = !entry.preset.opponents.empty()
        || (setup.format().seats == 1 && setup.rules != game.rules.defaults());
    return isLevel && !wins.best(PackLevel(game, entry.preset));
}

void ChoicePane::showPicture()
{
    const bool isPlayable = m_selection.inFront().problems.empty();
    m_picture->setVisible(isPlayable);
    if (!isPlayable)
        return;
    const MatchPlan plan = m_selection.plan();
    const Setup& setup = plan.setup;
    m_picture->setScenery(plan.briefing.scenery);
    const GameDefinition& game = *setup.game;
    const Setup showcase = Setup::of(game, setup.rules, game.showcase.seed);
    if (isUnsolvedLevel(setup)) {
        m_demo->showOpening(showcase);
        return;
    }
    if (const Setup* shown = m_demo->setup();
        shown != nullptr && shown->game == &game && shown->rules == setup.rules)
        return;
    // Only the default rules get a head start, because other rules may be slow to play.
    m_demo->load(showcase, setup.rules == game.rules.defaults() ? game.showcase.tick : 0);
}

void ChoicePane::showWords(const PresetEntry& entry, const MatchPlan& plan)
{
    const GameDefinition& game = *plan.setup.game;
    const QString goal = entry.problems.empty()
        ? shownGoal(game.rules.goalOf(plan.setup.rules), plan.briefing.goal)
        : QString();
    m_title->setText(m_selection.level() ? m_selection.level()->title() : entry.title());
    m_goal->setText(goal.isEmpty() ? translated(game.tagline) : goal);
    m_goal->setToolTip(m_goal->text());
    QStringList words{entry.description().left(2 * maxHintLength), shownHint(entry.hint().toStdString())};
    words.removeAll(QString());
    setRemark(m_description, entry.problems.empty() ? words.join(u' ') : translated(entry.problems),
              !entry.problems.empty());
}

void ChoicePane::showMedals()
{
    std::optional<LevelRef> level = m_selection.level();
    if (const PresetEntry& entry = m_selection.preset(); !level && entry.problems.empty())
        level = m_services.packs.standardMode(LevelKey::of(m_selection.game(), entry.preset));
    const std::optional<Win> author = level ? (*level)->result : std::nullopt;
    m_medals->setVisible(author.has_value());
    if (level && author)
        m_medals->display(*author, (*level)->ranking, m_services.progress.wins().medalOf(**level));
}

void ChoicePane::setBestScore(const QString& text, const QString& opponent)
{
    const QString name = fontMetrics().elidedText(opponent, Qt::ElideRight, zoomed(90));
    m_bestCaption->setText(opponent.isEmpty() ? tr("Best") : tr("Against %1").arg(name));
    m_best->setText(text.isEmpty() ? QStringLiteral("–") : text);
}

} // namespace quarters
