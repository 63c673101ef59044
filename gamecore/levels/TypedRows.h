// Rows of text, cut into cells, before anything is known about what their characters mean.
#pragma once

#include "gamecore/base/Text.h"

#include <string>
#include <string_view>
#include <vector>

namespace quarters {

struct TypedRows {
    /// One of the different things that the cells hold. In a table's cell it may be longer than one
    /// character.
    struct Character {
        std::string text;
        int line = 0; ///< Where in the whole text it first stands.
        int count = 0;
    };

    std::vector<Character> characters;  ///< In the order in which they first stand.
    std::vector<std::vector<int>> rows; ///< Each cell is an index into the characters. Rows may be short.
    std::vector<Text> notes;            ///< What was left out.
    bool hadSizeLine = false;           ///< A first line such as "12 8" is no row.

    /// Rows may be quoted as in a preset file, or be those of a table, with tabs, commas or semicolons.
    static TypedRows in(std::string_view text);

    int width() const;
    int countOf(std::string_view character) const;
    /// Throws a Refusal if no arena is that large.
    void refuseIfTooLarge() const;
};

} // namespace quarters
