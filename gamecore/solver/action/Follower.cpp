#include "gamecore/solver/action/Follower.h"

#include "gamecore/solver/action/Backtracker.h"
#include "gamecore/solver/action/Slips.h"

#include <algorithm>

namespace quarters::solver {

namespace {

class SlippingPlayer {
public:
    SlippingPlayer(const Replay& win, std::uint64_t seed, const std::function<bool()>& shouldStop)
        : m_win(win)
        , m_shouldStop(shouldStop)
        , m_random(seed)
        , m_start(win.plan.setup)
        , m_guide(actionGuideFor(win.plan.setup))
        , m_judge(m_start, *m_guide, std::nullopt, 0)
        , m_line(m_judge.begin(m_start, Bots(m_start, opponentsOf(win))))
        , m_plan{win.inputs, win.ticks, true}
    {
    }

    std::optional<Replay> play();

private:
    static constexpr int ticksToNotice = ticksPerSecond / 4;
    /// A way on has to last so long, and the next is looked for when only the second of these is left.
    static constexpr int ticksPlanned = 6 * ticksPerSecond;
    static constexpr int ticksInHand = 2 * ticksPerSecond;
    // It gives up looking for a win after the first of these, and for any way on after the second.
    static constexpr int positionsForAWin = 1000;
    static constexpr int positionsForAWayOn = 5000;
    static constexpr int positionsInAll = 150'000;

    struct Plan {
        Script inputs;
        Ticks end = 0;
        bool wins = false;
    };

    static Lineup opponentsOf(const Replay& win)
    {
        Lineup lineup = win.plan.lineup;
        lineup.front().clear();
        return lineup;
    }

    /// Until it notices a slip, or has to think further ahead. Gives whether it has slipped.
    bool followPlan();
    bool stillWins() const;
    void planAfresh();

    const Replay& m_win;
    const std::function<bool()>& m_shouldStop;
    Random m_random;
    Match m_start;
    std::unique_ptr<ActionGuide> m_guide;
    Judge m_judge;
    Line m_line;
    Plan m_plan;
    int m_positions = 0;
};

std::optional<Replay> SlippingPlayer::play()
{
    const Ticks longest = 3 * m_win.ticks + ticksPerMinute;
    Ticks slippedAt = 0;
    while (true) {
        if (followPlan())
            slippedAt = m_line.match.ticks();
        if (m_line.match.isOver())
            break;
        if (m_shouldStop() || m_positions > positionsInAll || m_line.match.ticks() > longest)
            return std::nullopt;
        if (!m_plan.wins || !stillWins())
            planAfresh();
    }
    // A loss long after the last slip shows only that this player had lost its way.
    if (!quarters::Win::of(m_line.match) && m_line.match.ticks() - slippedAt > 2 * ticksPlanned)
        return std::nullopt;
    m_line.keep();
    Match match = m_start;
    return continued({.plan = m_win.plan}, match, m_line.history.script(), m_line.match.ticks());
}

bool SlippingPlayer::followPlan()
{
    const Ticks from = m_line.match.ticks();
    const SlippedScript slipped = withSlips(m_plan.inputs, from, m_random);
    Ticks until = m_plan.wins ? m_plan.end : std::max(m_plan.end - ticksInHand, from + ticksPerSecond);
    const bool slips = !slipped.slips.empty() && slipped.slips.front() < until;
    if (slips)
        until = slipped.slips.front() + ticksToNotice;
    for (Input input; m_line.match.ticks() < until && !m_line.match.isOver(); input.clear()) {
        appendEventsAt(m_line.match.ticks(), slipped.events, input);
        m_line.step(input);
    }
    return slips;
}

bool SlippingPlayer::stillWins() const
{
    Line line = m_line;
    for (Input input; line.match.ticks() < m_plan.end && line.setbacks == m_line.setbacks
         && !line.match.isOver() && !m_shouldStop();
         input.clear()) {
        appendEventsAt(line.match.ticks(), m_plan.inputs, input);
        std::erase_if(input, [](const ButtonEvent& event) { return event.seat != 0; });
        line.step(input);
    }
    return quarters::Win::of(line.match).has_value();
}

void SlippingPlayer::planAfresh()
{
    m_line.keep();
    m_line.hand = Hand(m_line.match, m_guide->placingButton());
    m_judge.rate(m_line);
    Line start = m_line;
    start.history = {};

    const Ticks now = start.match.ticks();
    Backtracker backtracker(m_judge, m_random.next());
    int positions = 0;
    const auto hasLookedEnough = [&] {
        const bool hasAWayOn = backtracker.result().match.ticks() >= now + ticksPlanned;
        return positions >= (hasAWayOn ? positionsForAWin : positionsForAWayOn) || m_shouldStop();
    };
    const Beam::Observer observer{[&positions](const Line& /*line*/) { ++positions; }, hasLookedEnough};
    const Backtracker::Task task{.width = 2,
                                 .memory = Settings::defaultMemoryCap / 8,
                                 .opponentBytes = bytesOfOpponents(m_win.plan, *m_guide),
                                 .horizon = now + ticksPerMinute};
    const bool wins = backtracker.run(start, task, observer) == Backtracker::End::Won;
    m_plan = {backtracker.result().history.script(), backtracker.result().match.ticks(), wins};
    m_positions += positions;
}

} // namespace

std::optional<Replay> followWithSlips(const Replay& win, std::uint64_t seed,
                                      const std::function<bool()>& shouldStop)
{
    if (win.plan.setup.format().isPuzzle)
        return std::nullopt;
    return SlippingPlayer(win, seed, shouldStop).play();
}

} // namespace quarters::solver
