// A replay's inputs as a short string. Digits let that many ticks pass. A letter is a button: A to
// H are pressed, a to h released and S to Z tapped. Each apostrophe passes the next letter one
// seat on, and a plus after them moves it on by eight buttons. An exclamation mark in place of a letter
// is that seat leaving the match.
#pragma once

#include "gamecore/match/Script.h"

#include <string>
#include <string_view>

namespace quarters {

inline constexpr int maxEventsPerTick = 10'000;

/// Throws a Refusal if a tick has too many events.
std::string packScript(const Script& script);

/// Throws a Refusal if the text is malformed, is too crowded, or has events at or after `ticks`.
Script unpackScript(std::string_view packed, Ticks ticks);

} // namespace quarters
