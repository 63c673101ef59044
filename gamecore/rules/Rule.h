// The one description of a rule. Validation, files, --set, the editor's form, the LAN handshake,
// the leaderboard's fingerprint and the rules reference all derive from it.
#pragma once

#include "gamecore/base/Text.h"
#include "gamecore/rules/RuleValues.h"

#include <any>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace quarters {

enum class RuleKind : std::uint8_t {
    Number,
    Toggle,
    Choice,
    Text, ///< Capital letters from an alphabet.
    Table,
    Grid,
    Starts,
    Numbers, ///< A list of whole numbers.
    Records,
    // The rest are only for the fields of a record.
    Record,      ///< A single record, which is held as a list of one.
    Words,       ///< Any text, such as a name or a line to say.
    Rows,        ///< A cell grid of any symbols.
    Picture,     ///< One of the choices, or rows of pixels.
    OfNamedRule, ///< A value of the rule that the record's word names. Its columns are the rules to choose
                 ///< from.
};

/// Whether a level's logic can change a rule during play, and for whom.
enum class Settable : std::uint8_t { No, ForEveryone, ForPlayer };

/// What a field of words is the name of. Its choices are the names that the game has built in.
enum class NameOf : std::uint8_t { Nothing, Kind, Layer, Counter };

/// What it means if a record leaves a field out.
enum class IfAbsent : std::uint8_t { UseDefault, MeansNone, IsProblem };

struct Choice {
    std::string key; ///< Stored in files, so it never changes.
    Text label;
};

/// One thing that can be painted in a cell grid.
struct Symbol {
    /// Portals and their exits have a character for each link: see grid/Maze.h.
    enum class Role : std::uint8_t { Plain, Portal, PortalExit };

    std::string characters;
    Text name;
    Role role = Role::Plain;
};

struct CellLook; // In game/CellLook.h.

/// The arena that a cell grid or a list of starts lies on.
struct GridShape {
    std::string widthKey; ///< The rules that give its size…
    std::string heightKey;
    int width = 0; ///< …or, where those are empty, a fixed size.
    int height = 0;
    Anchor anchor = Anchor::Top;
    int cellSize = 1; ///< A cell's side in the unit in which the rules give lengths, such as pixels.

    /// These count cells, of which the last may be cut short.
    int widthIn(const RuleValues& values) const;
    int heightIn(const RuleValues& values) const;

    friend bool operator==(const GridShape&, const GridShape&) = default;
};

/// A case in which the other rules leave a rule without effect.
struct UnusedCase {
    std::function<bool(const std::any& rules)> holds; ///< It takes what Schema::read gives.
    Text reason;
};

struct Rule {
    std::string key; ///< Stored in files, so it never changes.
    Text label;
    Text help;
    Text unit;

    /// Bounds a number (scaled), each of a list, the length of a text, the rows of a table or the count of
    /// starts.
    int minimum = 0;
    int maximum = 0;
    int decimals = 0;
    Text minimumMeans;    ///< Shown instead of a special minimum or of an empty list, such as "Endless".
    std::string alphabet; ///< The capital letters that a text may hold.
    std::vector<Choice> choices;
    GridShape grid;
    /// What a cell grid may hold, '#' first. By default, '#' is the only symbol.
    std::vector<Symbol> palette;
    /// A filled cell of that grid, as the game shows it.
    CellLook (*lookOf)(const CellGrid& drawing, Cell cell) = nullptr;

    /// For a table column: whether its number has any effect in that row, counted from 0. Null means in all.
    bool (*appliesIn)(int row, const TableRow& numbers) = nullptr;
    std::string unitKey;       ///< For a table column: the key of a choice that says what the column counts.
    bool namesLayers = false;  ///< A table whose rows may each name a layer, beside their numbers.
    bool ascending = false;    ///< A table column that rises from row to row: the x axis of its plot.
    bool logarithmic = false;  ///< A table column that is best plotted on a log scale.
    bool isStartLevel = false; ///< The number that a test play sets to start at a later level or wave.
    std::string keptEqualTo;   ///< The editor changes both numbers together unless asked not to.
    bool isGoal = false;       ///< A number or toggle that, unless it is 0 or off, gives a way to win.
    bool countsLevels = false; ///< A goal that counts levels or waves from the start level.
    bool isEssential = false;  ///< The editor keeps it in sight, and folds the other rules away.
    Settable settable = Settable::No;

    // For records and their fields.
    Text itemName; ///< Names one record of this list, such as "Sentence %1", or one start level.
    /// The columns are words, of which each record has exactly one. That word's own columns may follow it.
    bool columnsAreWords = false;
    NameOf nameOf = NameOf::Nothing;
    IfAbsent ifAbsent = IfAbsent::UseDefault;
    bool isOnlyLook = false; ///< It changes nothing in play, and so is no part of a fingerprint.

    // RuleList fills in the rest, except for records and their fields.
    RuleKind kind = RuleKind::Number;
    Text group;
    /// Never changes once released: presets and fingerprints leave out what equals it.
    RuleValue defaultValue;
    std::vector<Rule> columns;
    std::vector<UnusedCase> unusedCases;

    /// A scaled number of this rule, without trailing zeros.
    Text numberText(int scaled) const;
    /// A value of this rule in a word or a number, without its unit. A table or a drawing is "custom".
    Text valueText(const RuleValue& value) const;
    /// "4 to 255".
    Text rangeText() const;
    /// Whether the number in that cell of this table has any effect.
    bool usesCell(const Table& table, Cell cell) const;
    std::vector<std::string> choiceKeys() const;
    /// Every character of the palette, and that of an empty cell.
    std::string symbols() const;
    /// Each symbol with its name, for a message.
    Text paletteText() const;
    /// A row of this table with every column at its default.
    TableRow defaultRow() const;
    /// Equal in play: the padding of a cell grid does not count.
    bool isSame(const RuleValue& a, const RuleValue& b) const;
};

/// The `layer` of a row, in a table that `namesLayers`.
const Rule& layerColumn();

/// A field that a record may have. `rule` describes its value, and differs from `declared` only for the kind
/// OfNamedRule.
struct RecordField {
    const Rule* declared = nullptr;
    const Rule* rule = nullptr;
};

/// The word that leads a record of that list. Null if it has none, or the list's columns are not words.
const Rule* wordOf(const Rule& list, const Record& record);
/// The fields that this record of that list may have, in the order in which files show them.
std::vector<RecordField> fieldsOf(const Rule& list, const Record& record);

std::vector<std::string> keysOf(const std::vector<Rule>& rules);

/// Finds the key in any letter case. Gives null if there is none.
const Rule* findRule(const std::vector<Rule>& rules, std::string_view key);

} // namespace quarters
