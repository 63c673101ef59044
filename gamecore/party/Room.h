// A room as its host keeps it: who is there, what will be played, the tally, and the match under way.
// Messages go in and come out; sockets and clocks are for the caller.
#pragma once

#include "gamecore/party/Briefing.h"
#include "gamecore/party/Candidates.h"

namespace quarters::party {

class Room {
public:
    enum class Seats : std::uint8_t {
        Fitted, ///< To those who want to play, match after match.
        Fixed,  ///< As the rules have them. One match starts when they are filled, and no more.
    };

    /// The plan has no problems. Its seed is that of the first match, and rises by one with each.
    Room(const MatchPlan& plan, Seats seats);

    // What only the host can do.
    void choose(const MatchPlan& plan);
    /// By the key of one of the chosen game's kinds. Beyond seven, it does nothing.
    void addComputer(const std::string& kind);
    void removeComputer(int place);
    /// Those who are not ready watch.
    void startWithTheReady();
    void breakOff();

    /// The first to come is the host. Throws a Breach if the room is full.
    MemberId admit(const Wish& wish);
    /// Throws a Breach if that member cannot stay.
    void receive(MemberId id, const Message& message);
    /// One who is lost has not resigned, so a duel is then broken off.
    enum class Parting : std::uint8_t { Left, Lost };
    void remove(MemberId id, Parting parting);
    void setRoundTrip(MemberId id, int ms);

    /// Changes to the room go out only after this, so that no guest can flood the others through the host.
    /// Gives the members who have frozen, for the caller to remove.
    std::vector<MemberId> passTime(int ms);
    std::vector<Message> takeOutgoing(MemberId id);

    const Choice& choice() const { return m_choice; }
    /// The choice as that many would play it.
    const MatchPlan& planFor(int candidates) const;
    const std::vector<std::string>& computers() const { return m_computers; }
    std::uint64_t nextSeed() const { return m_firstSeed + m_matches; }
    int guestCount() const { return std::max(0, static_cast<int>(m_members.size()) - 1); }
    /// With the names that the room gave it.
    const Wish& wishOf(MemberId id) const { return m_members.at(id).wish; }
    bool isPlaying() const { return m_relay && !m_relay->end(); }
    bool canStartWithTheReady() const;

private:
    struct Member {
        Wish wish;
        int roundTripMs = 0;
        std::uint32_t lastMatch = 0;
        int strayMessages = 0;
        // What it has been told.
        std::uint32_t choice = 0;
        std::uint32_t edition = 0;
        Briefing briefing;
    };

    void take(MemberId id, Wish wish);
    void take(MemberId id, const Request& request);
    std::string uniqueName(const std::string& name) const;
    bool isReady(const Member& member) const;
    std::vector<Candidate> candidates(bool onlyTheReady) const;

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
    std::map<std::string, Tally> m_tallies; ///< By name, so that one who comes back has theirs again.
    mutable std::map<int, MatchPlan>
        m_plans; ///< By the number of candidates, since fitting checks the level.

    std::uint32_t m_matches = 0;
    std::optional<Relay> m_relay;
    bool m_isCounted = true;

    Roster m_roster; ///< As last published.
    std::uint32_t m_edition = 0;
};

} // namespace quarters::party
