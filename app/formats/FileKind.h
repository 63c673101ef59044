// Tells Quarters' own JSON files apart, even when they are cut short and cannot be parsed.
#pragma once

#include <cstdint>
#include <string_view>

namespace quarters {

/// A preset names no type, so any other text is taken for a preset.
enum class FileKind : std::uint8_t { Preset, Replay, Pack, Results };

FileKind kindOfFile(std::string_view text);
/// What the file says under "type".
std::string_view typeKeyOf(FileKind kind);
/// Throws a Refusal that says what the file is instead.
void refuseUnlessKind(std::string_view text, FileKind wanted);

} // namespace quarters
