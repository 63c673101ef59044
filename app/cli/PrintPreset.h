// How a command prints a preset.
#pragma once

#include "app/cli/Command.h"
#include "app/formats/PresetFormat.h"
#include "gamecore/base/Words.h"
#include "gamecore/rules/Validation.h"

namespace quarters::cli {

/// Says on standard error what reading a foreign level changed or left out.
inline void printNotes(const std::vector<Text>& notes)
{
    for (const Text& note : notes)
        printNote(note.english());
}

/// With every rule filled in, and its warnings on standard error. It has no problems.
inline void printPreset(const Preset& preset, const GameList& games)
{
    const GameDefinition& game = findGame(games, preset.game);
    printLine(trimmed(writePreset(preset, game)));
    for (const Problem& warning : warningsAbout(game.rules, preset.rules))
        printNote("Warning: " + warning.withKey().english());
}

} // namespace quarters::cli
