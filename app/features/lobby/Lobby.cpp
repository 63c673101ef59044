#include "app/features/lobby/Lobby.h"

#include "app/features/lobby/CommandButtons.h"
#include "app/ui/input/KeyNames.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Zoom.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QWindow>

namespace quarters {

Lobby::Lobby(Shell& shell) : m_services(shell.services()), m_choice(new ChoicePane(shell))
{
    setObjectName("lobby");
    layOut(shell);
    setFocusProxy(m_browser);
    m_profile->setFocusPolicy(Qt::TabFocus); // After a click, Enter still plays.
    m_profile->setToolTip(keyLabel(Qt::Key_F2));
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(700));

    connect(&m_typingPause, &QTimer::timeout, this, &Lobby::runHeldLetter);
    connect(m_browser, &LevelBrowser::changed, this, &Lobby::showBrowser);
    connect(m_browser, &LevelBrowser::playWanted, this, &Lobby::play);
    connect(&m_choice->playButton(), &QPushButton::clicked, this, &Lobby::play);
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this](const QWindow* focused) {
        if (isVisible() && focused == window()->windowHandle()) {
            m_selection.readPresetAgain();
            m_selection.presetCache().refresh(m_selection.game());
        }
    });
    connect(&m_choice->kept(), &ContinueButton::chosen, this, [this](const QString& id) {
        offerKeptGames({});
        emit continueRequested(id);
    });
    connect(&m_choice->kept(), &ContinueButton::giveUpRequested, this, &Lobby::giveUpRequested);
    connect(&m_selection, &Selection::changed, this, &Lobby::showChoice);
    connect(&m_services.settings, &Settings::changed, this, [this](const QString& key) {
        if (key.startsWith(QString::fromStdString(m_selection.game().id + "/seat")))
            showChoice();
    });
}

void Lobby::layOut(Shell& shell)
{
    QLabel* name = makeLabel(QStringLiteral("QUARTERS"), TextRole::Title);
    QFont spaced = name->font();
    spaced.setLetterSpacing(QFont::PercentageSpacing, 116);
    name->setFont(spaced);

    layOutColumn(m_packCommands, 0, {makeCommandButtons(shell.commands(Shell::Place::AmongPacks))});
    auto* left = new QWidget;
    layOutColumn(left, 6, {{m_browser, 1}, m_packCommands});
    left->setMinimumWidth(zoomed(270));
    left->setMaximumWidth(zoomed(480));
    left->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_emptyNote->setAlignment(Qt::AlignCenter);
    m_emptyNote->setMargin(30);
    QBoxLayout* body = makeRow({{left, 3}, {m_detailPane, 5}});
    body->setSpacing(10);

    layOutColumn(
        this, 8,
        {makeRow({name, spareRoom, m_profile, makeCommandButtons(shell.commands(Shell::Place::HomeHeader))}),
         {m_browser->tabs(), 1},
         {body, 7},
         m_navigation},
        {18, 8, 18, 8});
    // These are added last, because a stack without a parent would show its first widget as a window.
    m_detailPane->addWidget(m_choice);
    m_detailPane->addWidget(m_emptyNote);
}

void Lobby::play()
{
    if (!isVisible() || !m_browser->showsSelection())
        return;
    // The next level is not known until the wins are read.
    if (m_selection.level() && !m_services.progress.isKnown()) {
        connect(&m_services.progress, &Progress::changed, this, &Lobby::play, Qt::SingleShotConnection);
        return;
    }
    const QString chosen = m_selection.inFront().path;
    m_selection.readPresetAgain();
    const PresetEntry now = m_selection.inFront();
    if (now.path != chosen) // The file has gone, so the player must first see what replaced it.
        m_selection.presetCache().refresh(m_selection.game());
    else if (now.problems.empty())
        m_services.matches.play(m_selection.plan());
}

void Lobby::showChoice()
{
    if (!isVisible())
        return;
    const QWidget* focused = focusWidget();
    m_choice->showSelection();
    // Qt would pass the focus to the next button, and Enter would then press that.
    if (focused != nullptr && (!focused->isEnabled() || !focused->isVisible()))
        m_browser->setFocus();
    setBestScore({});
    offerKeptGames({});
    emit choiceChanged();
}

