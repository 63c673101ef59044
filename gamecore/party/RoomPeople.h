// What a room knows of those who are in it or have played there. It all follows the person, so that somebody
// who comes back has their name, colour and tally again, and nobody takes over another's by taking their
// name.
#pragma once

#include "gamecore/party/Cup.h"
#include "gamecore/party/Messages.h"

#include <map>
#include <set>

namespace quarters::party {

class RoomPeople {
public:
    struct Record {
        PersonNumber number = 0; ///< 0 for somebody who has never wanted to play.
        std::string wantedName;
        std::string name;
        Color color = Color::Ink;
        int team = noTeam;
        bool isBenched = false;
        Tally tally;
        std::uint32_t lastMatch = 0;
        bool hasPlayed = false; ///< Then they are remembered while they are away.
    };

    /// The wanted name, with a number added if somebody else has it. The person keeps it until they want
    /// another.
    std::string nameFor(const PersonId& person, const std::string& wanted);
    /// Gives somebody who would like to play a number, a colour and a team, unless they have them.
    void enrol(const PersonId& person);
    /// Gives the entrants of a cup that is taken up again the colours and teams that they had.
    void restore(const std::vector<Entrant>& entrants);
    /// Those are the people who are here now. Of the others, those who never played are forgotten.
    void setPresent(std::set<PersonId> present);

    /// Splits those who are here evenly into that many teams, or into none.
    void formTeams(int count);
    int teamCount() const { return m_teamCount; }
    // These do nothing for a number that nobody has.
    void setTeam(PersonNumber number, int team);
    void setBenched(PersonNumber number, bool isBenched);

    void noteSeated(const PersonId& person, std::uint32_t match);
    void countMatch(const PersonId& person, bool hasWon);
    /// The person has been enrolled.
    const Record& operator[](const PersonId& person) const { return m_records.at(person); }

private:
    std::string uniqueName(const std::string& wanted) const;
    std::vector<Record*> players();
    Record* withNumber(PersonNumber number);

    std::map<PersonId, Record> m_records;
    std::set<PersonId> m_present;
    PersonNumber m_lastNumber = 0;
    int m_teamCount = 0;
};

} // namespace quarters::party
