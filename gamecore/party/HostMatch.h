// The host's side of one match: it gathers each tick's presses, plays the tick, and keeps the record from
// which the members are sent the ticks. A press counts in the tick in which its player saw it, unless it
// comes very late.
#pragma once

#include "gamecore/match/Match.h"
#include "gamecore/party/Messages.h"

#include <deque>
#include <functional>
#include <map>

namespace quarters::party {

/// How a member goes out of a match.
enum class Departure : std::uint8_t {
    Resigned,
    Left, ///< It said goodbye to the room, which in a running match counts as resigning.
    Lost, ///< It has been away for too long, or has broken the protocol, or the host removed it.
};

class HostMatch {
public:
    /// How far the foremost player may get ahead before ticks are played without the slowest.
    static constexpr int mostTicksAhead = 20;
    /// A member who owes presses for this long has frozen.
    static constexpr int longestSilenceMs = 4000;
    /// How often in a match each guest may pause, and how often it may end a pause of the host's.
    static constexpr int pausesPerGuest = 3;

    /// Throws a Refusal if the plan has problems.
    explicit HostMatch(Begin begin);

    /// Throws a ConnectionError if they are out of turn or for another's seat.
    void receive(MemberId member, const Presses& presses);
    /// The member's seats leave the match in the next tick. The match is broken off instead if it has not
    /// started, or if a lost connection would decide it.
    void withdraw(MemberId member, Departure departure);
    /// The member's link has dropped. Its seats press nothing, and the match waits if it cannot go on without
    /// them.
    void noteAway(MemberId member);
    void noteBack(MemberId member);
    /// Whether the match waits for any player who is late or away, however many others there are.
    void setWaitsForAll(bool waits);
    /// Programs play as fast as they answer. This holds them to the clock, for the sake of those who watch.
    void keepToClock() { m_keepsToClock = true; }
    void breakOff() { m_end = End{.isBrokenOff = true, .lost = m_lost}; }
    // These do nothing if the member may not.
    void pause(MemberId member);
    void resume(MemberId member);
    /// Advances the clock, and returns the members who have frozen.
    std::vector<MemberId> passTime(int ms);

    const Begin& begin() const { return m_begin; }
    const Match& match() const { return m_match; }
    /// The match's hash, cached because every member is sent it.
    std::uint64_t hash() const;
    const std::optional<End>& end() const { return m_end; }
    std::optional<MemberId> pausedBy() const { return m_end ? std::nullopt : m_pausedBy; }
    bool isWaiting() const { return m_isWaiting && !m_end; }
    /// The last one for that member. Its number is 0 if there was none.
    Rewind rewindOf(MemberId member) const
    {
        return isPlayedBy(member) ? m_feeds.at(member).rewind : Rewind();
    }
    /// Without playing in between. That could hold up the others for ever.
    bool hasReturnedTooOften(MemberId member) const;
    bool hasSeatFor(MemberId member) const;
    std::int64_t pausedMs() const { return m_pausedMs; }
    int pausesLeft(MemberId member) const { return isPlayedBy(member) ? m_feeds.at(member).pausesLeft : 0; }
    bool mayResume(MemberId member) const;
    bool isPlayedBy(MemberId member) const { return !m_end && m_feeds.contains(member); }
    /// As many of the ticks from there on as one message holds.
    Played playedFrom(Ticks from) const;

private:
    struct Feed {
        Ticks committed = 0;
        std::deque<TimedEvent> waiting;
        int silentMs = 0;
        bool isAway = false;
        int idleReturns = 0;
        Rewind rewind;
        int voidPresses = 0;
        int pausesLeft = pausesPerGuest;
        int resumesLeft = pausesPerGuest; ///< Without a limit, a guest could keep the host from removing it.
    };

    void rewind(MemberId member, bool isRunning);
    void decideWhetherToWait();
    bool canGoOnWith(const std::function<bool(const Feed&)>& isThere) const;
    bool isAnyoneAway() const;
    /// Programs would otherwise finish the match before somebody who is away could return.
    bool isPacedByClock() const { return m_keepsToClock || isAnyoneAway(); }
    bool wouldDepartureDecide() const;
    Ticks foremost() const;
    bool isTickDue() const;
    void playWhatIsDue();
    void playTick();

    Begin m_begin;
    Match m_match;
    Replay m_replay;
    Bots m_computers;
    std::map<MemberId, Feed> m_feeds;
    Input m_departures;
    std::int64_t m_runningMs = 0;
    bool m_waitsForAll = false;
    bool m_keepsToClock = false;
    bool m_isWaiting = false;
    int m_graceMs = 0;           ///< How much longer a match that could go on again waits for the rest.
    Ticks m_startTick = 0;       ///< The first one, or the first after a wait.
    Ticks m_lastTickByClock = 0; ///< How far the match may run while it is paced.
    std::optional<MemberId> m_pausedBy;
    std::int64_t m_pausedMs = 0;
    std::bitset<maxSeats> m_lost;
    std::optional<End> m_end;
    mutable std::optional<std::uint64_t> m_hash;
};

/// Whether a match with that record may not go on. The limit bounds what a peer can make us hold.
bool isAtLimit(const Replay& replay);

} // namespace quarters::party
