// Pack files, and the files in which a player sends their results for a pack.
#pragma once

#include "app/formats/Pack.h"
#include "app/formats/SizeLimit.h"

namespace quarters {

// These hold for results too.
inline constexpr int packFormatVersion = 2;
inline constexpr std::size_t maxPackBytes = 16 * megabyte;
inline constexpr int maxPackLevels = 500;

inline constexpr std::string_view packExtension = ".qpack";
inline constexpr std::string_view resultsExtension = ".qresults";

void refuseIfTooManyLevels(std::size_t levels);

/// It looks at no proof, and takes a pack that is still being made: one with no name, no levels, or levels
/// with no proof. Throws a Refusal with the problems of the first level that has any.
Pack readPack(std::string_view text, const GameList& games);
/// The pack without its levels, from the first bytes of its file. Gives nothing if they do not hold all of
/// that.
std::optional<Pack> readPackHeading(std::string_view start);
/// Parses only that level, which is quick. The text is just as writePack() gave it, and has such a level.
PackLevel readOneLevel(std::string_view text, int index, const GameList& games);
/// Writes a line for each level. Throws a Refusal if the file could not be read again.
std::string writePack(const Pack& pack);

struct PackResults {
    std::string pack; ///< Its name.
    std::string author;
    std::string player;
    std::vector<std::string> runs; ///< Replay files. Their rules say which levels they are of.
    std::string packId;            ///< Empty if the pack has none.
};

/// It looks into no run. Both throw a Refusal.
PackResults readResults(std::string_view text);
std::string writeResults(const PackResults& results);

} // namespace quarters
