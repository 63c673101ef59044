// A party at one computer: its people, their teams, and what they play. It lasts from one visit of its page
// to the next.
#pragma once

#include "app/shell/Shell.h"
#include "app/store/cups/CupStore.h"
#include "app/ui/party/JoinedPlayers.h"
#include "gamecore/party/CupTable.h"

namespace quarters {

class Party : public QObject {
    Q_OBJECT

public:
    struct NextMatch {
        MatchPlan plan;
        Seating seating;
        std::vector<party::Entrant> seated; ///< For each seat.
    };

    explicit Party(Shell& shell);

    JoinedPlayers& joined() { return m_joined; }
    /// What was chosen, or the level that the cup has come to.
    MatchPlan choice() const { return m_cup && isInCup() ? m_cup->cup.level().plan() : m_choice; }
    const MatchPlan& ownChoice() const { return m_choice; }
    void choose(const MatchPlan& plan);
    /// Until a number is chosen, computer players fill the preset's free seats.
    int computers() const;
    void setComputers(std::optional<int> count);
    /// The chosen kind, if the game has it.
    std::string computerKind() const;
    void setComputerKind(const std::string& kind);

    /// The people in the order in which they joined, and then the computer players.
    std::vector<party::Entrant> entrants() const;
    int teamCount() const { return m_teamCount; }
    void formTeams(int count);
    void moveToNextTeam(const party::Entrant& entrant);

    void holdCup(const KeptCup& cup);
    void skipCupRound();
    void dropCup();
    bool isInCup() const { return m_cup && !m_cup->cup.isOver; }
    party::CupTable cupTable() const { return m_cup ? tableOf(m_cup->cup) : party::CupTable(); }

    NextMatch nextMatch() const;
    /// Such as "Next: Snake, Gold rush" and who plays, for a cup.
    QString outlook() const;
    /// Names those of the cup who are not here. Empty if all are.
    QString whoIsMissing() const;
    void play();

signals:
    void changed();

private:
    /// Before anybody has joined, the first keys count as a person.
    std::vector<JoinedPlayers::Person> people() const;
    std::vector<std::size_t> playersAmong(const std::vector<party::Entrant>& all) const;
    void followHeat(LocalDriver& driver, const std::vector<party::Entrant>& seated);
    void addCupToCard(OverlayCard& card);
    void noteChange();

    Shell& m_shell;
    Services& m_services = m_shell.services();
    JoinedPlayers m_joined{m_services.profiles, m_services.settings, m_services.input};
    MatchPlan m_choice;
    std::optional<int> m_computers;
    std::string m_computerKind;
    int m_teamCount = 0;
    std::map<party::PersonId, int> m_teams; ///< Of those who are not in the team that their place gives them.
    std::optional<KeptCup> m_cup;
};

} // namespace quarters
