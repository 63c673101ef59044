// A room whose members are joined by wires that delay, jitter, split and lose the bytes, in simulated time.
#pragma once

#include "app/wire/LanStream.h"
#include "gamecore/base/Random.h"
#include "gamecore/party/HostRoom.h"
#include "gamecore/party/MemberRoom.h"

#include <deque>
#include <list>

namespace quarters::test {

class SimulatedRoom {
public:
    struct Link {
        int roundTripMs = 0;
        int jitterMs = 0;
    };

    /// One direction of a link.
    class Wire {
    public:
        Wire(lan::Side towards, Link link);

        void send(const std::vector<party::Message>& messages, int now, Random& random);
        std::vector<party::Message> arrivals(int now);
        /// A new connection, which has none of what was on its way.
        void renew();

    private:
        lan::Side m_towards;
        Link m_link;
        lan::StreamReader m_reader;
        std::deque<std::pair<int, std::string>> m_pieces;
    };

    struct Member {
        party::MemberRoom room;
        Wire up;
        Wire down;
        party::Token token;
        std::optional<party::MemberId> id;
        Input pressed;         ///< For its next tick.
        bool isSteered = true; ///< By the everyday computer player, who sees what a person would.
        bool isFrozen = false;
        bool isGone = false;
        Ticks downSince = 0;
        Ticks downUntil = 0;
        bool hasConnection = true;
        bool isCallingAgain = false;
        int ticksHeldUp = 0;
        Bots hands;
        std::pair<std::uint32_t, std::uint32_t> handsMatch; ///< With the rewind.

        party::MemberMatch& match() const { return *room.match(); }
    };

    explicit SimulatedRoom(const MatchPlan& plan,
                           party::HostRoom::Seats seats = party::HostRoom::Seats::Fitted)
        : m_room(plan, seats)
        , m_random(plan.setup.seed)
    {
    }

    party::HostRoom& room() { return m_room; }
    int returns() const { return m_returns; }
    std::list<Member>& members() { return m_members; }
    /// The first is the host. It returns when the member is in. Without a token, it comes from a new
    /// computer.
    Member& add(const std::string& name, int people, Link link, std::optional<party::Token> token = {});
    void cut(Member& member, party::Departure departure);
    /// Nothing gets through for that long. After four seconds both ends give up the connection, and the
    /// member calls again as soon as it can.
    void takeLinkDown(Member& member, Ticks ticks);
    /// The same for every guest at once.
    void takeHostsLinkDown(Ticks ticks);

    /// A sixtieth of a second. A ConnectionError on any side is thrown.
    void tick();
    void run(Ticks ticks)
    {
        runUntil([] { return false; }, ticks);
    }
    /// False if that takes more than so many ticks.
    bool runUntil(const std::function<bool()>& isDone, Ticks limit = 10 * ticksPerMinute);
    /// Everyone says Ready, and it runs until all have heard of the match and its first tick has been played.
    bool begin();
    /// Until all who are left have heard of the end.
    bool finish();

private:
    bool isUp(const Member& member) const { return !member.isGone && m_ticks >= member.downUntil; }
    void closeConnection(Member& member);
    void tickMember(Member& member, int now);
    void receiveFrom(Member& member, const party::Message& message);
    void playAt(Member& member);

    party::HostRoom m_room;
    Random m_random;
    std::list<Member> m_members;
    Ticks m_ticks = 0;
    int m_returns = 0;
};

using SimulatedMember = SimulatedRoom::Member;

} // namespace quarters::test
