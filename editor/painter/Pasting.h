// Makes what is on the clipboard fit the level that it is pasted into.
#pragma once

#include "editor/document/RulesDocument.h"
#include "editor/painter/PaintedRules.h"
#include "editor/tools/Clip.h"

namespace quarters {

struct PastedCells {
    Clip clip;               ///< It has the level's own symbols.
    RuleValues changes;      ///< They add the kinds that the level lacks.
    std::vector<Text> notes; ///< They say what was left out.
};

/// A copied thing becomes one of the level's kind of the same name. Plain rows of text are read as the
/// ground, or else in the symbols of the level's layers. Gives nothing if the clipboard holds something else.
std::optional<PastedCells> cellsOnClipboard(const RulesDocument& document, const PaintedRules& rules,
                                            const Layering& layering);

} // namespace quarters
