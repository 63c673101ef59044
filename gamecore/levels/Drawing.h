// A level as one picture: the cell grid and the starts that lie on the same arena.
#pragma once

#include "gamecore/rules/Schema.h"

namespace quarters {

struct Drawing {
    CellGrid cells;
    Starts starts; ///< In the order of the seats.

    friend bool operator==(const Drawing&, const Drawing&) = default;
};

/// The rules that make up one picture. Either may be null, but not both.
struct DrawnRules {
    const Rule* grid = nullptr;
    const Rule* starts = nullptr;

    static std::vector<DrawnRules> allIn(const Schema& schema);

    /// The rule whose key and label stand for the whole picture.
    const Rule& main() const { return grid != nullptr ? *grid : *starts; }
    const GridShape& arena() const { return main().grid; }
    bool includes(std::string_view key) const;
    int mostStarts() const { return starts != nullptr ? starts->maximum : 0; }
    /// Every character that a cell may hold.
    std::string symbols() const { return grid != nullptr ? grid->symbols() : std::string{CellGrid::empty}; }

    /// The drawing in those rules, padded or cut to the size of the arena.
    Drawing read(const RuleValues& values) const;
    /// The rules that hold that drawing, with the size of its arena unless that is fixed.
    RuleValues write(const Drawing& drawing) const;
};

/// The least and the greatest width, as x, and height, as y, that an arena can have.
struct SizeRange {
    Cell least;
    Cell most;

    static SizeRange of(const GridShape& arena, const Schema& schema);
    bool isFixed() const { return least == most; }
};

} // namespace quarters
