// Finds the lines of a drawing in a text as people pass it on: quoted in a mail, in a code fence, double
// spaced, or between a title and a signature.
#pragma once

#include "gamecore/base/Text.h"

#include <string_view>
#include <vector>

namespace quarters {

struct NumberedLine {
    int number = 0; ///< Its place in the whole text, from 1.
    std::string_view text;
};

struct DrawnLines {
    std::vector<NumberedLine> lines; ///< They refer to the text. Neither the first nor the last is blank.
    std::vector<Text> notes;         ///< About the words that were left out.

    static DrawnLines in(std::string_view text);

    /// For a drawing in which a blank line cannot be a row.
    void removeBlankLines();
};

} // namespace quarters
