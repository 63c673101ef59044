#include "gamecore/solver/exact/Sweep.h"

#include <algorithm>
#include <atomic>
#include <utility>

namespace quarters::solver {

namespace {

/// Enough to make waking the threads cheap, and few enough to report progress often.
constexpr std::size_t movesPerRound = 16384;
/// A thread takes about so many at a time.
constexpr std::size_t movesPerExpansion = 256;
/// In a wider layer, so many positions share their ancestors that playing them again is quicker than fetching
/// their matches from memory.
constexpr std::size_t widestLayerWithMatches = 1024;

} // namespace

// An eighth of the memory is left for the rounds and the expanders' paths.
Sweep::Sweep(const Match& start, const Settings& settings, std::size_t memoryCap, std::size_t width)
    : m_settings(settings)
    , m_bytesForPositions(
          static_cast<std::size_t>(std::min<std::uint64_t>(memoryCap / 4 * 3, PositionTree::mostBytes)))
    , m_bytesForMatches(memoryCap / 8)
    , m_width(width)
    , m_isTurnBased(start.format().isPuzzle)
{
    const std::unique_ptr<PuzzleGuide> guide = puzzleGuideFor(start.setup());
    m_bytesPerMatch = sizeof(Match) + guide->bytesOf(start.game());
    const Position position = positionIn(start, *guide);
    m_tree.add(PositionTree::Key::of(position.bytes()), PositionTree::root, 0);
    m_layer.push_back({PositionTree::root});

    const auto pathLength = static_cast<int>(
        std::clamp<std::size_t>(memoryCap / 16 / settings.threads.count / m_bytesPerMatch, 2, 256));
    for (int thread = 0; thread < settings.threads.count; ++thread)
        m_expanders.push_back(std::make_unique<Expander>(start, m_tree, settings, pathLength));
}

std::int64_t Sweep::advance()
{
    if (m_depth >= m_mostMoves) {
        m_hasDroppedPositions = true;
        noteGap();
        m_state = State::Finished;
        return 0;
    }
    const std::span parents
        = std::span(m_layer).subspan(m_expanded, std::min(parentsPerRound(), m_layer.size() - m_expanded));
    m_expanded += parents.size();
    m_keptMatches
        -= std::ranges::count_if(parents, [](const OpenPosition& open) { return open.match != nullptr; });
    const std::int64_t triedBefore = m_movesTried;
    expand(parents);
    for (auto expansion = m_expansions.begin(); expansion != m_expansions.end() && m_state == State::Running;
         ++expansion)
        collect(*expansion);
    m_movesPerPosition = 1 + static_cast<std::size_t>(m_movesTried - triedBefore) / parents.size();
    for (const auto& expander : m_expanders)
        expander->trimSpares(1 + m_keptMatches / m_expanders.size());
    if (m_state == State::Running && m_expanded == m_layer.size())
        beginNextLayer();
    return m_movesTried - triedBefore;
}

int Sweep::fewestPossibleMoves() const
{
    // In real time, what was left out may even win before a move is made.
    if (!m_hasHadAllMoves && !m_isTurnBased)
        return 0;
    return m_firstGap.value_or(m_depth) + 1;
}

std::size_t Sweep::parentsPerRound() const
{
    const std::size_t bytesPerPosition = m_tree.peakBytes() / static_cast<std::size_t>(m_tree.size());
    const std::size_t moves = std::min(movesPerRound, m_bytesForMatches / 8 / bytesPerPosition);
    return std::max<std::size_t>(1, moves / m_movesPerPosition);
}

void Sweep::expand(std::span<OpenPosition> parents)
{
    // There are as many spares as kept ones, at most.
    const std::size_t mostMatches = 2 * (m_keptMatches + parents.size() * Expander::mostMovesForKeeping);
    const Expander::Round round{.depth = m_depth,
                                .looksOnlyForWins = m_depth + 1 == m_mostMoves,
                                .keepsMatches = m_layer.size() <= widestLayerWithMatches
                                    && mostMatches <= m_bytesForMatches / m_bytesPerMatch,
                                .ratesProgress = m_width != anyWidth};
    const std::size_t share = std::max<std::size_t>(1, movesPerExpansion / m_movesPerPosition);
    m_expansions.resize((parents.size() + share - 1) / share);
    std::atomic<std::size_t> taken = 0;
    const Threads::Job job = [&](int thread) {
        for (std::size_t index = taken++; index < m_expansions.size(); index = taken++) {
            Expansion& expansion = m_expansions[index];
            expansion.clear();
            expansion.thread = thread;
            const std::span rest = parents.subspan(index * share);
            m_expanders[thread]->expand(rest.first(std::min(share, rest.size())), round, expansion);
        }
    };
    constexpr std::size_t fewestWorthSharing = 4;
    m_expansions.size() < fewestWorthSharing ? job(0) : m_settings.threads.run(job);
}

void Sweep::collect(Expansion& expansion)
{
    m_movesTried += expansion.movesTried;
    m_bytesPerMatch = std::max(m_bytesPerMatch, expansion.bytesPerMatch);
    if (!expansion.isComplete) {
        m_hasHadAllMoves = false;
        noteGap();
    }
    for (Expansion::Child& child : expansion.children) {
        if (const auto node = m_tree.add(expansion.keyOf(child), child.parent, child.move)) {
            m_keptMatches += child.match ? 1 : 0;
            m_nextLayer.push_back({*node, child.progress, std::move(child.match)});
        } else {
            m_expanders[expansion.thread]->recycle(std::move(child.match));
        }
    }
    if (expansion.win) {
        m_win = *expansion.win;
        m_state = State::Won;
    } else if (expansion.wasStopped) {
        m_state = State::Stopped;
    } else if (bytesOfPositions() > m_bytesForPositions) {
        m_state = State::OutOfMemory;
    }
}

void Sweep::beginNextLayer()
{
    m_layer.clear();
    std::swap(m_layer, m_nextLayer);
    m_expanded = 0;
    ++m_depth;
    if (m_layer.size() > m_width) {
        const auto rank = [seed = scramble(m_settings.seed + m_width)](const OpenPosition& open) {
            return std::pair(open.progress, scramble(seed + open.node));
        };
        const auto firstDropped = m_layer.begin() + static_cast<std::ptrdiff_t>(m_width);
        std::ranges::nth_element(m_layer, firstDropped, std::ranges::greater(), rank);
        for (OpenPosition& dropped : std::span(firstDropped, m_layer.end())) {
            m_keptMatches -= dropped.match ? 1 : 0;
            m_expanders.front()->recycle(std::move(dropped.match));
        }
        m_layer.erase(firstDropped, m_layer.end());
        std::ranges::sort(m_layer, {}, &OpenPosition::node); // Relatives are neighbours again.
        m_hasDroppedPositions = true;
        noteGap();
    }
    if (m_layer.empty() && m_depth < m_mostMoves)
        m_state = State::Finished;
}

void Sweep::noteGap()
{
    m_firstGap = m_firstGap.value_or(m_depth);
}

std::size_t Sweep::bytesOfPositions() const
{
    // A layer that grows is there twice for a moment.
    return m_tree.peakBytes() + (m_layer.capacity() + 3 * m_nextLayer.capacity()) * sizeof(OpenPosition);
}

} // namespace quarters::solver
