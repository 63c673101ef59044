// The formats of the 2010 Google AI Challenge. A board is "WIDTH HEIGHT" and then its rows, in which
// '#' is taken, a space is free, and '1' and '2' are the players. Maps and questions are both boards.
#pragma once

#include "gamecore/game/ContestBot.h"
#include "gamecore/games/blockade/Position.h"
#include "gamecore/rules/RuleValues.h"

#include <memory>

namespace quarters::blockade {

/// Reads boards a line at a time, and throws a Refusal at the first thing that is wrong.
class BoardReader {
public:
    /// Gives the board that this line completes. Blank lines between boards do not count.
    std::optional<Position> read(std::string_view line);
    /// There are no more lines.
    void finish() const;

private:
    void readSize(std::string_view line);
    void readRow(std::string_view line);

    CellGrid m_taken; ///< Has no rows between boards.
    std::array<Cells, 2> m_heads;
    int m_rowsRead = 0;
};

/// The rules that a map changes; nothing if the text does not start like a map.
std::optional<RuleValues> readContestMap(std::string_view text);

/// The expert, answering each board with 1 (up), 2 (right), 3 (down) or 4 (left).
std::unique_ptr<ContestBot> createContestBot();

} // namespace quarters::blockade
