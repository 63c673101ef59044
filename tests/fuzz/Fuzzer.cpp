// libFuzzer's way in. QUARTERS_READER names the reader; its samples go in the last argument, a folder.
#include "gamecore/base/Problem.h"
#include "tests/fuzz/Readers.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>

namespace {

const quarters::test::Reader* chosen = nullptr;

} // namespace

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer fixes the signature.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    const auto& readers = quarters::test::readers();
    const char* name = std::getenv("QUARTERS_READER");
    const auto found = std::ranges::find(readers, name != nullptr ? name : "", &quarters::test::Reader::name);
    if (found == readers.end()) {
        for (const auto& reader : readers)
            std::cout << reader.name << '\n';
        std::exit(0);
    }
    chosen = &*found;
    int number = 0;
    for (const std::string& sample : chosen->samples())
        std::ofstream((*argv)[*argc - 1] + ("/sample-" + std::to_string(++number)), std::ios::binary)
            << sample;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    try {
        chosen->read({data, size});
    } catch (const quarters::Refusal&) {
        return 0; // The right answer to most of what a fuzzer makes.
    }
    return 0;
}
