// The room protocol, from its bytes into the room that acts on them, on either side.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace quarters::test {

void fuzzRoomAtTheHost(std::string_view bytes);
void fuzzRoomAtAGuest(std::string_view bytes);
std::vector<std::string> roomSamplesFromAGuest();
std::vector<std::string> roomSamplesFromTheHost();

/// A cup that can be read can also be held.
void fuzzCup(std::string_view bytes);
std::vector<std::string> cupSamples();

} // namespace quarters::test
