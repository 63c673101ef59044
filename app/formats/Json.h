// JSON as people write it by hand, and as they like to read it.
#pragma once

#include "gamecore/base/Problem.h"

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace quarters {

using Json = nlohmann::ordered_json;

inline constexpr int maxJsonDepth = 32;

/// Allows comments and trailing commas in UTF-8 with LF line ends. Throws a Refusal for broken syntax,
/// a key that is repeated in any letter case, and nesting past maxJsonDepth.
Json parseJson(std::string_view text);

/// On one line.
std::string compactJson(const Json& value);
/// Indented, with each row of a table or a grid on a line of its own.
std::string prettyJson(const Json& value);

/// Finds the key in any letter case. Gives null if there is none.
const Json* findMember(const Json& object, std::string_view key);

/// A string without its quotes, and anything else as JSON: "20" and 20 give the same.
std::string bareText(const Json& value);

/// Empty if it is left out. Reports a list or an object in its place.
std::string optionalText(const Json& object, const std::string& key, Problems& problems);

/// Reports each key of the object that is not one of these, with the nearest that is.
void reportUnknownKeys(const Json& object, const std::vector<std::string>& known, Problems& problems);

/// Throws a Refusal unless "format" is a version up to `newest`. A file without one is version 1.
void checkFormatVersion(const Json& document, int newest);

} // namespace quarters
