// Picks each day's level from a stock of proved ones. Every copy of Quarters has to pick the same, so neither
// this nor the stock may ever change what a day gives.
#pragma once

#include "app/formats/Pack.h"

namespace quarters {

class StockLevel {
public:
    static constexpr int levelsOfAGame = 25;

    /// The turn counts that game's days, from the first that was taken from the stock.
    StockLevel(const GameDefinition& game, int turn);

    /// Without its proof, which may take some milliseconds more.
    PackLevel unproved() const;
    PackLevel proved() const;

private:
    PackLevel m_stored;
    int m_repeats; ///< How many earlier days have had this level.
};

} // namespace quarters
