// One game's settings, for one player at a time: their keys and gamepad buttons, and the options that the
// game declares.
#pragma once

#include "app/services/Services.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace quarters {

class GameSection : public QWidget {
    Q_OBJECT

public:
    GameSection(Services& services, const GameDefinition& game);

private:
    /// The most people who play side by side under any of the game's presets.
    int countPlayers() const;
    QLayout* makeBotRow();
    QWidget* makePlayerPage(int player, int players);
    void addDevices(QBoxLayout* column, QWidget* keys);

    Services& m_services;
    const GameDefinition& m_game;
};

} // namespace quarters
