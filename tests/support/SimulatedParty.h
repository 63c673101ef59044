// A whole match in a simulated room, with its level, its size, its links and its mishaps picked by a seed.
#pragma once

#include <cstdint>
#include <string>

namespace quarters::test {

struct SimulatedParty {
    std::string fault; ///< What went wrong, or nothing.
    bool hasResult = false;
    int returns = 0; ///< How often a member was away and came back.
};

SimulatedParty simulateParty(std::uint64_t seed);

} // namespace quarters::test
