// What the search cares about, and how much. A line of attack is worth 100.
#pragma once

#include <array>
#include <cstdint>

namespace quarters::tetris::search {

enum Feature : std::uint8_t {
    HoleRow,      ///< A row with a hole in it.
    MessyRow,     ///< One with holes in several columns.
    Cave,         ///< Holes that lie on top of each other.
    OpenCave,     ///< One that a piece can slide into.
    Cover,        ///< A cell over a cave.
    FirstCover,   ///< One over the highest cave, where digging has to begin.
    Step,         ///< Between neighbouring columns, leaving out the shaft.
    SquaredStep,  ///< A quarter of its square.
    Pit,          ///< A cell of a second shaft that only an I can fill.
    ReadyRow,     ///< A row that is full but for the shaft, up to four.
    DeepReadyRow, ///< Such a row beyond the fourth.
    ShaftAtWall,
    ShaftOneIn,
    ShaftTwoIn,
    ShaftThreeIn,
    ShaftInMiddle,
    Top,        ///< A row of the highest column.
    Mass,       ///< A row of the mean height.
    HighTop,    ///< An eighth of the square of its rows above half way.
    HighMiddle, ///< The same where pieces enter, from two rows higher.
    BareSlot,   ///< A place for a T-spin double, with neither row ready.
    HalfSlot,
    DoubleSlot,
    BareTower, ///< A place for a T-spin triple, with at most one row ready.
    DoubleTower,
    TripleTower,
    Chain, ///< The next hard clear will be back-to-back.
    LiveCombo,
    HeldT,
    HeldI,
    ClearSingle, ///< These and the rest are earned by a move, beside its attack.
    ClearDouble,
    ClearTriple,
    ClearQuad,
    MiniSpin,
    SpinSingle,
    SpinDouble,
    SpinTriple,
    WastedT,
    ComboStep,
    Risk,  ///< As HighTop, after every move: garbage may come at any time.
    Delay, ///< What it costs to put off eight lines of attack by one piece.
    FeatureCount,
};

using Weights = std::array<int, FeatureCount>;

inline constexpr int attackWorth = 100;

/// These weights were found by self-play, with tests/benchmarks/TetrisTuner.
inline constexpr Weights tunedWeights{-40, -62, -77, 16,  -10, -12, -13, -29, -3,  1,   -1,  5,   -7,  38,
                                      8,   31,  -4,  10,  -65, -43, 148, 317, 244, 11,  179, 443, 40,  73,
                                      44,  66,  -32, -50, -71, -52, -79, -14, -27, -25, -77, 19,  -10, -9};

} // namespace quarters::tetris::search
