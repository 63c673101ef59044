// The lobby's row of cards, each with a real picture of its game. The selected one is wider, and
// plays itself.
#pragma once

#include "app/ui/play/Demo.h"

#include <QHBoxLayout>

#include <vector>

namespace quarters {

class GameCards : public QWidget {
    Q_OBJECT

public:
    GameCards(const GameList& games, const Look& look);

    /// Selects the setup's game, and lets the computer play those rules on its card.
    void showSelected(const Setup& setup);

signals:
    void gameChosen(const quarters::GameDefinition& game);
    /// Up and Down: -1 or 1.
    void presetStepped(int step);
    void activated();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct GameCard {
        const GameDefinition* game;
        QVBoxLayout* area;
        Playfield* picture;
        Demo* demo;
        Setup setup;
    };

    void loadPictures();

    const Look& m_look;
    QHBoxLayout* m_row;
    std::vector<GameCard> m_cards;
    int m_selected = 0;
};

} // namespace quarters
