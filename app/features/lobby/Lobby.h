// The first page: choose a game, a preset and who plays. Enter plays.
#pragma once

#include "app/features/lobby/GameCards.h"
#include "app/features/lobby/KeptOffer.h"
#include "app/features/lobby/SeatChooser.h"
#include "app/shell/Shell.h"
#include "editor/widgets/ListBox.h"

#include <QPushButton>

#include <functional>

namespace quarters {

class Lobby : public QWidget {
    Q_OBJECT

public:
    explicit Lobby(Shell& shell);

    /// Both are cleared whenever the choice changes. A duel's record names the opponent.
    void setBestScore(const QString& text, const QString& opponent = {});
    void offerKeptGames(std::vector<WaitingGame> games);

signals:
    /// The game, the preset or the players.
    void choiceChanged();
    void continueRequested(const QString& keptId);
    void giveUpRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    static QString itemFor(const PresetEntry& entry);

    QLayout* makeHeader();
    QWidget* makeChoices();
    void play();
    void refreshPresets();
    void listPresets();
    void showChosenPreset();
    void showChoice();
    void showKeys();

    Services& m_services;
    Selection& m_selection = m_services.selection;
    bool m_hasBeenShown = false;

    GameCards* m_cards;
    QHBoxLayout* m_headerActions = new QHBoxLayout;
    QHBoxLayout* m_gameActions = new QHBoxLayout;
    QLabel* m_tagline;
    ListBox* m_presetBox = new ListBox;
    SeatChooser* m_seats;
    QLabel* m_bestCaption;
    QLabel* m_best;
    QLabel* m_description;
    KeyHints* m_keys = new KeyHints;
    KeyHints* m_navigation = new KeyHints(Qt::AlignHCenter);
    KeptOffer* m_kept = new KeptOffer;
    QPushButton* m_play;
};

} // namespace quarters
