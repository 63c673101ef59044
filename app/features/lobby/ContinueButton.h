// The way back into the games that were left in the middle: a button for the likeliest, and a menu of all.
#pragma once

#include "app/features/lobby/LobbyScores.h"

#include <QPushButton>
#include <QToolButton>

namespace quarters {

class ContinueButton : public QWidget {
    Q_OBJECT

public:
    ContinueButton();

    /// The button continues the first of the games. It hides if there are none.
    void setGames(std::vector<WaitingGame> games);
    void continueLikeliest() { m_continue->click(); }

signals:
    void chosen(const QString& id);
    void giveUpRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString asLabel(const QString& text, int width) const;
    void fillMenu(QMenu& menu);
    void askToGiveUp();

    std::vector<WaitingGame> m_games;
    QPushButton* m_continue;
    QToolButton* m_all = nullptr;
};

} // namespace quarters
