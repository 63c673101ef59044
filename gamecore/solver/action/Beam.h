// The lines that are followed side by side. Each step tries the guide's moves in all of them, and keeps those
// that are worth the most. It favours spots where no line has been, and lines that differ from each other.
#pragma once

#include "gamecore/match/Medals.h"
#include "gamecore/solver/action/Judge.h"

#include <functional>

namespace quarters::solver {

/// Each attempt has its own, so that what misleads one does not mislead the next.
struct BeamStyle {
    int width = 1;
    int breadth = 0;        ///< See ActionGuide::addMoves().
    int costOfARevisit = 0; ///< In the units of Sight::step, as is the noise.
    int noise = 1;
    int linesPerSituation = 1;  ///< Further ones are kept only if there is room.
    bool allowsSetbacks = true; ///< Otherwise a line ends with the first life or round that it loses.
};

class Beam {
public:
    /// How many lines it may hold for each of its width, since it tries moves before it chooses among them.
    static constexpr int linesPerWidth = 4;
    static constexpr std::size_t visitSlotsPerWidth = 4099;
    struct Observer {
        std::function<void(const Line&)> onPosition; ///< It is called after each move that is tried.
        std::function<bool()> shouldStop;
    };

    Beam(Judge& judge, Random& random) : m_judge(judge), m_random(random) {}

    /// Lines that cannot beat `toBeat` any more are dropped.
    void begin(const Line& line, const BeamStyle& style, const std::optional<quarters::Win>& toBeat);
    /// It gives back the memory that it then has to spare.
    void narrowTo(int width);
    /// One move further. False if the observer has stopped it.
    bool advance(const Observer& observer);

    bool isEmpty() const { return m_lineCount == 0; }
    const Line& best() const { return *m_lines.front(); }
    /// The best of the lines that the last step has won with, if any.
    const std::optional<Line>& winner() const { return m_winner; }
    /// Since begin(): whether it has followed every move of the guide's, and whether any line was too slow.
    bool hasKeptAll() const { return m_hasKeptAll; }
    bool wasOutrun() const { return m_wasOutrun; }

private:
    enum class Likeness : std::uint8_t { None, SameSituation, SameSpot, SamePosition };
    struct Candidate {
        std::int64_t appeal = 0;
        Likeness likeness = Likeness::None;
        std::unique_ptr<Line> line;
    };

    Line& nextCandidate(const Line& parent);
    /// Keeps the next candidate for the choice, notes it as a win, or drops it.
    void consider(const ActionMove& move);
    bool isTooSlow(const Match& match) const;
    /// Moves the candidates that are worth following to the front, the best first, and drops the rest.
    void choose();
    std::uint8_t& visitsTo(std::uint64_t spot) { return m_visits[spot % m_visits.size()]; }

    Judge& m_judge;
    Random& m_random;
    BeamStyle m_style;
    std::optional<quarters::Win> m_toBeat;
    int m_setbacksAtStart = 0;
    bool m_hasKeptAll = true;
    bool m_wasOutrun = false;

    // Beyond their counts, these keep lines whose memory can be used again.
    std::vector<std::unique_ptr<Line>> m_lines;
    std::size_t m_lineCount = 0;
    std::vector<Candidate> m_candidates;
    std::size_t m_candidateCount = 0;

    std::optional<Line> m_winner;
    std::vector<ActionMove> m_moves;
    std::vector<std::uint8_t>
        m_visits; ///< Two spots may share an entry, which only makes one less attractive.
};

} // namespace quarters::solver
