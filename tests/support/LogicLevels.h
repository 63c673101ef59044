// Short ways to write levels with things and logic in tests, and to read how they stand.
#pragma once

#include "tests/support/Matches.h"

#include <algorithm>

namespace quarters::test {

/// JSON with single quotes, which needs no escaping and no raw string.
inline std::string quoting(const std::string& key, std::string json)
{
    std::ranges::replace(json, '\'', '"');
    return key + '=' + json;
}

inline int thingsOf(const Match& match, const std::string& kind)
{
    return shown<Inspection::Counts>(match, "things").at(kind);
}

inline Inspection::Numbers counterOf(const Match& match, const std::string& name)
{
    return shown<Inspection::NumbersByName>(match, "counters").at(name);
}

} // namespace quarters::test
