// Turns what people bring into a game's rules: another program's level, or a bare drawing.
#pragma once

#include "gamecore/game/GameDefinition.h"
#include "gamecore/levels/Drawing.h"

namespace quarters {

struct ImportedLevels {
    const GameDefinition* game = nullptr;
    ForeignPages pages; ///< There is at least one. They have not been validated.

    /// A page over the game's defaults. Throws a Refusal if there is no such page, or it cannot be played.
    RuleValues rulesOf(std::size_t page) const;
    /// This works for a page that cannot be played, too.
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

/// The names of the formats that can be imported, for a message.
Text importableFormats(const GameList& games);

/// A level with an arena of the drawing's size, and with starts where its walls leave room. Throws a
/// Refusal if the game has no drawing, or none so large.
ForeignLevel levelFrom(Drawing drawing, const GameDefinition& game);

} // namespace quarters
