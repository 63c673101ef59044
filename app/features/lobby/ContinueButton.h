// The way back into the games that were left in the middle: a button for the newest of the chosen level, and
// a menu of all.
#pragma once

#include "app/features/lobby/LobbyScores.h"

#include <QPushButton>
#include <QToolButton>

namespace quarters {

class ContinueButton : public QWidget {
    Q_OBJECT

public:
    ContinueButton();

    /// Those of the chosen level come first. With no game at all, it hides.
    void setGames(std::vector<WaitingGame> games);
    /// Whether the chosen level has a kept game.
    bool canContinue() const { return !m_games.empty() && m_games.front().isOfChosenLevel; }
    void continueLikeliest() { m_continue->click(); }

signals:
    void chosen(const QString& id);
    void giveUpRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString asLabel(const QString& text, int letters) const;
    void fillMenu(QMenu& menu);
    void askToGiveUp();

    std::vector<WaitingGame> m_games;
    QPushButton* m_continue;
    QToolButton* m_all = nullptr;
};

} // namespace quarters