void Lobby::showBrowser()
{
    m_detailPane->setCurrentWidget(m_browser->showsSelection() ? static_cast<QWidget*>(m_choice)
                                                               : m_emptyNote);
    m_packCommands->setVisible(m_browser->isOnPacks());
    if (!m_browser->filter().text().isEmpty())
        m_emptyNote->setText(tr("Nothing here has those words. Left and Right look in the other games."));
    else
        m_emptyNote->clear();

    std::vector<KeyHint> hints{{{keyLabel(Qt::Key_Left), keyLabel(Qt::Key_Right)}, tr("Game")},
                               {{keyLabel(Qt::Key_Up), keyLabel(Qt::Key_Down)}, tr("Level")},
                               {{keyLabel(Qt::Key_Enter)}, tr("Play")}};
    if (!m_browser->otherMode().isEmpty())
        hints.push_back({{keyLabel(Qt::Key_Space)}, m_browser->otherMode()});
    if (m_choice->kept().canContinue())
        hints.push_back({{QStringLiteral("C")}, tr("Continue")});
    if (m_services.profiles.all().size() > 1)
        hints.push_back({{keyLabel(Qt::Key_F2)}, tr("Player")});
    hints.push_back({{keyLabel(Qt::Key_F1)}, tr("How to play")});
    m_navigation->setHints(std::move(hints));
}

void Lobby::offerKeptGames(std::vector<WaitingGame> games)
{
    // Qt would pass the focus to the next button, and Enter would then press that.
    if (games.empty() && m_choice->kept().isAncestorOf(focusWidget()))
        m_browser->setFocus();
    m_choice->kept().setGames(std::move(games));
    showBrowser();
}

void Lobby::keyPressEvent(QKeyEvent* event)
{
    if (typeIntoFilter(*event))
        return;
    const int key = event->key();
    if (key == Qt::Key_Escape || key == Qt::Key_Backspace)
        m_held.reset();
    runHeldLetter();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        m_browser->stepTab(key == Qt::Key_Left ? -1 : 1);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        m_browser->setFocus();
        m_browser->stepCard(key == Qt::Key_Up ? -1 : 1);
    } else if (key == Qt::Key_Backspace) {
        m_browser->filter().backspace();
    } else if (!event->isAutoRepeat() && !handleCommandKey(*event)) {
        event->ignore();
    }
}

bool Lobby::handleCommandKey(const QKeyEvent& key)
{
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)
        play();
    else if (key.key() == Qt::Key_Escape && !m_browser->filter().text().isEmpty())
        m_browser->cancelFilter();
    else if (key.key() == Qt::Key_F2)
        m_profile->click();
    else if (key.key() == Qt::Key_Space)
        m_browser->switchMode();
    else if (key.matches(QKeySequence::Copy) && m_browser->showsSelection())
        m_choice->copyAsCode();
    else
        return false;
    return true;
}

/// C continues and M mutes, so these letters are held back until it is clear that they do not start a word.
bool Lobby::typeIntoFilter(const QKeyEvent& key)
{
    QLineEdit& filter = m_browser->filter();
    const bool isFirst = filter.text().isEmpty() && !m_held;
    if (key.text().isEmpty() || !key.text().front().isPrint() || key.modifiers().testFlag(Qt::ControlModifier)
        || (isFirst && key.key() == Qt::Key_Space))
        return false;
    if (key.isAutoRepeat()) // It may still be held from the game that has just ended.
        return true;
    const Qt::Key letter = shortcutKeyOf(key);
    if (isFirst && (letter == Qt::Key_M || (letter == Qt::Key_C && m_choice->kept().canContinue()))) {
        m_held = {letter, key.text()};
        m_typingPause.start();
    } else {
        filter.insert(std::exchange(m_held, {}).value_or(HeldLetter()).text + key.text());
    }
    return true;
}

void Lobby::runHeldLetter()
{
    const std::optional<HeldLetter> held = std::exchange(m_held, {});
    if (!held || !isVisible())
        return;
    if (held->key == Qt::Key_C) {
        m_choice->kept().continueLikeliest();
    } else {
        QKeyEvent press(QEvent::KeyPress, held->key, Qt::NoModifier);
        QCoreApplication::sendEvent(window(), &press);
    }
}

void Lobby::showEvent(QShowEvent* event)
{
    if (!event->spontaneous()) // Scores may have changed meanwhile.
        showChoice();
}

} // namespace quarters
