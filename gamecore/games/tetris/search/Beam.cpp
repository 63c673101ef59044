#include "gamecore/games/tetris/search/Beam.h"

#include "gamecore/games/tetris/search/Moves.h"
#include "gamecore/games/tetris/search/StackRating.h"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

namespace quarters::tetris::search {

void Beam::begin(const Position& position, int breadth)
{
    m_queue = position.queue;
    m_hasHold = position.hasHold;
    m_canHoldNow = position.canHoldNow;
    m_breadth = breadth;
    m_lastDepth = std::min({static_cast<int>(m_queue.size()), position.piecesLeft, mostMoves});
    const Node oldRoot = m_root;
    m_root = {.field = position.field,
              .garbage = position.garbage,
              .held = static_cast<std::uint8_t>(position.held),
              .combo
              = static_cast<std::uint8_t>(std::min<std::size_t>(position.combo, m_stakes.combos.size() - 1)),
              .backToBack = position.backToBack};
    keepLines(oldRoot);

    m_seen.assign(std::bit_ceil(std::size_t{16} * breadth), 0);
    m_waiting.clear();
    m_parents.clear();
    m_children.clear();
    m_leastValue = std::numeric_limits<int>::min();
    m_depth = 0;
    expand(m_root);
    deepen(0);
}

/// The lines that began with what was played are played again from the new root.
void Beam::keepLines(const Node& oldRoot)
{
    m_kept.clear();
    for (const Candidate& leaf : m_waiting) {
        const Node& parent = m_grandparents[leaf.parent];
        std::array line = parent.line;
        line[parent.depth] = leaf.move;
        Field played = oldRoot.field;
        played.lock(m_geometry.figures[line[0].shape].turned[line[0].turns], line[0].x, line[0].y);
        if (played != m_root.field || 8 * std::ssize(m_kept) > m_breadth)
            continue;
        Node node = m_root;
        while (node.depth < std::min<int>(parent.depth, m_lastDepth - 1)) {
            const Move move = line[node.depth + 1];
            if (move.shape != shapeAt(node.next) && move.shape != alternativeAt(node))
                break;
            node = after(node, move);
        }
        if (node.depth == m_lastDepth - 1)
            m_kept.push_back(node);
    }
}

void Beam::step(int effortSpent)
{
    if (isDone())
        return;
    const std::optional<Node> parent
        = effortSpent < m_effortAtNextDepth || m_children.empty() ? nextParent() : std::nullopt;
    parent ? expand(*parent) : deepen(effortSpent);
}

std::optional<Beam::Node> Beam::nextParent()
{
    if (m_depth == m_lastDepth - 1 && !m_kept.empty() && m_parents.size() % 2 == 1) {
        const Node kept = m_kept.front();
        m_kept.erase(m_kept.begin());
        if (isNew(kept))
            return kept;
    }
    while (m_taken < m_waiting.size() && std::ssize(m_parents) < m_breadth) {
        const Candidate& candidate = m_waiting[m_taken++];
        if (const Node node = after(m_grandparents[candidate.parent], candidate.move); isNew(node))
            return node;
    }
    return std::nullopt;
}

/// The same pieces in another order often give the same stack. The one that earned most comes first.
bool Beam::isNew(const Node& node)
{
    std::uint64_t hash = node.held + 8U * node.next + 128U * node.combo + 4096U * node.depth
        + (node.backToBack ? 65536U : 0U);
    for (const Column column : node.field.columns)
        hash = std::rotl(hash * 0x9e3779b97f4a7c15U, 29) ^ column;
    return std::exchange(m_seen[hash & (m_seen.size() - 1)], hash) != hash;
}

int Beam::alternativeAt(const Node& node) const
{
    if (!m_hasHold || (node.depth == 0 && !m_canHoldNow))
        return noShape;
    return node.held != noShape ? node.held : shapeAt(node.next + 1);
}

void Beam::expand(const Node& node)
{
    const int parent = static_cast<int>(m_parents.size());
    m_parents.push_back(node);
    const int current = shapeAt(node.next);
    if (current != noShape && !canEnter(m_geometry, node.field, current))
        return;
    m_moves.clear();
    if (current != noShape)
        findMoves(m_geometry, node.field, current, m_moves);
    if (const int other = alternativeAt(node); other != noShape && other != current)
        findMoves(m_geometry, node.field, other, m_moves);
    m_positions += std::ssize(m_moves);

    for (const Move move : m_moves) {
        const Node child = after(node, move);
        const int value = valueOf(child);
        if (value > m_leastValue && (move.y < m_geometry.height || child.combo > 0))
            m_children.push_back({value, parent, move});
    }
    if (std::ssize(m_children) > 4 * m_breadth + 64)
        keepBestChildren();
}

Beam::Node Beam::after(const Node& node, Move move) const
{
    Node child = node;
    if (const int current = shapeAt(child.next++); move.shape != current) {
        if (node.held == noShape)
            ++child.next;
        child.held = static_cast<std::uint8_t>(current);
    }
    const int lines = child.field.lock(m_geometry.figures[move.shape].turned[move.turns], move.x, move.y);
    if (lines > 0)
        child.earned += settleClear(child, move, lines);
    else
        child.combo = 0;
    if (move.shape == shapeT && (lines == 0 || move.spin == Move::Plain))
        child.earned += m_weights[WastedT];
    child.earned += riskOf(m_geometry, m_weights, child.field, child.garbage);
    child.line[child.depth++] = move;
    return child;
}

/// Updates the node's chains and garbage after a clear, and returns what the clear earns.
int Beam::settleClear(Node& node, Move move, int lines) const
{
    const bool isSpin = move.spin != Move::Plain;
    const bool isHard = isSpin || lines == 4;
    int attack = m_stakes.attacks[move.spin][lines] + m_stakes.combos[node.combo]
        + (isHard && node.backToBack ? m_stakes.backToBack : 0);
    if (node.field.isEmpty())
        attack = m_stakes.perfectClear;
    int kind = (isSpin ? SpinSingle : ClearSingle) + lines - 1;
    kind = move.spin == Move::Mini ? MiniSpin : kind;
    const int earned = attack * (attackWorth + m_weights[Delay] * node.depth / 8) + m_weights[kind]
        + (node.combo > 0 ? m_weights[ComboStep] : 0) + m_stakes.lineBonus * lines
        + (isSpin ? m_stakes.spinBonus : 0);
    node.garbage = std::max(0, node.garbage - attack);
    if (node.combo + 1U < m_stakes.combos.size())
        ++node.combo;
    node.backToBack = isHard;
    return earned;
}

int Beam::valueOf(const Node& node) const
{
    const bool hasT = node.held == shapeT;
    return node.earned + worthOf(m_geometry, m_weights, node.field, {hasT ? 2 : 1, node.garbage})
        + (node.backToBack ? m_weights[Chain] : 0) + m_weights[LiveCombo] * std::min<int>(node.combo, 6)
        + (hasT ? m_weights[HeldT] : 0) + (node.held == shapeI ? m_weights[HeldI] : 0);
}

namespace {

/// No two candidates tie in this order, so that every standard library sorts alike.
constexpr auto bestFirst = [](const auto& candidate) {
    const Move move = candidate.move;
    return std::tuple(-candidate.value, candidate.parent, move.y, move.x, move.turns, move.shape);
};

} // namespace

/// It keeps twice the breadth, because many children will turn out to be the same stack.
void Beam::keepBestChildren()
{
    if (const int kept = 2 * m_breadth; std::ssize(m_children) > kept) {
        std::ranges::nth_element(m_children, m_children.begin() + kept, {}, bestFirst);
        m_leastValue = m_children[kept].value;
        m_children.resize(kept);
    }
}

void Beam::deepen(int effortSpent)
{
    if (m_children.empty()) { // Every line loses, so the best is the one that lasted until here.
        m_depth = m_lastDepth;
        return;
    }
    keepBestChildren();
    std::ranges::sort(m_children, {}, bestFirst);
    m_waiting.swap(m_children);
    m_grandparents.swap(m_parents);
    m_children.clear();
    m_parents.clear();
    m_taken = 0;
    m_leastValue = std::numeric_limits<int>::min();
    if (++m_depth < m_lastDepth)
        m_effortAtNextDepth = effortSpent + (fullEffort - effortSpent) / (m_lastDepth - m_depth);
}

std::optional<Move> Beam::best() const
{
    if (m_waiting.empty())
        return std::nullopt;
    const Node& parent = m_grandparents[m_waiting.front().parent];
    return parent.depth > 0 ? parent.line[0] : m_waiting.front().move;
}

} // namespace quarters::tetris::search
