// Qt's painter waits for the global thread pool, so work there would freeze the window. See WorkPool.h.
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

#include <regex>

namespace quarters::test {

TEST_CASE("no work goes to the global thread pool")
{
    const std::regex withoutAPool(
        R"(QtConcurrent::\w+\((?!\s*(&|workPool\(\)))|globalInstance|QtFuture::Launch::Async)");
    REQUIRE(std::regex_search("QtConcurrent::run([] {});", withoutAPool));
    for (const char* root : {"app", "editor"}) {
        for (const auto& file : filesBelow(sourcePath(root))) {
            INFO(file.string());
            const std::string text = contentsOf(file);
            for (const char* start : {"QtConcurrent::", "globalInstance", "QtFuture::"}) {
                if (const std::size_t first = text.find(start); first != std::string::npos)
                    CHECK(!std::regex_search(text.substr(first), withoutAPool));
            }
        }
    }
}

} // namespace quarters::test
