#include "gamecore/solver/exact/ExactSearch.h"

#include "gamecore/solver/exact/Performance.h"
#include "gamecore/solver/exact/Sweep.h"

#include <algorithm>

namespace quarters::solver {

namespace {

class ExactSearch {
public:
    ExactSearch(const Start& start, const Settings& settings)
        : m_start(start)
        , m_settings(settings)
        , m_breadth(std::make_unique<Sweep>(start.match, settings, mostOfTheMemory()))
    {
        m_answer.dependsOnSeed = puzzleGuideFor(start.match.setup())->dependsOnSeed();
    }

    Answer run()
    {
        while (!m_isOver && m_positionsOfAll < m_settings.maxPositions) {
            if (isBeamsTurn())
                advanceBeam();
            else
                advanceBreadth();
            m_settings.onProgress(m_answer);
        }
        return m_answer;
    }

private:
    std::size_t mostOfTheMemory() const { return m_settings.memoryCap / 8 * 7; }

    bool isBeamsTurn() const { return !m_breadth || (!m_beamWaitsForMemory && m_movesOwedToBeams > 0); }

    /// For how many moves of the breadth-first search the beams get one. Narrow beams cost little, and are
    /// often enough. Wide ones are worth their cost once the breadth-first search is unlikely to end.
    int movesPerMoveOfBeams() const
    {
        constexpr std::int64_t movesOfNarrowBeams = 30'000;
        constexpr std::size_t hugeLayer = 500'000;
        if (m_breadth->movesTried() > movesOfNarrowBeams && m_breadth->movesInLayer() < hugeLayer)
            return 32;
        return m_answer.win ? 4 : 1;
    }

    void advanceBreadth()
    {
        const std::int64_t moves = advance(*m_breadth);
        m_movesOwedToBeams += moves / movesPerMoveOfBeams();
        if (m_breadth->state() == Sweep::State::OutOfMemory) {
            m_breadth.reset();
            m_beam.reset(); // It starts again, with the memory that has become free.
        } else if (m_breadth->state() != Sweep::State::Running) {
            m_isOver = true;
        }
    }

    void advanceBeam()
    {
        if (!m_beam) {
            const std::size_t memory
                = m_breadth ? m_settings.memoryCap - mostOfTheMemory() : mostOfTheMemory();
            m_beam = std::make_unique<Sweep>(m_start.match, m_settings, memory, m_beamWidth);
            // Where a counter makes every position new, a beam that has lost its way would never end.
            constexpr std::size_t movesPerWidth = 16;
            m_beam->limitMoves(
                static_cast<int>(std::min<std::size_t>(movesPerWidth * m_beamWidth, 1'000'000)));
        }
        m_movesOwedToBeams -= advance(*m_beam);
        if (m_beam->state() == Sweep::State::Running)
            return;
        if (m_beam->state() == Sweep::State::OutOfMemory) {
            m_beamWaitsForMemory = true;
            m_answer.isOutOfMemory = !m_breadth;
            m_isOver = m_isOver || !m_breadth;
        } else {
            // A beam that has left nothing out was a breadth-first search, and a wider one would do the same.
            m_isOver = m_isOver || !m_beam->hasDroppedPositions() || m_beamWidth > m_settings.memoryCap / 4;
            m_beamWidth *= 4;
        }
        m_beam.reset();
    }

    /// Makes one round, and brings the answer up to date. Gives how many moves it has tried.
    std::int64_t advance(Sweep& sweep)
    {
        if (m_answer.win)
            sweep.limitMoves(m_movesOfWin - 1);
        const std::int64_t before = sweep.positions();
        const std::int64_t moves = sweep.advance();
        m_positionsOfAll += sweep.positions() - before;
        // Two sweeps reach many of the same positions, so their sum would count those twice.
        m_answer.positions = std::max(m_answer.positions, sweep.positions());
        m_answer.hasTriedEverything = sweep.hasTriedEverything();
        m_fewestPossibleMoves = std::max(m_fewestPossibleMoves, sweep.fewestPossibleMoves());
        if (sweep.state() == Sweep::State::Won) {
            m_movesOfWin = static_cast<int>(sweep.win().size());
            m_answer.win = perform(m_start, sweep.win(), m_settings.bannedSentence);
        }
        if (m_answer.win)
            m_answer.win->isShortest = m_movesOfWin <= m_fewestPossibleMoves;
        m_isOver = sweep.state() == Sweep::State::Stopped
            || (m_answer.win && (m_answer.win->isShortest || m_settings.stopsAtFirstWin));
        return moves;
    }

    const Start& m_start;
    const Settings& m_settings;
    std::unique_ptr<Sweep> m_breadth; ///< Null once it has run out of memory.
    std::unique_ptr<Sweep> m_beam;
    std::size_t m_beamWidth = 16;
    bool m_beamWaitsForMemory = false;
    std::int64_t m_movesOwedToBeams = -5000; ///< The smallest puzzles are over before a beam begins.
    std::int64_t m_positionsOfAll = 0;
    int m_movesOfWin = 0;
    int m_fewestPossibleMoves = 0;
    Answer m_answer;
    bool m_isOver = false;
};

} // namespace

Answer searchExactly(const Start& start, const Settings& settings)
{
    return ExactSearch(start, settings).run();
}

} // namespace quarters::solver
