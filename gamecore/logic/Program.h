// A level's kinds, layers and sentences, ready to play: every name has become a number.
#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/game/ThingLook.h"
#include "gamecore/logic/Vocabulary.h"
#include "gamecore/rules/Rule.h"

#include <limits>
#include <memory>
#include <optional>

namespace quarters::logic {

inline constexpr int noKind = -1;

// These two follow the order of their choices in Declarations.cpp.
enum class Touch : std::uint8_t { None, Collect, Solid, Deadly, Push };
enum class Motion : std::uint8_t { Still, Drift, Bounce, Track, Chase, March };

/// Clockwise from the top, with the diagonals between.
inline constexpr std::array<Cell, 8> headings{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// A built-in kind has only its name here. The game knows the rest.
struct Kind {
    std::string name;
    ThingLook look;
    int size = 1;
    Touch touch = Touch::None;
    int hits = 0;
    int points = 0;
    Motion motion = Motion::Still;
    int along = noKind;
    int heading = 0; ///< Its place in `headings`.
    int speed = 0;   ///< In hundredths of a cell a second.
    int pull = 0;
    int firesEveryMs = 0;
    int leaves = noKind;
    int lastsMs = 0;
    /// Numbers the kinds of which a sentence or a track asks where they are, for a game that keeps maps of
    /// them.
    std::optional<int> map;
    /// What a computer player can tell of it from the sentences, as a person would from the level's looks.
    bool isWanted = false; ///< It can be collected, or a sentence waits for a player to come onto it.
    bool losesIfTouched = false;
    bool losesIfDestroyed = false;

    bool isObstacle() const { return touch == Touch::Solid || touch == Touch::Push; }
};

struct Placement {
    Cell cell;
    int kind = 0;
    char symbol = 0;
};

struct Layer {
    std::string name;
    std::vector<Placement> things;
    bool isLater = false;
    bool comesWithWave = false;
};

struct Counter {
    std::string name;
    bool isHidden = false;
    bool isShared = false;
};

struct Condition {
    enum class Word : std::uint8_t { None, Some, On, Covered, Counter };

    Word word = Word::None;
    int subject = 0; ///< A kind or a counter.
    int cover = noKind;
    std::int64_t atLeast = std::numeric_limits<std::int64_t>::min();
    std::int64_t below = std::numeric_limits<std::int64_t>::max();
};

struct Trigger {
    enum class Word : std::uint8_t { After, Every, Touched, Destroyed, Rises, Becomes };

    Word word = Word::After;
    int subject = 0;     ///< A kind or a counter.
    int amount = 0;      ///< Milliseconds, or the step by which a counter rises.
    Condition condition; ///< The one that becomes true.
    int watch = 0;       ///< Numbers the triggers that watch a counter rise.
};

struct Action {
    enum class Word : std::uint8_t { Win, Lose, Add, Place, Remove, Change, Spawn, Stage, Set, Say };
    enum class Where : std::uint8_t { Anywhere, Here, Random, OnKind };

    Word word = Word::Win;
    int subject = 0; ///< A counter, a layer, a kind, a changed rule or a saying.
    int object = 0;  ///< The kind to change into or to spawn on, or the place of a rule's value.
    int amount
        = 0; ///< What to add, how many things (0 is all), or for how many milliseconds (0 is for good).
    Where where = Where::Anywhere;
};

struct Sentence {
    Trigger trigger;
    std::vector<Condition> conditions;
    std::vector<Action> actions;
    bool isOnce = false;
    int number = 0; ///< Its place in the rule `logic`, which also counts those that are switched off.
};

/// A rule that some sentence sets.
struct ChangedRule {
    const Rule* rule = nullptr;
    std::vector<RuleValue> values; ///< The level's own value comes first.
};

struct Program {
    const Vocabulary* vocabulary = nullptr;
    Cell boardSize;
    std::vector<Kind> kinds; ///< The built-in ones come first.
    std::vector<Layer> layers;
    std::vector<Counter> counters;   ///< The built-in ones come first.
    std::vector<Sentence> sentences; ///< Without those that are switched off.
    std::vector<ChangedRule> changedRules;
    std::vector<std::string> sayings;
    int maps = 0;    ///< How many kinds have a `map`.
    int watches = 0; ///< How many triggers watch a counter rise.
    bool canBeWon = false;

    /// A program with problems must not be played. The game's check() reports them.
    Problems problems;
    Problems warnings;

    int builtInKinds() const { return static_cast<int>(vocabulary->kinds.size()); }
    int builtInCounters() const { return firstOwnCounter + static_cast<int>(vocabulary->counters.size()); }
};

/// Null if the level has no kinds, layers, counters or sentences. The values are each in range. The rules are
/// the game's declarations, which outlive the program, as the vocabulary does.
std::shared_ptr<Program> compile(const RuleValues& values, const std::vector<Rule>& rules,
                                 const Vocabulary& vocabulary, Cell boardSize);

} // namespace quarters::logic
