// A room as its host keeps it: who is there, what will be played, the tally, and the match under way.
// Messages go in and come out; sockets and clocks are for the caller.
#pragma once

#include "gamecore/party/Candidates.h"
#include "gamecore/party/TickSender.h"

namespace quarters::party {

class HostRoom {
public:
    enum class Seats : std::uint8_t {
        Fitted, ///< Each match has as many seats as there are players.
        Fixed,  ///< The rules set the seats. A single match starts when they are filled.
    };

    /// In a room of fixed seats the host is a program that never resumes, so a pause ends by itself after
    /// this.
    static constexpr int longestUnattendedPauseMs = 120'000;

    /// The plan has no problems. Its seed is that of the first match, and rises by one with each.
    HostRoom(const MatchPlan& plan, Seats seats);

    // What only the host can do.
    void choose(const MatchPlan& plan);
    /// Takes the key of one of the chosen game's PlayerKinds. Does nothing if there are seven already.
    void addComputer(const std::string& kind);
    void removeComputer(int place);
    /// Starts the match at once. Those who are not ready watch.
    void startWithTheReady();
    void resume();
    void breakOff();

    /// The first to come is the host. Throws a ConnectionError if the room is full.
    MemberId admit(Token token, const Signup& signup);
    /// Throws a ConnectionError if that member cannot stay.
    void receive(MemberId id, const Message& message);
    void remove(MemberId id, Departure departure);
    void setRoundTrip(MemberId id, int ms);

    /// Changes to the room go out only after this, so that no guest can flood the others through the host.
    /// Gives the members who have frozen, for the caller to remove.
    std::vector<MemberId> passTime(int ms);
    std::vector<Message> takeOutgoing(MemberId id);

    const Choice& choice() const { return m_choice; }

    int guestCount() const { return std::max(0, static_cast<int>(m_members.size()) - 1); }
    /// The member's last Signup, with its names made unique in the room.
    const Signup& signupOf(MemberId id) const { return m_members.at(id).signup; }
    Token tokenOf(MemberId id) const { return m_members.at(id).token; }
    bool isPlaying() const { return m_hostMatch && !m_hostMatch->end(); }
    bool canStartWithTheReady() const;

private:
    struct Member {
        Token token = 0;
        int instance = 0;
        Signup signup;
        int roundTripMs = 0;
        std::uint32_t lastMatch = 0;
        int strayMessages = 0;
        // What the member has been sent.
        std::uint32_t choice = 0;
        std::uint32_t rosterVersion = 0;
        TickSender ticks;

        PersonId personWith(PersonKey key) const { return {token, instance, key}; }
    };

    struct Computer {
        std::string kind;
        PersonId person;
    };

    void take(MemberId id, Signup signup);
    void take(MemberId id, const Request& request);
    int freeInstanceOf(Token token) const;
    void forgetThoseWhoLeft();
    bool isReady(const Member& member) const;
    std::vector<Candidate> candidates(bool onlyTheReady) const;
    /// The choice, with its seats fitted to that many candidates.
    const MatchPlan& planFor(int candidates) const;

    std::vector<std::optional<int>> seatsFor(const std::vector<Candidate>& present) const;
    bool canStart(const std::vector<Candidate>& present) const;
    void startIfAllAreReady();
    void start(const std::vector<Candidate>& present);
    void countResult();
    void publish();

    Choice m_choice;
    Seats m_seats;
    std::uint64_t m_firstSeed;
    Origin m_origin;
    std::vector<Computer> m_computers;
    PersonKey m_computersAdded = 0;
    std::map<MemberId, Member> m_members;
    MemberId m_nextId = hostId;
    RoomPeople m_people;
    mutable std::map<int, MatchPlan> m_plans; ///< Caches planFor(), which has to check the level.

    std::uint32_t m_matches = 0;
    std::optional<HostMatch> m_hostMatch;
    std::vector<PersonId> m_uncounted; ///< Who has each seat of the match, until its result is counted.

    Roster m_roster; ///< As last published.
    std::uint32_t m_rosterVersion = 0;
};

} // namespace quarters::party
