#include "gamecore/solver/exact/Performance.h"

#include "gamecore/solver/exact/MovePlayer.h"

namespace quarters::solver {

namespace {

struct PlannedMove {
    std::vector<Taps> taps;
    int ticksAfter = 0;
};

struct Tempo {
    int ticksPerTap = 0;
    bool holds = false; ///< It holds a button in place of tapping it again and again.
};

/// One attempt to play the moves at one tempo.
class Performer {
public:
    Performer(const Start& start, PuzzleGuide& guide, Tempo tempo, std::optional<int> bannedSentence)
        : m_guide(guide)
        , m_tempo(tempo)
        , m_bannedSentence(bannedSentence)
        , m_match(start.match)
        , m_win{start.soFar}
    {
    }

    /// Gives nothing if they do not win at that tempo.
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
    void play(const PlannedMove& move)
    {
        if (m_match.isOver() || m_hasFailed)
            return;
        const Match before = m_match;
        step(m_match.releases(0));
        for (std::size_t index = 0; index < move.taps.size(); ++index) {
            const Taps taps = move.taps[index];
            wait(m_tempo.ticksPerTap - 1);
            if (taps.times > 1 && m_tempo.holds) {
                Match target = before;
                MovePlayer().play({std::span(move.taps).first(index + 1)}, target);
                holdUntil(taps.button, target);
                continue;
            }
            for (int time = 0; time < taps.times; ++time)
                step({{0, taps.button, true}, {0, taps.button, false}});
        }
        wait(move.ticksAfter);
        if (!move.taps.empty())
            m_win.moveEnds.push_back(m_match.ticks());
    }

    void holdUntil(int button, const Match& target)
    {
        const Position wanted = positionIn(target, m_guide);
        const Ticks deadline = m_match.ticks() + Ticks{5} * ticksPerSecond;
        do {
            step({{0, button, true}});
            m_hasFailed = m_hasFailed || m_match.isOver() || m_match.ticks() > deadline;
        } while (!m_hasFailed && positionIn(m_match, m_guide) != wanted);
        step({{0, button, false}});
    }

    void wait(int ticks)
    {
        for (; ticks > 0; --ticks)
            step({});
    }

    void step(const Input& input)
    {
        m_match.step(input);
        m_win.replay.record(m_match);
        m_hasFailed = m_hasFailed || hasFired(m_match, m_bannedSentence);
    }

    PuzzleGuide& m_guide;
    Tempo m_tempo;
    std::optional<int> m_bannedSentence;
    Match m_match;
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

    constexpr std::array<Tempo, 5> tempos{{{10, true}, {6, true}, {10, false}, {6, false}, {2, false}}};
    for (const Tempo tempo : tempos) {
        const std::optional<Win> win = Performer(start, *guide, tempo, bannedSentence).play(plan);
        if (win && win->status.moves == instant.status.moves)
            return *win;
    }
    return instant;
}

} // namespace quarters::solver
