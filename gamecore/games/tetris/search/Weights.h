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
    DeepReadyRow, ///< A further one.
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
    Single, ///< These and the rest are earned by a move, beside its attack.
    Double,
    Triple,
    Quad,
    MiniSpin,
    SpinSingle,
    SpinDouble,
    SpinTriple,
    WastedT,
    ComboStep,
    Risk,  ///< As HighTop, after every move: garbage may come at any time.
    Delay, ///< Eight lines of attack, put off by one piece.
    FeatureCount,
};

using Weights = std::array<int, FeatureCount>;

inline constexpr int attackWorth = 100;

/// As tests/benchmarks/TetrisTuner found them, by self-play.
inline constexpr Weights tunedWeights{-55, -20, -60, 25,   -6,   -8,  -9,  -9,  -15, 16,  5,   0,   -15, 15,
                                      20,  15,  -4,  -4,   -24,  -40, 90,  130, 260, 40,  200, 330, 90,  10,
                                      40,  20,  -90, -110, -130, -40, -70, -60, 0,   -20, -70, 15,  -8,  -16};

} // namespace quarters::tetris::search
