// The cells of a board that changed lately, so that drawing costs the same at any size.
#pragma once

#include "gamecore/base/Cell.h"
#include "gamecore/base/Hash.h"
#include "gamecore/game/TileBoard.h"

#include <algorithm>
#include <array>

namespace quarters {

/// Each change has a stamp that hashes the whole history. A board whose stamp is not among the
/// recent ones shows another match, or another time, and is drawn afresh.
class ChangeLog {
public:
    /// Before the first change. Boards that start out differently need different identities.
    void identifyBy(std::uint64_t identity)
    {
        m_entries[0].stamp = Hash().add(m_entries[0].stamp).add(identity).value();
    }

    void note(Cell cell)
    {
        // One round of hashing is enough, and every move of a snake makes several notes.
        const auto place = static_cast<std::uint64_t>(std::int64_t{cell.y} * 0x10000 + cell.x);
        const std::uint64_t stamp = Hash().add(entry(m_count).stamp + place).value();
        m_entries[++m_count % capacity] = {cell, stamp};
    }

    /// After so much has changed that the board had better be drawn afresh.
    void noteEverything()
    {
        for (int entry = 0; entry < capacity; ++entry)
            note({});
    }

    /// Brings a board up to date, asking tileAt(cell) for as few cells as it can.
    void refresh(TileBoard& board, auto tileAt) const
    {
        const std::int64_t oldest = std::max<std::int64_t>(0, m_count - capacity + 1);
        std::int64_t shown = m_count;
        while (shown >= oldest && entry(shown).stamp != board.stamp())
            --shown;

        if (shown >= oldest) {
            while (++shown <= m_count)
                board.set(entry(shown).cell, tileAt(entry(shown).cell));
        } else {
            for (int y = 0; y < board.rows(); ++y) {
                for (int x = 0; x < board.columns(); ++x)
                    board.set({x, y}, tileAt(Cell{x, y}));
            }
        }
        board.setStamp(entry(m_count).stamp);
    }

private:
    static constexpr int capacity = 64;

    struct Entry {
        Cell cell;
        std::uint64_t stamp = 0;
    };

    const Entry& entry(std::int64_t number) const { return m_entries[number % capacity]; }

    std::array<Entry, capacity> m_entries{};
    std::int64_t m_count = 0;
};

} // namespace quarters
