// What a room plays next and who plays it: the host's choice or a cup's next heat, the computer players, and
// all that is kept about the people. It knows nothing of members' connections or of the match under way.
#pragma once

#include "gamecore/match/Match.h"
#include "gamecore/party/Candidates.h"
#include "gamecore/party/RoomPeople.h"

namespace quarters::party {

class Programme {
public:
    enum class Seats : std::uint8_t {
        Fitted, ///< Each match has as many seats as there are players.
        Fixed,  ///< The rules set the seats. A single match starts when they are filled.
    };

    /// The plan has no problems.
    Programme(const MatchPlan& plan, Seats seats);

    /// Does nothing while a cup is under way.
    void choose(const MatchPlan& plan);
    /// Takes the key of one of the chosen game's PlayerKinds. Does nothing if there are seven already.
    void addComputer(const std::string& kind);
    void removeComputer(int place);
    /// Only these get seats in the next match, unless a cup deals them.
    void letMeet(std::set<PersonNumber> people) { m_meeting = std::move(people); }
    RoomPeople& people() { return m_people; }
    const RoomPeople& people() const { return m_people; }

    /// The cup may have been begun on another evening. Then its computer players and its teams come back with
    /// it.
    void holdCup(Cup cup);
    void dropCup();
    /// Moves the cup on to its next level, whoever has yet to play this one.
    void skipCupRound();
    /// The cup's round goes on without them.
    void noteMissing(const Candidates& missing);
    const std::optional<Cup>& cup() const { return m_cup; }
    bool isInCup() const { return m_cup && !m_cup->isOver; }
    /// It changes whenever the cup does.
    std::uint32_t cupVersion() const { return m_cupVersion; }

    const Choice& choice() const { return m_choice; }
    Seats seats() const { return m_seats; }
    /// The person has been enrolled.
    Candidate candidate(std::optional<MemberId> member, int place, const PersonId& person,
                        Player player) const;
    Candidates computers() const;
    /// Those of them who would play if the match began now, in the order of their seats.
    Candidates playersAmong(Candidates present) const;
    /// The choice, with its seats fitted to that many players.
    const MatchPlan& planFor(std::size_t players) const;

    /// Adds them to a roster that has their members, each with the seat that they would get.
    void listPeople(const Candidates& present, Roster& roster) const;

    /// Keeps the cup up to date with who is there, and their names.
    void follow(const Candidates& present);
    void noteBegun(const Candidates& players, std::uint32_t match);
    /// Of the match that was begun last.
    void noteResult(const Match& match, const Candidates& present);

private:
    struct Computer {
        std::string kind;
        PersonId person;
    };

    void followCupsLevel();
    void setChoice(const MatchPlan& plan);
    Candidates withoutTheBenched(Candidates present) const;

    Choice m_choice;
    Seats m_seats;
    mutable std::map<int, MatchPlan> m_plans; ///< Caches planFor(), which has to check the level.
    RoomPeople m_people;
    std::vector<Computer> m_computers;
    PersonKey m_computersAdded = 0;
    std::set<PersonNumber> m_meeting;

    std::optional<Cup> m_cup;
    std::uint32_t m_cupVersion = 0;
    std::vector<Entrant> m_present; ///< As at the last follow(), without the benched.
    std::vector<Entrant> m_seated;  ///< Who has each seat of the match, until its result is counted.
    bool m_isHeat = false;          ///< That match belongs to the cup's present round.
};

} // namespace quarters::party
