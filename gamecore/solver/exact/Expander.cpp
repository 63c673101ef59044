#include "gamecore/solver/exact/Expander.h"

#include <algorithm>
#include <utility>

namespace quarters::solver {

void Expansion::clear()
{
    children.clear();
    bytes.clear();
    win.reset();
    movesTried = 0;
    bytesPerMatch = 0;
    isComplete = true;
    wasStopped = false;
}

Expander::Expander(const Match& start, const PositionTree& tree, const Settings& settings, int pathLength)
    : m_tree(tree)
    , m_settings(settings)
    , m_guide(puzzleGuideFor(start.setup()))
    , m_player(settings.bannedSentence)
    , m_root{PositionTree::root, start}
    , m_path(pathLength)
{
    m_guide->listMoves(start.game(), m_root.moves);
}

void Expander::expand(std::span<OpenPosition> parents, const Round& round, Expansion& result)
{
    for (OpenPosition& parent : parents) {
        if (result.win || result.wasStopped)
            break;
        if (parent.match) {
            m_moves.clear();
            m_guide->listMoves(parent.match->game(), m_moves);
            tryMoves(parent.node, *parent.match, m_moves, round, result);
            recycle(std::move(parent.match));
        } else {
            const Visit& visit = revisit(parent.node, round.depth);
            tryMoves(parent.node, visit.match.value(), visit.moves, round, result);
        }
    }
    dropKnownChildren(result);
}

void Expander::recycle(std::unique_ptr<Match> match)
{
    if (match)
        m_spares.push_back(std::move(match));
}

void Expander::trimSpares(std::size_t count)
{
    m_spares.resize(std::min(m_spares.size(), count));
}

const Expander::Visit& Expander::revisit(PositionTree::Node node, int depth)
{
    const auto visitAt = [this](int at) -> Visit& { return at == 0 ? m_root : m_path[at % m_path.size()]; };
    m_missing.clear();
    for (; visitAt(depth).node != node; node = m_tree.parentOf(node), --depth)
        m_missing.push_back(node);
    for (; !m_missing.empty(); m_missing.pop_back(), ++depth) {
        const Visit& from = visitAt(depth);
        Visit& next = visitAt(depth + 1);
        next.node = m_missing.back();
        next.match = from.match;
        m_player.play(from.moves[m_tree.moveTo(next.node)], next.match.value());
        next.moves.clear();
        m_guide->listMoves(next.match.value().game(), next.moves);
    }
    return visitAt(depth);
}

void Expander::tryMoves(PositionTree::Node node, const Match& match, const MoveList& moves,
                        const Round& round, Expansion& result)
{
    constexpr int movesBetweenStops = 32;
    result.isComplete = result.isComplete && moves.isComplete();
    if (result.bytesPerMatch == 0)
        result.bytesPerMatch = sizeof(Match) + m_guide->bytesOf(match.game());
    for (int move = 0; move < moves.size(); ++move, ++result.movesTried) {
        if (result.movesTried % movesBetweenStops == 0 && m_settings.shouldStop()) {
            result.wasStopped = true;
            return;
        }
        Match& next = copyOf(match);
        if (!m_player.play(moves[move], next))
            continue;
        if (next.status().outcome == Outcome::Won) {
            result.win.emplace(m_tree.pathTo(node)).push_back(move);
            return;
        }
        if (next.isOver() || round.looksOnlyForWins)
            continue;

        m_position.clear();
        m_guide->writePosition(next.game(), m_position);
        const auto key = PositionTree::Key::of(m_position.bytes());
        result.children.push_back({node, move, key.hash, result.bytes.size(), key.bytes.size(),
                                   round.ratesProgress ? m_guide->progress(next.game()) : 0});
        result.bytes += key.bytes;
        if (round.keepsMatches && moves.size() <= mostMovesForKeeping) {
            result.children.back().match = std::move(m_spares.back());
            m_spares.pop_back();
        }
    }
}

/// Each look-up waits for memory. In a loop of their own, the processor can overlap those waits.
void Expander::dropKnownChildren(Expansion& result)
{
    std::size_t kept = 0;
    for (Expansion::Child& child : result.children) {
        if (m_tree.contains(result.keyOf(child)))
            recycle(std::move(child.match));
        else
            std::swap(result.children[kept++], child);
    }
    result.children.resize(kept);
}

Match& Expander::copyOf(const Match& match)
{
    if (m_spares.empty())
        m_spares.push_back(std::make_unique<Match>(match));
    else
        *m_spares.back() = match;
    return *m_spares.back();
}

} // namespace quarters::solver
