// Replay files.
#pragma once

#include "app/formats/SizeLimit.h"
#include "gamecore/match/Replay.h"

#include <string>
#include <string_view>

namespace quarters {

inline constexpr int replayFormatVersion = 2;
inline constexpr std::size_t maxReplayBytes = 4 * megabyte;
inline constexpr std::string_view replayExtension = ".qreplay";

/// Tells a replay, even a cut one, from a preset.
bool looksLikeReplay(std::string_view text);

/// Throws a Refusal if the file is cut, altered, newer or too large. Whether it plays as it says
/// is for Playback to find out.
Replay readReplay(std::string_view text, const GameList& games);

/// Throws a Refusal if the match is longer than readReplay() accepts.
std::string writeReplay(const Replay& replay);

} // namespace quarters
