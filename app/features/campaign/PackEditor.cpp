#include "app/features/campaign/PackEditor.h"

#include "app/features/campaign/Checking.h"
#include "app/features/campaign/LevelPicker.h"
#include "app/features/campaign/PackInstaller.h"
#include "app/features/campaign/Sharing.h"
#include "app/store/text/Names.h"
#include "editor/shared/text/Translated.h"

#include <QFileInfo>
#include <QKeyEvent>

namespace quarters {

void PackEditor::showEvent(QShowEvent* event)
{
    if (!event->spontaneous()) // A level may have been edited or won meanwhile.
        m_open.refresh();
}

void PackEditor::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous()) // A game that starts now needs the processor.
        m_search.stop();
}

void PackEditor::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && isVisible())
        m_open.refresh(); // Another window may have changed the draft.
}

void PackEditor::showSavingFailure()
{
    m_unsaved->setText(tr("Not saved. Quarters keeps trying.") + u' ' + messagesOf(m_open.savingFailure()));
    m_unsaved->setHidden(m_open.savingFailure().empty());
}

void PackEditor::chooseToRestore()
{
    Problems unread;
    pickPack(m_shell, tr("Restore a pack"), tr("Restore"), m_open.drafts().deleted(unread),
             [&shell = m_shell, &open = m_open](const PackListing& listing) {
                 attemptOrTell(shell, [&] { open.open(open.drafts().restore(listing.path)); });
             });
}

void PackEditor::showPack()
{
    const Pack& pack = m_open.pack();
    for (const auto& [field, text] : {std::pair(m_title, pack.name), std::pair(m_author, pack.author)}) {
        if (tidyName(field->text()).toStdString() != text)
            field->setText(QString::fromStdString(text));
    }
    const int count = static_cast<int>(pack.levels.size());
    const int current = std::min(std::max(0, m_list->currentCard()), count - 1);
    m_list->setCards({{{}, count}}, [shown = std::make_shared<const PackEntry>(PackEntry{pack})](int card) {
        const LevelRef level{shown, static_cast<std::size_t>(card)};
        CardFace face = CardFace::of(*level->game, level->preset, level.title());
        face.isProblem = !level->result;
        face.medal = level->result ? Medal::Author : Medal::None;
        face.isProvedBySolver = level->isProvedBySolver();
        if (!level->result || face.isProvedBySolver)
            face.line = level->result ? tr("proved by the computer") : tr("not proved yet");
        face.nameGame();
        return face;
    });
    m_list->setCurrentCard(current);
    const auto proved
        = std::ranges::count_if(pack.levels, &std::optional<Win>::has_value, &PackLevel::result);
    m_state->setText(tr("%L1 of %L2 proved").arg(proved).arg(count));
    showLevel();
}

const PackLevel* PackEditor::currentLevel() const
{
    const int card = m_list->currentCard();
    return card >= 0 ? &m_open.pack().levels[card] : nullptr;
}

void PackEditor::showLevel()
{
    const PackLevel* level = currentLevel();
    const std::optional<Win> proof = level != nullptr ? level->result : std::nullopt;
    for (QPushButton* button : m_levelButtons)
        button->setEnabled(level != nullptr);
    m_medals->setVisible(proof.has_value());
    if (proof)
        m_medals->display(*proof, level->ranking, Medal::Author);
    m_solve->setText(m_search.isRunning() ? tr("Stop the search") : tr("Let the computer prove it"));
    m_solve->setEnabled(m_search.isRunning() || (level != nullptr && (!proof || proof->isBySolver)));
    if (level == nullptr) {
        m_advice->setText(tr("Add levels of any games. A level is a preset with a goal."));
    } else if (const QString report = m_search.reportOn(*level); !report.isEmpty()) {
        m_advice->setText(report);
    } else if (level->isProvedBySolver()) {
        m_advice->setText(tr("The computer's win is the proof, and sets the medals. The pack says so. Any "
                             "win of your own replaces it."));
    } else if (proof) {
        m_advice->setText(tr("Your best win is the proof, and sets the medals. It stays the proof after an "
                             "edit, if its presses still win."));
    } else {
        m_advice->setText(
            tr("Win this level to prove that it can be won. A test play in the editor counts too."));
    }
}

