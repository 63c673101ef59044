// Every reader of outside input that we wrote, as a function of bytes for a fuzzer to call.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace quarters::test {

struct Reader {
    std::string name;
    /// May throw a Refusal. Anything else that it throws, and any crash, is a fault.
    void (*read)(std::string_view bytes);
    /// Sound inputs to start from.
    std::vector<std::string> (*samples)();
};

const std::vector<Reader>& readers();

} // namespace quarters::test
