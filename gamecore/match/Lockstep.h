// One match, played on two computers. Each side commits its buttons for a tick and sends them, and
// plays a tick only when it has both sides', so a late message can hold the match but not change it.
#pragma once

#include "gamecore/match/LockstepMessage.h"
#include "gamecore/match/Replay.h"

#include <deque>
#include <optional>
#include <utility>

namespace quarters::lan {

class Lockstep {
public:
    static constexpr int minDelay = 2;
    static constexpr int maxDelay = 15;
    static constexpr Ticks checkPeriod = ticksPerSecond / 2;

    /// The ticks that a message needs to cross, and one more since the two clocks do not tick together.
    static int delayFor(std::int64_t roundTripMicroseconds);

    /// Throws a Refusal if the plan has problems.
    Lockstep(const MatchPlan& plan, int seat, int delay);

    /// Throws a Breach if the message is out of turn, or shows that the two sides differ.
    void receive(const Message& message);
    std::vector<Message> takeOutgoing() { return std::exchange(m_outgoing, {}); }

    /// False while paused, after the end, and while this side is as far ahead as the delay allows.
    bool canCommit() const { return isRunning() && !isPaused() && pending() <= m_delay; }
    /// Takes this side's next tick off the front of `input`, whichever seat the events name.
    void commit(Input& input);
    /// The ticks committed here and not yet played.
    int pending() const { return static_cast<int>(m_sides[m_seat].waiting.size()); }

    /// Plays one tick if both sides have committed it. Throws a Breach if the two sides differ.
    bool step();

    void setPaused(bool paused);
    bool isPaused() const { return m_pauseCount % 2 == 1; }
    void resign() { stop(true); }
    /// For when the other side is gone. A match that has stopped here counts as it stands, so that
    /// leaving before the Results have crossed undoes no loss.
    void finishAlone();

    /// Running ends with the game or a resignation; finished is when both sides agree on the end.
    bool isRunning() const { return !m_sides[m_seat].stop; }
    bool isFinished() const { return m_finished; }
    /// The match's, but still playing until finished, and then with any resignation counted.
    Status status() const;
    /// Whether that seat's resignation is what ended the match.
    bool hasResigned(int seat) const;

    int seat() const { return m_seat; }
    int delay() const { return m_delay; }
    const Match& match() const { return m_match; }
    Replay replay() const { return m_replay.sealed(m_match); }

    /// The match with this side's pending ticks played too, so that a player sees their own move at
    /// once. It has to guess at the other's, so it stops short of anything that scores or crashes.
    Match preview() const;

private:
    struct Side {
        std::deque<Input> waiting;
        Ticks committed = 0;
        std::deque<std::uint64_t> hashes; ///< Those that the other side has not yet matched.
        Ticks checked = 0;
        std::optional<Stop> stop;
    };

    Side& own() { return m_sides[m_seat]; }
    Side& other() { return m_sides[otherSeat(m_seat)]; }

    void receivePresses(const Presses& presses);
    void receiveCheck(const Check& check);
    void receivePause(const Pause& pause);
    void receiveStop(const Stop& theirs);
    void receiveResult(const Result& result);

    Input inputAhead(std::size_t ticks) const;
    bool isAtEnd() const;
    void compareHashes();
    void stop(bool resigns);
    void finish();

    Match m_match;
    Replay m_replay;
    int m_seat;
    int m_delay;
    std::array<Side, seatCount> m_sides;
    std::uint32_t m_pauseCount = 0;
    bool m_finished = false;
    std::vector<Message> m_outgoing;
};

} // namespace quarters::lan
