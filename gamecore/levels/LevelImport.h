// Makes rules of what people have: another program's level, or a bare drawing.
#pragma once

#include "gamecore/game/GameDefinition.h"
#include "gamecore/levels/Drawing.h"

namespace quarters {

struct ImportedLevels {
    const GameDefinition* game = nullptr;
    std::vector<ForeignLevel> pages; ///< At least one. They may still have problems.

    /// A page over the game's defaults. Throws a Refusal if there is no such page, or it cannot be played.
    RuleValues rulesOf(std::size_t page) const;
    /// Also of a page that cannot be played.
    Drawing drawingOf(std::size_t page) const;
};

/// Gives nothing unless the text is in one of the games' foreign formats, and throws a Refusal if it is but
/// is broken. Of a level for another game than the one that is wanted, the drawing is carried over.
std::optional<ImportedLevels> importForeign(std::string_view text, const GameList& games,
                                            const GameDefinition* wanted = nullptr);

/// The same for rows of text. If no game is wanted, they are for the first that has all their symbols and
/// can play them.
std::optional<ImportedLevels> importRows(std::string_view text, const GameList& games,
                                         const GameDefinition* wanted = nullptr);

/// Their names, for a message.
Text importableFormats(const GameList& games);

/// A level with an arena of the drawing's size, and with starts where its walls leave room. Throws a
/// Refusal if the game has no drawing, or none so large.
ForeignLevel levelFrom(Drawing drawing, const GameDefinition& game);

} // namespace quarters
