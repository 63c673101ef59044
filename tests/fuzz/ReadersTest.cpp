#include "tests/fuzz/Readers.h"

#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("each reader takes or refuses its samples, cut anywhere, and what fuzzing has found")
{
    for (const Reader& reader : readers()) {
        INFO(reader.name);
        const std::vector<std::string> samples = reader.samples();
        CHECK(refusalOf([&] { reader.read(samples.front()); }).empty());

        std::vector<std::string> inputs;
        for (std::size_t length = 0; length < samples.back().size();
             length += 1 + samples.back().size() / 100)
            inputs.push_back(samples.back().substr(0, length));
        for (const auto& file : filesBelow(sourcePath("tests/fuzz/found") / reader.name))
            inputs.push_back(contentsOf(file));
        for (const std::string& input : inputs)
            CHECK_NOTHROW(refusalOf([&] { reader.read(input); }));
    }
}

} // namespace quarters::test
