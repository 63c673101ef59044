// A format in which another program keeps its levels.
#pragma once

#include "gamecore/base/Text.h"
#include "gamecore/rules/RuleValues.h"

#include <functional>
#include <string_view>
#include <vector>

namespace quarters {

struct ForeignLevel {
    RuleValues rules;        ///< Only the rules that the source sets.
    std::vector<Text> notes; ///< What the import changed or left out.
};

/// The levels in one text. A text can hold many thousands, so each is made only when it is asked for.
struct ForeignPages {
    std::size_t count = 0;
    std::function<ForeignLevel(std::size_t page)> at; ///< The page is counted from 0, and is less than count.

    static ForeignPages only(ForeignLevel level)
    {
        return {1, [level = std::move(level)](std::size_t /*page*/) { return level; }};
    }
};

struct LevelFormat {
    Text name;
    std::string_view fileEnding; ///< Empty if it has none of its own.
    /// Gives no pages if the text is not meant to be in this format, and throws a Refusal if it is but is
    /// broken. The pages do not refer to the text.
    ForeignPages (*read)(std::string_view text) = nullptr;
    /// Null if the format is only read. Throws a Refusal if it cannot hold the drawing of those rules.
    std::string (*write)(const RuleValues& rules) = nullptr;
};

} // namespace quarters
