// The first page: choose a game, a preset and who plays. Enter plays.
#pragma once

#include "app/shell/GameCards.h"
#include "app/shell/SeatChooser.h"
#include "app/shell/Services.h"

#include <QPushButton>

#include <functional>

namespace quarters {

class Lobby : public QWidget {
    Q_OBJECT

public:
    explicit Lobby(Services& services);

    const GameDefinition& game() const { return *m_game; }
    /// May be a broken file: see its problems.
    const PresetEntry& preset() const { return m_presets[m_presetBox->currentIndex()]; }
    /// What Play would start: the choice, the players' options and a fresh seed. A broken preset
    /// gives the default rules.
    MatchPlan plan() const;
    /// The same for other rules, which have no problems.
    MatchPlan planFor(const GameDefinition& game, const Preset& preset) const;

    /// Reads the presets afresh. With no path, the preset is the one last chosen for that game.
    void select(const GameDefinition& game, const QString& presetPath = {});

    /// Both are cleared whenever the choice changes. A duel's record names the opponent.
    void setBestScore(const QString& text, const QString& opponent = {});
    /// Offers a saved game, with a line or two on what it is. Empty withdraws the offer.
    void setContinueOffer(const QString& description);

    /// A button at the top right, such as Leaderboard.
    void addHeaderAction(QAction* action);
    /// A button beside Play, for the games that it applies to.
    void addGameAction(QAction* action, std::function<bool(const GameDefinition&)> appliesTo);

signals:
    /// The game, the preset or the players.
    void choiceChanged();
    void playRequested();
    void continueRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeader();
    QWidget* makeChoices();
    void choosePreset(int index);
    void showChoice();
    void showKeys();

    Services& m_services;
    const GameDefinition* m_game = nullptr;
    std::vector<PresetEntry> m_presets;
    bool m_hasBeenShown = false;

    GameCards* m_cards;
    QHBoxLayout* m_headerActions = new QHBoxLayout;
    QHBoxLayout* m_gameActions = new QHBoxLayout;
    QLabel* m_tagline;
    QComboBox* m_presetBox = new QComboBox;
    SeatChooser* m_seats;
    QLabel* m_bestCaption;
    QLabel* m_best;
    QLabel* m_description;
    KeyHints* m_keys = new KeyHints;
    KeyHints* m_navigation = new KeyHints(Qt::AlignHCenter);
    QPushButton* m_continue;
    QPushButton* m_play;
};

} // namespace quarters
