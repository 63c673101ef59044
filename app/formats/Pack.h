// A pack: levels in order, each with the win that proves it.
#pragma once

#include "gamecore/match/Medals.h"
#include "gamecore/match/Replay.h"
#include "gamecore/rules/Preset.h"

namespace quarters {

/// What makes two levels the same, whatever they are called. Progress and results go by it.
struct LevelKey {
    std::string game;
    std::string fingerprint;
    std::vector<std::string> opponents;

    static LevelKey of(const GameDefinition& game, const Preset& preset);
    /// Of the level that the first seat faces.
    static LevelKey of(const MatchPlan& plan);

    /// Whether a win there is a win of this level. One that names no opponents takes any.
    bool admits(const LevelKey& played) const;

    friend bool operator==(const LevelKey&, const LevelKey&) = default;
};

struct PackLevel {
    /// The preset has no problems.
    PackLevel(const GameDefinition& definition, Preset named);
    /// The level that was played there, with no proof yet.
    static PackLevel playedIn(const MatchPlan& plan);

    /// Takes that replay as the proof; the match is where it ends. A level that names no opponents gets the
    /// replay's. Throws a Refusal unless it is a win of this level, without hints, against opponents that
    /// every computer has.
    void prove(const Replay& replay, const Match& end);
    bool isProvedBySolver() const { return result && result->isBySolver; }

    const GameDefinition* game;
    Preset preset;
    LevelKey key;
    Ranking ranking;
    std::string proof; ///< A replay file, or nothing.
    std::optional<Win>
        result;         ///< The proof's, which sets the medals. A file only claims it: see PackChecker.
    std::string source; ///< While the pack is being made: the path of the preset that it follows.

    friend bool operator==(const PackLevel&, const PackLevel&) = default;
};

struct Pack {
    std::string name;
    std::string author;
    std::vector<PackLevel> levels;
    std::string id;        ///< The same in every edition of one pack. Format 1 has none.
    std::int64_t date = 0; ///< When this edition was made, in seconds since 1970; 0 if that is not known.
};

/// What the first seat won in that replay; the match is where it ends. Throws a Refusal if it is no ranked
/// win.
Win rankedWin(const Replay& replay, const Match& end);

/// The problems with "Level 3, Pillars: " before each. The index counts from 0.
Problems inLevel(std::size_t index, std::string_view name, const Problems& problems);

} // namespace quarters
