#include "gamecore/solver/exact/PositionTree.h"

#include <algorithm>
#include <cstring>
#include <functional>
#include <utility>

namespace quarters::solver {

PositionTree::Key PositionTree::Key::of(std::string_view bytes)
{
    return {bytes, static_cast<std::uint32_t>(std::hash<std::string_view>()(bytes))};
}

std::optional<PositionTree::Node> PositionTree::add(const Key& key, Node parent, int move)
{
    Slot& slot = m_slots[slotFor(key)];
    if (slot.node != 0)
        return std::nullopt;
    const Node node = append(key.bytes, parent, move);
    slot = {key.hash, node};
    ++m_size;
    if (2 * m_size > std::ssize(m_slots))
        growTable();
    return node;
}

std::vector<int> PositionTree::pathTo(Node node) const
{
    std::vector<int> moves;
    for (; node != root; node = parentOf(node))
        moves.push_back(moveTo(node));
    std::ranges::reverse(moves);
    return moves;
}

std::size_t PositionTree::peakBytes() const
{
    const std::size_t oldAndNewSlots = 3 * m_slots.size();
    return m_blocks.size() * wordsPerBlock * sizeof(std::uint32_t) + oldAndNewSlots * sizeof(Slot);
}

std::string_view PositionTree::bytesOf(Node node) const
{
    const std::uint32_t* record = recordOf(node);
    return {reinterpret_cast<const char*>(record + headerWords), record[lengthWord]};
}

std::size_t PositionTree::slotFor(const Key& key) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t place = key.hash & mask;
    while (m_slots[place].node != 0
           && (m_slots[place].hash != key.hash || bytesOf(m_slots[place].node) != key.bytes))
        place = (place + 1) & mask;
    return place;
}

PositionTree::Node PositionTree::append(std::string_view bytes, Node parent, int move)
{
    const std::size_t words
        = headerWords + (bytes.size() + sizeof(std::uint32_t) - 1) / sizeof(std::uint32_t);
    if (m_blocks.empty() || m_blocks.back().size() + words > wordsPerBlock)
        m_blocks.emplace_back(root).reserve(wordsPerBlock); // Its first word is unused, so that no node is 0.
    std::vector<std::uint32_t>& block = m_blocks.back();
    const std::size_t first = block.size();
    block.resize(first + words);
    block[first + parentWord] = parent;
    block[first + moveWord] = static_cast<std::uint32_t>(move);
    block[first + lengthWord] = static_cast<std::uint32_t>(bytes.size());
    std::memcpy(block.data() + first + headerWords, bytes.data(), bytes.size());
    return static_cast<Node>((m_blocks.size() - 1) * wordsPerBlock + first);
}

void PositionTree::growTable()
{
    const std::vector<Slot> old = std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size()));
    const std::size_t mask = m_slots.size() - 1;
    for (const Slot& slot : old) {
        if (slot.node == 0)
            continue;
        std::size_t place = slot.hash & mask;
        while (m_slots[place].node != 0)
            place = (place + 1) & mask;
        m_slots[place] = slot;
    }
}

} // namespace quarters::solver
