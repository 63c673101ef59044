// Property tests with RapidCheck, seeded so that every run tries the same cases.
#pragma once

#include <rapidcheck.h>

#include <iostream>

namespace quarters::test {

/// True if the property, a function of generated arguments that uses RC_ASSERT, holds. Otherwise it
/// prints the smallest failing case.
template <typename Property>
bool holdsForAll(Property property, int cases = 100)
{
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = cases;
    const auto result
        = rc::detail::checkTestable(std::move(property), rc::detail::TestMetadata(), parameters);
    const bool holds = result.template is<rc::detail::SuccessResult>();
    if (!holds)
        rc::detail::printResultMessage(result, std::cerr);
    return holds;
}

} // namespace quarters::test
