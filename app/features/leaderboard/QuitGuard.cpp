#include "app/features/leaderboard/QuitGuard.h"

#include "app/features/leaderboard/GameRecorder.h"
#include "app/formats/ReplayFormat.h"
#include "editor/shared/text/Translated.h"

#include <QMessageBox>
#include <QPushButton>

namespace quarters {

namespace {

void saveReplay(const ScoreService::UnsavedGame& unsaved, const QDir& folder)
{
    Replay replay = unsaved.game.replay;
    for (int seat = 0; seat < replay.plan.setup.format().seats; ++seat)
        replay.names.at(seat) = tidyName(unsaved.game.names[seat]).toStdString();
    // With the id, a second try replaces this game's file and no other.
    const std::string name = replay.plan.setup.game->id + '-' + std::to_string(unsaved.game.status.scores[0])
        + '-' + unsaved.id.left(8).toStdString() + std::string(replayExtension);
    writeFileAtomically(folder.filePath(QString::fromStdString(name)), writeReplay(replay, unsaved.playedAt));
}

/// Saves all that it can, and gives the first failure.
Problems saveReplays(const std::vector<ScoreService::UnsavedGame>& games, const QDir& folder)
{
    Problems failure;
    for (const ScoreService::UnsavedGame& unsaved : games) {
        try {
            saveReplay(unsaved, folder);
        } catch (const Refusal& refusal) {
            if (failure.empty())
                failure = refusal.problems();
        }
    }
    return failure;
}

} // namespace

bool QuitGuard::mayQuit()
{
    // A game that is kept had its copy made when it was paused. Any other is entered only as it closes.
    if (LocalDriver* game = m_services.matches.localGame();
        game != nullptr && game->phase() == Driver::Phase::Paused && !isWorthKeeping(game->session().plan()))
        m_services.matches.close(game);

    for (Problems savingFailure;;) {
        const ScoreService::Unsaved unsaved = m_services.scores.tryAgainAndWait();
        if (unsaved.games.empty())
            return true;
        const Answer answer = ask(static_cast<int>(unsaved.games.size()),
                                  savingFailure.empty() ? unsaved.causes : savingFailure);
        savingFailure.clear();
        if (answer == Answer::QuitAnyway || answer == Answer::Cancel)
            return answer == Answer::QuitAnyway;
        if (const QString folder = answer == Answer::SaveReplays ? chooseFolder() : QString();
            !folder.isEmpty()) {
            // Asked afresh, since a name that was being typed is confirmed when a dialog takes the focus.
            savingFailure = saveReplays(m_services.scores.tryAgainAndWait().games, folder);
            if (savingFailure.empty())
                return true;
        }
    }
}

QuitGuard::Answer QuitGuard::ask(int games, const Problems& causes)
{
    QMessageBox box(QMessageBox::Warning, QStringLiteral("Quarters"), {}, QMessageBox::Cancel, &m_shell);
    box.setTextFormat(Qt::PlainText);
    const QStringList paragraphs{translated(plural("Scores", "%n game(s) could not be saved.").count(games)),
                                 translated(causes),
                                 tr("What is not saved is lost if you quit. You can save the replays in "
                                    "another folder, and add them to the leaderboard later.")};
    box.setText(paragraphs.join(u"\n\n"));
    QPushButton* tryAgain = box.addButton(tr("Try again"), QMessageBox::AcceptRole);
    const QPushButton* save = box.addButton(tr("Save replays…"), QMessageBox::ActionRole);
    const QPushButton* quit = box.addButton(tr("Quit anyway"), QMessageBox::DestructiveRole);
    box.setDefaultButton(tryAgain);
    box.exec();
    if (box.clickedButton() == tryAgain)
        return Answer::TryAgain;
    if (box.clickedButton() == save)
        return Answer::SaveReplays;
    return box.clickedButton() == quit ? Answer::QuitAnyway : Answer::Cancel;
}

QString QuitGuard::chooseFolder()
{
    const QString last = m_services.settings.get(setting::lastFolder);
    QString folder = QFileDialog::getExistingDirectory(&m_shell, tr("Choose a folder for the replays"),
                                                       QFileInfo(last).isDir() ? last : QDir::homePath());
    if (!folder.isEmpty())
        m_services.settings.set(setting::lastFolder, folder);
    return folder;
}

} // namespace quarters
