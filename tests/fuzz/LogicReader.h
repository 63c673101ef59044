// Levels with things and logic, as strangers might write them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace quarters::test {

/// Reads a preset and plays it long enough for its sentences to act. A copy must stay the same as the match.
void fuzzLogic(std::string_view bytes);
std::vector<std::string> logicSamples();

} // namespace quarters::test
