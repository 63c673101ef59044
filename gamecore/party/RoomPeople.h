// The names and tallies of those who are in a room or have played there. Both follow the person, so that
// somebody who comes back has theirs again, and nobody takes over another's by taking their name.
#pragma once

#include "gamecore/party/Messages.h"

#include <compare>
#include <map>
#include <set>

namespace quarters::party {

struct PersonId {
    Token token = 0;
    int instance = 0; ///< Tells apart programs that are in the room at once with the same token.
    PersonKey key = 0;

    friend auto operator<=>(const PersonId&, const PersonId&) = default;
};

class RoomPeople {
public:
    /// The wanted name, with a number added if somebody else has it. The person keeps it until they want
    /// another.
    std::string nameFor(const PersonId& person, const std::string& wanted);
    /// From now on the person is remembered while they are away.
    void noteSeated(const PersonId& person) { m_records[person].hasPlayed = true; }
    /// Frees the names of those who have gone without playing.
    void forgetAllBut(const std::set<PersonId>& present);

    void countMatch(const PersonId& person, bool hasWon);
    Tally tallyOf(const PersonId& person) const;

private:
    struct Record {
        std::string wantedName;
        std::string name;
        Tally tally;
        bool hasPlayed = false;
    };

    std::string uniqueName(const std::string& wanted) const;

    std::map<PersonId, Record> m_records;
};

} // namespace quarters::party
