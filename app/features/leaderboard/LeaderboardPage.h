// The leaderboard: choose a game and its rules, see the table, and act on an entry.
#pragma once

#include "app/features/leaderboard/StandingsView.h"
#include "app/features/leaderboard/TableChooser.h"
#include "app/services/Services.h"

#include <QButtonGroup>
#include <QStackedLayout>
#include <QStringListModel>

namespace quarters {

class LeaderboardPage : public QWidget {
    Q_OBJECT

public:
    explicit LeaderboardPage(Services& services);

    /// Turns to that table, and selects the entry if there is one.
    void turnTo(const TableKey& table, qint64 entry = 0);
    /// The same, but if that table is empty, to the other; or else to any of the game's that is not.
    void turnToScores(const TableKey& table, const TableKey& other, qint64 entry);
    /// Reads the same table afresh, if the page is showing.
    void refresh();
    /// A game under the rules of the table, if they can be played.
    std::optional<MatchPlan> plan() const;

signals:
    /// Where it stood when it went out of view.
    void left(const quarters::TableKey& table, qint64 entry);
    void backRequested();
    void playRequested(const quarters::GameDefinition& game, const quarters::Preset& preset);
    void watchRequested(const quarters::Entry& entry, const QString& name);
    void raceRequested(const quarters::Entry& entry, const QString& name);
    void codeRequested(const quarters::Entry& entry);
    void replayExportRequested(const quarters::Entry& entry, const quarters::GameDefinition& game);
    void importRequested();
    void csvRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Enough to fill the screen at once. The rest of a huge table follows.
    static constexpr int firstRows = 200;

    QLayout* makeHeader();
    QLayout* makeChoices();
    QWidget* makeInvitation();
    QLayout* makeActions();

    const GameDefinition& game() const { return findGame(m_services.games, m_table.game); }
    void chooseGame(int index);
    void loadTables();
    void describeRules();
    void loadEntries(int limit);
    void takeStandings(const SharedStandings& standings);
    void showStandings();
    void showMessage(const QString& title, const QString& detail);
    void showFailure(const Problems& problems);
    void watch();
    void race();
    void playTheseRules();
    void askToDelete();

    Services& m_services;
    TableKey m_table;
    std::optional<TableKey> m_ifEmpty;
    qint64 m_wantedEntry = 0;
    bool m_isNewTable = true;
    bool m_prefersScores = true; ///< The player has not chosen the category, so one with scores will do.
    int m_request = 0;           ///< Answers to earlier ones are out of date.
    SharedStandings m_standings;
    std::optional<Preset> m_preset; ///< What "Play these rules" plays.

    QButtonGroup m_games;
    TableChooser* m_chooser = new TableChooser;
    QComboBox* m_players;
    QStringListModel m_playerNames;
    QPushButton* m_play;
    QLabel* m_rules;
    QStackedLayout* m_body = new QStackedLayout;
    StandingsView* m_view;
    QLabel* m_messageTitle;
    QLabel* m_messageDetail;
    std::vector<QPushButton*> m_entryButtons;
    std::vector<QAction*> m_entryActions;
};

} // namespace quarters
