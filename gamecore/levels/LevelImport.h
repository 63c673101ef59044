// Turns what people bring into a game's rules: another program's level, or a bare drawing.
#pragma once

#include "gamecore/game/GameDefinition.h"
#include "gamecore/levels/Legend.h"
#include "gamecore/rules/Preset.h"

namespace quarters {

struct ImportedLevels {
    const GameDefinition* game = nullptr;
    ForeignPages pages; ///< There is at least one. They have not been validated.

    /// A page over the game's defaults. Throws a Refusal if there is no such page, or it cannot be played.
    RuleValues rulesOf(std::size_t page) const;
    /// The same as a preset, with its goal in English. Without a title, it is named after its source.
    Preset presetOf(std::size_t page, const std::string& source) const;
    std::string titleOf(std::size_t page) const { return pages.isCollection() ? pages.titleOf(page) : ""; }
    /// This works for a page whose rules have problems, too.
    Drawing drawingOf(std::size_t page) const;
};

/// Gives nothing unless the text is in one of the games' foreign formats, and throws a Refusal if it is but
/// is broken. Of a level for another game than the one that is wanted, the drawing is carried over.
std::optional<ImportedLevels> importForeign(std::string_view text, const GameList& games,
                                            const GameDefinition* wanted = nullptr);

/// Whether the text is meant as one of our own files, even if it quotes a code or a drawing.
bool looksLikeJson(std::string_view text);

/// The legend with every further character whose meaning is beyond doubt. The user has to be asked about
/// those that it still lacks.
Legend legendFor(const TypedRows& rows, Legend legend, const GameList& games, const GameDefinition* wanted);

/// The legend explains every character. If no game is wanted, the rows are for the first game that has all
/// their symbols and can play them.
ImportedLevels importRows(const TypedRows& rows, const Legend& legend, const GameList& games,
                          const GameDefinition* wanted);

/// For a message about a text that is no level: the names of the formats, and the first character that
/// does not fit in a drawing, if there is one.
Text importableFormats(const GameList& games);
Text firstMisfitIn(std::string_view text);

/// Throws a Refusal if the game has no drawing.
DrawnRules drawnRulesOf(const GameDefinition& game);

/// A level with an arena of the drawing's size, and with starts where its walls leave room. Throws a
/// Refusal if the game has no drawing, or none so large.
ForeignLevel levelFrom(Drawing drawing, const GameDefinition& game);

} // namespace quarters
