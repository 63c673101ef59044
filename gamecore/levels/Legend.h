// What the characters of a typed drawing mean. People draw mazes with all kinds of characters, so a
// character keeps its usual meaning only where that is beyond doubt, and the user is asked about the others.
#pragma once

#include "gamecore/grid/Direction.h"
#include "gamecore/levels/Drawing.h"
#include "gamecore/levels/TypedRows.h"

#include <map>

namespace quarters {

/// The first of each is the one that is written.
inline constexpr DirectionSigns startArrows{"↑▲^", "→▶>", "↓▼", "←◀<"};

enum class Meaning : std::uint8_t {
    Wall,
    Empty,
    Start,
    Fruit,
    Letter, ///< Whatever that letter is in the game, such as a portal or a piece.
};

using Legend = std::map<std::string, Meaning, std::less<>>;

/// Reads a legend such as "1=wall,0=empty,S=start". Throws a Refusal if it is malformed.
Legend readLegend(std::string_view text);

/// What the character means in our own drawings, if anything.
std::optional<Meaning> usualMeaningOf(std::string_view character);

/// The legend with every further character whose usual meaning is beyond doubt. The rules are those of the
/// game that the drawing is meant for, or null if that is not known.
Legend completed(Legend legend, const TypedRows& rows, const DrawnRules* rules);

/// The characters of which the legend says nothing.
std::vector<TypedRows::Character> missingFrom(const Legend& legend, const TypedRows& rows);

/// A character that the legend lacks is an empty cell. Throws a Refusal if no arena is that large.
Drawing drawingOf(const TypedRows& rows, const Legend& legend);

/// False for a text that is not meant as a drawing, such as a letter.
bool looksDrawn(const TypedRows& rows);

} // namespace quarters
