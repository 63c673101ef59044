#include "gamecore/base/Problem.h"

#include "gamecore/base/Words.h"

#include <utility>

namespace quarters {

namespace {

std::string englishLines(const Problems& problems)
{
    std::vector<std::string> lines;
    lines.reserve(problems.size());
    for (const Problem& problem : problems)
        lines.push_back(problem.withKey().english());
    return joined(lines, "\n");
}

} // namespace

Text Problem::withKey() const
{
    return key.empty() ? message : Text::literal("%1: %2").arg(key).arg(message);
}

Refusal::Refusal(Problems problems)
    : std::runtime_error(englishLines(problems))
    , m_problems(std::move(problems))
{
}

Refusal::Refusal(Text cause) : Refusal(Problems{{.message = std::move(cause)}}) {}

void refuseIfAny(Problems problems)
{
    if (!problems.empty())
        throw Refusal(std::move(problems));
}

Text suggestionFor(std::string_view word, const std::vector<std::string>& known)
{
    if (const auto nearest = nearestWord(word, known))
        return phrase("Problems", "Did you mean \"%1\"?").arg(*nearest);
    return phrase("Problems", "Choose from: %1.").arg(joined(known));
}

} // namespace quarters
