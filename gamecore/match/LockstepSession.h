// Two players who have met: they say that they are ready, play a match in lockstep, and may do so
// again. Messages go in and come out; sockets and clocks are for the caller.
#pragma once

#include "gamecore/match/Lockstep.h"

namespace quarters::lan {

class Session {
public:
    /// Only the host's seed counts. It is that of the first match, and rises by one with each rematch.
    Session(const Offer& offer, const Player& guest, int seat, std::uint64_t seed = 0);

    /// Throws a Breach if the two cannot go on.
    void receive(const Message& message);
    std::vector<Message> takeOutgoing();

    /// Does nothing during a match.
    void sayReady();
    bool isReady(int seat) const { return m_ready[seat]; }
    /// The host chooses the next match's delay from this.
    void setRoundTrip(std::int64_t microseconds) { m_roundTrip = microseconds; }

    int seat() const { return m_seat; }
    const std::string& name(int seat) const { return m_names[seat]; }
    const MatchPlan& plan() const { return m_plan; }

    int matchesStarted() const { return m_started; }
    bool isPlaying() const { return m_lockstep && !m_lockstep->isFinished(); }
    /// The present match or the last one. There is none before the first start.
    Lockstep& lockstep() { return m_lockstep.value(); }
    const Lockstep& lockstep() const { return m_lockstep.value(); }

private:
    bool areBothReady() const { return m_ready[hostSeat] && m_ready[guestSeat]; }
    void startIfHostAndReady();
    void start(const Start& terms);
    void collectOutgoing();
    void send(Message message);

    MatchPlan m_plan;
    std::array<std::string, seatCount> m_names;
    int m_seat;
    std::array<bool, seatCount> m_ready{};
    std::int64_t m_roundTrip = 0;
    int m_started = 0;
    std::optional<Lockstep> m_lockstep;
    std::vector<Message> m_outgoing;
};

} // namespace quarters::lan
