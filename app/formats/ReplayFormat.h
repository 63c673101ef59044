// Replay files.
#pragma once

#include "app/formats/SizeLimit.h"
#include "gamecore/match/Replay.h"

#include <optional>
#include <string>
#include <string_view>

namespace quarters {

inline constexpr int replayFormatVersion = 3;
inline constexpr std::size_t maxReplayBytes = 4 * megabyte;
inline constexpr std::string_view replayExtension = ".qreplay";

/// The limits of size and length guard against other people's files. The player's own games have none.
enum class ReplayUse : std::uint8_t { Shared, Own };

/// Throws a Refusal if the file is cut, altered, newer or too large. Whether it plays as it says
/// is for Playback to find out.
Replay readReplay(std::string_view text, const GameList& games, ReplayUse use = ReplayUse::Shared);

/// In seconds since 1970, if the replay says when it was played. For a text that readReplay() accepts.
std::optional<std::int64_t> readDateOfPlay(std::string_view text);

/// Throws a Refusal if the match is longer than readReplay() accepts. Without a date, the same play
/// always gives the same bytes.
std::string writeReplay(const Replay& replay, std::optional<std::int64_t> playedAt = {},
                        ReplayUse use = ReplayUse::Shared);

/// Whether the text is just as writeReplay() gave it, in any release. It parses nothing, so it is quick
/// enough for every replay in the database.
bool isIntactReplay(std::string_view text);

} // namespace quarters