void PackEditor::pick()
{
    auto* picker = new LevelPicker(m_services, this);
    connect(picker, &LevelPicker::picked, this, &PackEditor::add);
    picker->open();
}

void PackEditor::add(const GameDefinition& game, const PresetEntry& entry)
{
    const std::vector<PackLevel>& levels = m_open.pack().levels;
    const auto known = std::ranges::find(levels, entry.path.toStdString(), &PackLevel::source);
    if (known != levels.end() && !entry.path.isEmpty())
        m_list->setCurrentCard(static_cast<int>(known - levels.begin()));
    else if (attemptOrTell(m_shell, [&] { m_open.add(game, entry); }))
        m_list->setCurrentCard(static_cast<int>(levels.size()) - 1);
    m_list->setFocus();
    showLevel();
}

void PackEditor::prove()
{
    const PackLevel& level = *currentLevel();
    m_services.matches.play(m_services.selection.planToWin(*level.game, level.preset));
}

void PackEditor::toggleSolver()
{
    if (m_search.isRunning()) {
        m_search.stop();
        return;
    }
    const PackLevel& level = *currentLevel();
    MatchPlan plan = m_services.selection.planToWin(*level.game, level.preset);
    plan.setup
        = Setup::of(*level.game, level.preset.rules, plan.setup.seed); // Without this person's options.
    if (level.preset.opponents.empty())
        plan.lineup = everydayLineup(*level.game);
    m_search.start(level, plan);
}

void PackEditor::edit()
{
    const PackLevel& level = *currentLevel();
    const QString source = QString::fromStdString(level.source);
    if (!m_services.presets.isInFolderOf(*level.game, source) || !QFileInfo(source).isFile()) {
        m_shell.notify(tr("Only a level from your own presets can be edited here. Save a copy of it in the "
                          "editor, and add that."));
        return;
    }
    m_services.selection.select(*level.game, source);
    emit m_services.selection.editWanted();
}

void PackEditor::move(int step)
{
    const int from = m_list->currentCard();
    if (const int to = from + step; from >= 0 && to >= 0 && to < std::ssize(m_open.pack().levels)) {
        m_list->setCurrentCard(to);
        m_open.swap(from, to);
    }
}

/// It is installed too, so that its author can play it in the lobby and see the standings.
void PackEditor::publish(void (*share)(Shell&, const Pack&))
{
    Pack pack = m_open.pack();
    pack.date = QDateTime::currentSecsSinceEpoch();
    if (pack.name.empty())
        m_title->setFocus();
    // Without the author's name, the profile would be in the standings beside them.
    if (Profiles& profiles = m_services.profiles; profiles.current().name.isEmpty() && !pack.author.empty()
        && profiles.named(QString::fromStdString(pack.author)) == nullptr)
        attemptOrTell(m_shell,
                      [&] { profiles.rename(profiles.current().id, QString::fromStdString(pack.author)); });
    checkWithProgress(
        *this, tr("Checking the proofs…"),
        [pack, games = m_services.games](const PackChecker::Progress& progress) {
            return PackChecker(games, progress).proved(pack);
        },
        [this, share](const Pack& proved) {
            connect(new PackInstaller(m_shell, proved, this), &PackInstaller::finished, this,
                    [this, share, proved] { attemptOrTell(m_shell, [&] { share(m_shell, proved); }); });
        },
        [this](const Problems& problems) {
            m_shell.notify(tr("The pack is not ready.") + u'\n' + messagesOf(problems));
        });
}

void PackEditor::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || event->isAutoRepeat())
        event->ignore();
    else if (!m_list->hasFocus())
        focusNextChild();
    else if (currentLevel() != nullptr)
        prove();
    else
        pick();
}

} // namespace quarters
