// Where a test play starts. It gets there by changing the rules for that play, so it is an ordinary match.
#pragma once

#include "editor/document/LevelCursor.h"

namespace quarters {

struct TestStart {
    enum class From : std::uint8_t { Beginning, Cursor, Stage, Level };

    From from = From::Beginning;
    std::string stage; ///< The name of its layer.
    int level = 0;     ///< The number of a level or a wave.

    /// All that mean something in the document's level, with its beginning first.
    static std::vector<TestStart> allIn(const RulesDocument& document);

    /// The document must have no problems. The result may have some, as when the cursor is in a wall.
    RuleValues rulesFor(const RulesDocument& document, const LevelCursor& cursor) const;

    friend bool operator==(const TestStart&, const TestStart&) = default;
};

/// The number that starts a game at a later level or wave. Null if there is none.
const Rule* startLevelRuleOf(const Schema& schema);

} // namespace quarters
