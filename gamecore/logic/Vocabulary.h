// What one game offers to a level's logic. The words of sentences are the same in every game.
#pragma once

#include "gamecore/base/Text.h"
#include "gamecore/rules/CellGrid.h"

#include <algorithm>
#include <string>
#include <vector>

namespace quarters::logic {

inline constexpr int maxKinds = 64;
inline constexpr int maxBuiltInKinds = 4;
inline constexpr int maxLayers = 64;
inline constexpr int maxCounters = 64;
inline constexpr int maxSentences = 200;
inline constexpr int maxClauses = 16; ///< The conditions of one sentence, and likewise its actions.
inline constexpr int maxThings = 5000;
inline constexpr int maxThingSize = 8;
inline constexpr int counterLimit = 999'999'999;

/// One of the game's own objects, such as a wall or a rock.
struct BuiltInKind {
    std::string name;
    std::string symbols; ///< Each stands for one variety of it in a layer. The first is the usual one.
    Text label;
    bool canBeTouched = false;
    bool canBeDestroyed = false;
};

struct BuiltInCounter {
    std::string name;
    Text label;
    bool canBeAddedTo = false;
    bool isEveryones = false; ///< It is the same for all seats, so no seat causes its changes.
};

/// Every game has these counters, and numbers its own from firstOwnCounter.
inline constexpr int scoreCounter = 0;
inline constexpr int secondsCounter = 1;
inline constexpr int deathsCounter = 2;
inline constexpr int firstOwnCounter = 3;

struct Vocabulary {
    std::vector<BuiltInKind> kinds; ///< They are numbered from 0, before the designer's.
    std::vector<BuiltInCounter> counters;
    Anchor anchor = Anchor::Top;     ///< Where a layer rests that is lower than the board.
    int clearance = 3;               ///< How many cells a random place keeps from the players.
    bool stageClearsDrawing = false; ///< A stage also takes away what the game's own drawing has placed.
    /// The fields of a kind that mean nothing in this game, and the choices, as in "motion=march".
    std::vector<std::string> unused;
    /// The toggle that makes a level a puzzle, if the game has one, and what durations then count.
    std::string puzzleRule;
    Text puzzleUnit;

    bool ignores(const std::string& field) const { return std::ranges::count(unused, field) > 0; }

    /// Those that every game has, and then this game's own.
    std::vector<BuiltInCounter> allCounters() const
    {
        std::vector<BuiltInCounter> all{{"score", phrase("Logic", "score"), true},
                                        {"seconds", phrase("Logic", "seconds"), false, true},
                                        {"deaths", phrase("Logic", "deaths")}};
        all.insert(all.end(), counters.begin(), counters.end());
        return all;
    }
};

} // namespace quarters::logic
