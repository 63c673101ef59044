// The Tetris Bot Protocol, from its lines into the expert that answers them and the seat that obeys them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace quarters::test {

void fuzzOurBot(std::string_view bytes);
void fuzzTheirBot(std::string_view bytes);
std::vector<std::string> botSamplesFromAGame();
std::vector<std::string> botSamplesFromABot();

} // namespace quarters::test
