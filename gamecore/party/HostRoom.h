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

    /// The plan has no problems. Its seed is that of the first match, and rises by one with each.
    HostRoom(const MatchPlan& plan, Seats seats);

    // What only the host can do.
    void choose(const MatchPlan& plan);
    /// Takes the key of one of the chosen game's PlayerKinds. Does nothing if there are seven already.
    void addComputer(const std::string& kind);
    void removeComputer(int place);
    /// Starts the match at once. Those who are not ready watch.
    void startWithTheReady();
    void breakOff();

    /// The first to come is the host. Throws a ConnectionError if the room is full.
    MemberId admit(const Signup& signup);
    /// Throws a ConnectionError if that member cannot stay.
    void receive(MemberId id, const Message& message);
    /// One who is lost has not resigned, so a duel is then broken off.
    enum class Departure : std::uint8_t { Left, Lost };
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
    bool isPlaying() const { return m_hostMatch && !m_hostMatch->end(); }
    bool canStartWithTheReady() const;

private:
    struct Member {
        Signup signup;
        int roundTripMs = 0;
        std::uint32_t lastMatch = 0;
        int strayMessages = 0;
        // What the member has been sent.
        std::uint32_t choice = 0;
        std::uint32_t rosterVersion = 0;
        TickSender ticks;
    };

    void take(MemberId id, Signup signup);
    void take(MemberId id, const Request& request);
    std::string uniqueName(const std::string& name) const;
    bool isReady(const Member& member) const;
    std::vector<Candidate> candidates(bool onlyTheReady) const;
    /// The choice, with its seats fitted to that many candidates.
    const MatchPlan& planFor(int candidates) const;

    bool canStart(const std::vector<Candidate>& present) const;
    void startIfAllAreReady();
    void start(const std::vector<Candidate>& present);
    void countResult();
    void publish();

    Choice m_choice;
    Seats m_seats;
    std::uint64_t m_firstSeed;
    std::vector<std::string> m_computers;
    std::map<MemberId, Member> m_members;
    MemberId m_nextId = hostId;
    std::map<std::string, Tally> m_tallies;   ///< By name, so that one who comes back has theirs again.
    mutable std::map<int, MatchPlan> m_plans; ///< Caches planFor(), which has to check the level.

    std::uint32_t m_matches = 0;
    std::optional<HostMatch> m_hostMatch;
    bool m_isCounted = true;

    Roster m_roster; ///< As last published.
    std::uint32_t m_rosterVersion = 0;
};

} // namespace quarters::party
