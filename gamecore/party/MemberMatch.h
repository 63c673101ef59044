// A member's side of one match: it plays the ticks that the host sends, and commits its own seats' presses.
#pragma once

#include "gamecore/party/Forecast.h"
#include "gamecore/party/HostMatch.h"

#include <utility>

namespace quarters::party {

class MemberMatch {
public:
    /// Throws a Refusal if the plan has problems.
    MemberMatch(Begin begin, MemberId member);

    /// Throws a ConnectionError if the message is out of turn, or shows that this match differs from the
    /// host's.
    void receive(const Message& message);
    std::vector<Message> takeOutgoing() { return std::exchange(m_outgoing, {}); }

    /// False for a spectator, after the end, while this member is cut off, and while it is as far ahead of
    /// the host as it may be.
    bool canCommit() const { return hasSeats() && !m_isCutOff && lead() < Presses::mostAhead; }
    /// Takes the next tick off the front of `input`, whose events name this member's seats.
    void commit(Input& input);
    /// The ticks committed here and not yet confirmed.
    int lead() const { return m_forecast.lead(); }
    /// Whether another player is further on, so that an extra tick is due to keep pace.
    bool isBehind() const { return lead() + 2 < m_foremostLead; }
    void request(Request::Kind kind);
    /// The link has dropped, so nothing that is unconfirmed will count. The member is cut off until the host
    /// has sent it what it missed.
    void cutOff();
    bool isCutOff() const { return m_isCutOff && hasSeats(); }
    const Rewind& lastRewind() const { return m_rewind; }
    /// Ends the match where it stands, for when the connection to the host has closed. `lost` is the member
    /// who dropped out, if one did.
    void endWithoutHost(std::optional<MemberId> lost);

    const Begin& begin() const { return m_begin; }
    /// This member's seats at the start of the match.
    const std::vector<int>& seats() const { return m_seats; }
    /// Whether this member is still playing.
    bool hasSeats() const { return !m_end && !m_seats.empty() && !m_hasResigned; }
    const std::optional<End>& end() const { return m_end; }
    bool hasResult() const { return m_end == End(); }
    bool isBrokenOffAtLimit() const { return !m_match.isOver() && isAtLimit(m_replay); }
    /// The match as far as the host has confirmed it.
    const Match& match() const { return m_match; }
    Replay replay() const { return m_replay.sealed(m_match); }

    /// The match to draw, which includes this member's unconfirmed presses.
    const Match& picture() { return hasSeats() ? m_forecast.picture(m_match) : m_match; }
    Events takeEvents() { return m_forecast.takeEvents(); }

private:
    void play(const Played& played);
    void rewind(const Rewind& rewind);

    Begin m_begin;
    std::vector<int> m_seats;
    Match m_match;
    Replay m_replay;
    Forecast m_forecast;
    int m_foremostLead = 0;
    Ticks m_reported = 0;
    int m_checksInARow = 0; ///< Hashing is slow, so a host may not send check after check.
    bool m_hasResigned = false;
    bool m_isCutOff = false;
    Rewind m_rewind;
    std::optional<End> m_end;
    std::vector<Message> m_outgoing;
};

} // namespace quarters::party
