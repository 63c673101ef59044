// Reads one field of a pasted table as a number of its column.
#pragma once

#include "gamecore/rules/Rule.h"

#include <functional>
#include <string>

namespace quarters {

/// Puts a text into the user's language.
using Translate = std::function<std::string(const Text&)>;

struct PastedNumber {
    int scaled = 0;
    bool isRounded = false;
    bool hasOtherMark = false; ///< It is a number only with the other decimal mark.
};

/// The decimal mark is a point or a comma, and the other one may group digits. The column's unit may follow
/// the number, and a word such as "Never" may stand for it. Throws a Refusal if the field is no number.
PastedNumber pastedNumber(const std::string& field, const Rule& column, char decimalMark,
                          const Translate& translate);

/// Whether the field is the word that the column shows for its minimum.
bool namesMinimum(const std::string& field, const Rule& column, const Translate& translate);

} // namespace quarters
