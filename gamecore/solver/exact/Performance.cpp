#include "gamecore/solver/exact/Performance.h"

#include "gamecore/solver/common/Hand.h"
#include "gamecore/solver/exact/MovePlayer.h"

namespace quarters::solver {

namespace {

struct PlannedMove {
    std::vector<Taps> taps;
    int ticksAfter = 0;
};

/// How a button is pressed that a move taps many times.
enum class Repeats : std::uint8_t { ByHolding, ByTapping };

struct Manner {
    Repeats repeats = Repeats::ByHolding;
    Ticks shortestMove = 0;
};

/// One attempt to play the moves as a person could.
class Performer {
public:
    Performer(const Start& start, PuzzleGuide& guide, Manner manner, std::optional<int> bannedSentence)
        : m_guide(guide)
        , m_manner(manner)
        , m_bannedSentence(bannedSentence)
        , m_match(start.match)
        , m_hand(m_match, std::nullopt)
        , m_win{start.soFar}
    {
    }

    /// Gives nothing if they do not win at that pace.
    std::optional<Win> play(const std::vector<PlannedMove>& moves)
    {
        for (const PlannedMove& move : moves)
            play(move);
        if (m_hasFailed || m_match.status().outcome != Outcome::Won)
            return std::nullopt;
        m_win.replay = m_win.replay.sealed(m_match);
        m_win.status = m_match.status();
        return m_win;
    }

private:
    bool isOver() const { return m_match.isOver() || m_hasFailed; }

    void play(const PlannedMove& move)
    {
        if (isOver())
            return;
        const Match before = m_match;
        for (std::size_t index = 0; index < move.taps.size(); ++index) {
            const Taps taps = move.taps[index];
            // In real time the last tap places a piece, which a person cannot do so often.
            if (index + 1 == move.taps.size() && !m_match.format().isPuzzle)
                letGoUntil(before.ticks() + Hand::betweenPieces);
            if (taps.times > 1 && m_manner.repeats == Repeats::ByHolding) {
                Match target = before;
                MovePlayer().play({std::span(move.taps).first(index + 1)}, target);
                holdUntil(taps.button, positionIn(target, m_guide));
                continue;
            }
            for (int time = 0; time < taps.times; ++time)
                press(taps.button);
        }
        letGoUntil(m_match.ticks() + move.ticksAfter + (move.taps.empty() ? 1 : 0));
        if (!move.taps.empty())
            m_win.moveEnds.push_back(m_match.ticks());
        letGoUntil(before.ticks() + m_manner.shortestMove);
    }

    /// As soon as the hand can. The button stays down until the next one is wanted.
    void press(int button)
    {
        for (bool isPressed = false; !isPressed && !isOver();) {
            Input input = lettingGo();
            isPressed = input.empty() && m_hand.press(button, m_match.ticks(), input);
            step(input);
        }
    }

    void holdUntil(int button, const Position& wanted)
    {
        press(button);
        const Ticks deadline = m_match.ticks() + Ticks{5} * ticksPerSecond;
        while (!isOver() && positionIn(m_match, m_guide) != wanted) {
            step({});
            m_hasFailed = m_hasFailed || m_match.ticks() > deadline;
        }
    }

    void letGoUntil(Ticks end)
    {
        while (m_match.ticks() < end && !isOver())
            step(lettingGo());
    }

    Input lettingGo()
    {
        Input input;
        for (const ButtonEvent& held : m_match.releases(0))
            m_hand.release(held.button, m_match.ticks(), input);
        return input;
    }

    void step(const Input& input)
    {
        m_match.step(input);
        m_win.replay.record(m_match);
        m_hasFailed = m_hasFailed || hasFired(m_match, m_bannedSentence);
    }

    PuzzleGuide& m_guide;
    Manner m_manner;
    std::optional<int> m_bannedSentence;
    Match m_match;
    Hand m_hand;
    Win m_win;
    bool m_hasFailed = false;
};

} // namespace

Win perform(const Start& start, const std::vector<int>& moves, std::optional<int> bannedSentence)
{
    const std::unique_ptr<PuzzleGuide> guide = puzzleGuideFor(start.match.setup());
    Match match = start.match;
    Win instant{start.soFar};
    std::vector<PlannedMove> plan;
    MoveList listed;
    for (const int index : moves) {
        listed.clear();
        guide->listMoves(match.game(), listed);
        const PuzzleMove move = listed[index];
        plan.push_back({{move.taps.begin(), move.taps.end()}, move.ticksAfter});
        MovePlayer().play(move, match, &instant.replay);
        if (!move.taps.empty())
            instant.moveEnds.push_back(match.ticks());
    }
    instant.replay = instant.replay.sealed(match);
    instant.status = match.status();
    instant.isTooFast = true;

    std::vector<Manner> manners{{Repeats::ByHolding}, {Repeats::ByTapping}};
    // Where time does not count, the moves come slowly enough to be followed.
    if (const MatchFormat& format = match.format(); format.isPuzzle && format.ranking == Ranking::FewestMoves)
        manners.insert(manners.begin(), {Repeats::ByHolding, ticksPerSecond / 3});
    for (const Manner manner : manners) {
        const std::optional<Win> win = Performer(start, *guide, manner, bannedSentence).play(plan);
        if (win && win->status.moves == instant.status.moves)
            return *win;
    }
    return instant;
}

} // namespace quarters::solver
