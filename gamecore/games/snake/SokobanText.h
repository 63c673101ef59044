// Finds the levels in a Sokoban file, among their titles and comments.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace quarters::snake {

inline constexpr std::string_view sokobanFloor = " -_";
inline constexpr std::string_view sokobanPlayers = "@+";
inline constexpr std::string_view sokobanCrates = "$*";
inline constexpr std::string_view sokobanTargets = ".+*";
inline constexpr std::string_view sokobanCharacters = " -_#@+$*.";

/// One level as it is written. It may be damaged.
struct SokobanBoard {
    std::vector<std::string> rows; ///< Without the indentation that they share.
    std::vector<int> lineNumbers;  ///< Of each row, from 1.
    std::string title;
    std::string author;

    /// How many of its cells hold one of those characters.
    int count(std::string_view characters) const;
    /// Whether it has one player, and as many crates as targets.
    bool isBalanced() const;
};

/// Gives none unless one of them shows that the text is meant as Sokoban, and not as another drawing.
std::vector<SokobanBoard> sokobanBoardsIn(std::string_view text);

} // namespace quarters::snake
