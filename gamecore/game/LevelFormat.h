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
    std::string author;
    Text goal; ///< Empty if the game words the goal.
    std::string scenery;
};

/// The levels in one text. A text can hold many thousands, so each is made only when it is asked for.
struct ForeignPages {
    std::size_t count = 0;
    /// The page is counted from 0, and is less than count. Throws a Refusal that names it if it is damaged.
    std::function<ForeignLevel(std::size_t page)> at;
    /// Only a collection has this. It gives an empty title for a level that has none.
    std::function<std::string(std::size_t page)> titleOf;

    /// Whether the pages are levels of their own, and not the steps of one.
    bool isCollection() const { return titleOf != nullptr; }

    static ForeignPages only(ForeignLevel level)
    {
        return {1, [level = std::move(level)](std::size_t /*page*/) { return level; }};
    }
};

struct LevelFormat {
    Text name;
    std::vector<std::string_view> fileEndings;
    /// Gives no pages if the text is not meant to be in this format, and throws a Refusal if it is but is
    /// broken. The pages do not refer to the text.
    ForeignPages (*read)(std::string_view text) = nullptr;
    /// Null if the format is only read. Throws a Refusal if it cannot hold the drawing of those rules.
    std::string (*write)(const RuleValues& rules) = nullptr;
};

} // namespace quarters
