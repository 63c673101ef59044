// What a designer should be told about things and logic that play, but hardly as they were meant to.
#pragma once

#include "gamecore/logic/Prospects.h"

namespace quarters::logic {

/// Adds them to the game's own warnings. The program has no problems.
Problems withWarningsAbout(const Program& program, const Circumstances& circumstances,
                           Problems warnings = {});

/// The limits of things, firings, cells and bytes that the level plainly reaches.
Problems warningsOnLimits(const Program& program, const Circumstances& circumstances,
                          const Prospects& prospects);

/// Whether a record of the rule `logic` fires at some place, which is then "here". A timer has no place,
/// unless a condition says what the player is on.
bool hasPlace(const Vocabulary& vocabulary, const Record& sentence);

Problem warningOn(const Sentence& sentence, const Text& cause);

} // namespace quarters::logic
