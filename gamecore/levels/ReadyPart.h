// A ready-made part of a level, such as a key and its door, as one game has it. The editor adds it to levels.
#pragma once

#include "gamecore/game/ThingLook.h"
#include "gamecore/rules/RuleValues.h"

#include <optional>

namespace quarters {

/// Its texts and names are in English. docs/development/file-formats.md says more about each member.
struct ReadyPart {
    /// One of the kinds that the user is asked to paint in turn.
    struct Stroke {
        std::string kind;
        std::string prompt;
    };

    /// What a level gains once it has both this part and another.
    struct Pairing {
        std::string part;
        RuleValues rules; ///< They may name the kinds of both parts.
        std::string note;
    };

    std::string id;
    std::string name;
    std::string description;
    ThingLook picture;
    RuleValues rules; ///< Only those that it brings or changes.
    std::vector<Stroke> strokes;
    std::string note; ///< What the user is told once it has been added.
    std::vector<Pairing> pairings;

    std::string another;             ///< What a further set is called. If it is empty, a level has only one.
    std::vector<std::string> colors; ///< Each set takes one of these.

    int rings = 0; ///< Its layer is repeated as up to this many rings, from the edge inwards.

    /// If set, the part adds a stage, which starts with the present values of these rules.
    std::optional<std::vector<std::string>> stage;
    std::string withoutGoal; ///< Why a level without a goal gets no further stage.
};

using ReadyParts = std::vector<ReadyPart>;

} // namespace quarters
