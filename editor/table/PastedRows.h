// Cuts pasted text into rows and fields.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace quarters {

using Fields = std::vector<std::string>;

struct PastedRow {
    std::string line;
    Fields fields; ///< Empty fields at the end are dropped.
};

/// Removes the byte-order mark, and the no-break spaces with which some languages group digits. A curly
/// apostrophe, which groups them too, becomes a straight one.
std::string withoutInvisibles(std::string_view text);

/// The characters that may separate the fields of this text. A comma or a space can also be part of a number,
/// so there may be several candidates, among them one that leaves each line whole.
std::string possibleSeparators(std::string_view text);

/// Leaves out blank lines and a message's code fences. A field in quotes may hold separators and line breaks.
std::vector<PastedRow> pastedRows(std::string_view text, char separator);

} // namespace quarters
