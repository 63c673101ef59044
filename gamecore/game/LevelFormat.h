// A format in which another program keeps its levels.
#pragma once

#include "gamecore/base/Text.h"
#include "gamecore/rules/RuleValues.h"

#include <string_view>
#include <vector>

namespace quarters {

struct ForeignLevel {
    RuleValues rules;        ///< Those that it sets.
    std::vector<Text> notes; ///< What was changed or left out on the way.
};

struct LevelFormat {
    Text name;
    std::string_view fileEnding; ///< Empty if it has none of its own.
    /// A level for each page. Gives none if the text is not meant to be in this format, and throws a
    /// Refusal if it is but is broken.
    std::vector<ForeignLevel> (*read)(std::string_view text) = nullptr;
    /// Null if it is only read. Throws a Refusal if the format cannot hold those rules' drawing.
    std::string (*write)(const RuleValues& rules) = nullptr;
};

} // namespace quarters
