// The distinct positions that a search has reached, each with the move that led to it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace quarters::solver {

/// Several threads may read it at once, while none adds to it.
class PositionTree {
public:
    using Node = std::uint32_t;
    /// The first position that is added.
    static constexpr Node root = 1;

    /// A position's bytes with their hash, which only speeds up finding them.
    struct Key {
        std::string_view bytes;
        std::uint32_t hash = 0;

        static Key of(std::string_view bytes);
    };

    bool contains(const Key& key) const { return m_slots[slotFor(key)].node != 0; }
    /// Gives nothing if the position is there already. The move is its place in the parent's list.
    std::optional<Node> add(const Key& key, Node parent, int move);

    Node parentOf(Node node) const { return recordOf(node)[parentWord]; }
    int moveTo(Node node) const { return static_cast<int>(recordOf(node)[moveWord]); }
    /// The moves from the root.
    std::vector<int> pathTo(Node node) const;

    std::int64_t size() const { return m_size; }
    /// What it takes at most until another position is added, which is while its table grows.
    std::size_t peakBytes() const;
    /// Nodes are 32 bits, so it must stay below this.
    static constexpr std::uint64_t mostBytes = std::uint64_t{15} << 30U;

private:
    // A record is these words and then the position's bytes. A node is the place of its first word.
    static constexpr int parentWord = 0;
    static constexpr int moveWord = 1;
    static constexpr int lengthWord = 2;
    static constexpr int headerWords = 3;
    /// More than the longest position takes, which is that of a snake that fills the largest arena.
    static constexpr std::uint32_t wordsPerBlock = 1U << 17U;

    struct Slot {
        std::uint32_t hash = 0;
        Node node = 0; ///< 0 while the slot is free.
    };

    const std::uint32_t* recordOf(Node node) const
    {
        return &m_blocks[node / wordsPerBlock][node % wordsPerBlock];
    }
    std::string_view bytesOf(Node node) const;
    /// The slot that has the position, or else the free one in which it belongs.
    std::size_t slotFor(const Key& key) const;
    Node append(std::string_view bytes, Node parent, int move);
    void growTable();

    std::vector<std::vector<std::uint32_t>> m_blocks; ///< Records never move, so growing copies none.
    std::vector<Slot> m_slots = std::vector<Slot>(1024);
    std::int64_t m_size = 0;
};

} // namespace quarters::solver
