// A room as its host keeps it: its members, what each has been sent, and the match under way. Messages go in
// and come out; sockets and clocks are for the caller.
#pragma once

#include "gamecore/party/Programme.h"
#include "gamecore/party/TickSender.h"

namespace quarters::party {

class HostRoom {
public:
    using Seats = Programme::Seats;

    /// In a room of fixed seats the host is a program that never resumes, so a pause ends by itself after
    /// this.
    static constexpr int longestUnattendedPauseMs = 120'000;
    static constexpr int usualAbsenceMs = 30'000;

    /// What the caller has to see to.
    struct Overdue {
        std::vector<MemberId> frozen; ///< They owe presses, so their links count as dropped.
        std::vector<MemberId> lost;   ///< They have not returned in time.
    };

    /// The plan has no problems. Its seed is that of the first match, and rises by one with each. The place
    /// of a member who is away is kept for that long.
    HostRoom(const MatchPlan& plan, Seats seats, int longestAbsenceMs = usualAbsenceMs);

    // What only the host can do.
    Programme& programme() { return m_programme; }
    /// Starts the match at once. Those who are not ready watch, and in a cup they miss the round.
    void startWithTheReady();
    /// Whether a match waits for any player who is late or away, however many others there are.
    void setWaitsForAll(bool waits);
    void resume();
    void breakOff();

    /// The first to come is the host. Throws a ConnectionError if the room is full.
    MemberId admit(Token token, const Signup& signup);
    /// Throws a ConnectionError if that member cannot stay.
    void receive(MemberId id, const Message& message);
    /// Its link has dropped. It keeps its place, and is sent nothing.
    void noteAway(MemberId id);
    /// The caller has checked the ticket. Throws a ConnectionError if the member claims what it was never
    /// sent.
    void takeBack(MemberId id, const Return& from);
    void remove(MemberId id, Departure departure);
    void setRoundTrip(MemberId id, int ms);

    /// Changes to the room go out only after this, so that no guest can flood the others through the host.
    Overdue passTime(int ms);
    std::vector<Message> takeOutgoing(MemberId id);

    const Programme& programme() const { return m_programme; }
    const Choice& choice() const { return m_programme.choice(); }
    const Roster& roster() const { return m_roster; }
    int guestCount() const { return std::max(0, static_cast<int>(m_members.size()) - 1); }
    /// The member's last Signup, with its names made unique in the room.
    const Signup& signupOf(MemberId id) const { return m_members.at(id).signup; }
    Token tokenOf(MemberId id) const { return m_members.at(id).token; }
    /// A member with no seat in the match, whose program has been started again while it was away.
    std::optional<MemberId> memberReplacedBy(Token token, const Signup& signup) const;
    bool isPlaying() const { return !m_matches.empty() && !m_matches.back().end(); }
    bool waitsForAll() const { return m_waitsForAll; }
    bool canStartWithTheReady() const;

private:
    struct Member {
        Token token = 0;
        int instance = 0;
        /// It was away when this one came, and seems to be the same program before a restart.
        std::optional<MemberId> predecessor;
        Signup asSent;
        Signup signup; ///< With its names made unique.
        int roundTripMs = 0;
        int strayMessages = 0;
        std::optional<int> awayMs;
        // What the member has been sent.
        std::uint32_t choice = 0;
        std::uint32_t rosterVersion = 0;
        std::uint32_t cupVersion = 0;
        TickSender ticks;

        PersonId personWith(PersonKey key) const { return {token, instance, key}; }
    };

    void take(MemberId id, Signup signup);
    void take(MemberId id, const Request& request);
    std::optional<MemberId> absentMemberLike(Token token, const Signup& signup) const;
    int freeInstanceOf(Token token) const;
    void noteWhoIsPresent();
    bool isReady(const Candidate& candidate) const;
    bool isReady(const Member& member) const;
    Candidates candidates(bool onlyTheReady) const;
    bool canStart(const Candidates& present) const;
    void startIfAllAreReady();
    void start(const Candidates& players);
    void countResult();
    void publish();
    void addTicks(MemberId id, std::vector<Message>& messages);
    const HostMatch* matchNumbered(std::uint32_t number) const;

    Programme m_programme;
    std::uint64_t m_firstSeed;
    Origin m_origin;
    int m_longestAbsenceMs;
    bool m_waitsForAll = false;
    std::map<MemberId, Member> m_members;
    MemberId m_nextId = hostId;

    std::uint32_t m_matchesBegun = 0;
    /// The last one and the one before it, whose end somebody who was away may have missed.
    std::deque<HostMatch> m_matches;
    bool m_isCounted = false;

    // As last published.
    Roster m_roster;
    std::uint32_t m_rosterVersion = 0;
    CupTable m_table;
    std::uint32_t m_cupVersion = 0;
};

} // namespace quarters::party
