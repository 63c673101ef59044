#include "editor/parts/PartMarks.h"

#include "gamecore/base/Words.h"

#include <algorithm>
#include <set>

namespace quarters {

namespace {

/// The newest comes first.
std::set<int, std::greater<>> setsOf(const ReadyPart& part, const Records& kinds)
{
    constexpr std::uint64_t highestSet = 1'000'000; // A file may hold any number.
    std::set<int, std::greater<>> sets;
    for (const Record& kind : kinds) {
        const auto mark = valueOr<std::string>(kind, "part", {});
        const auto set = parseWholeNumber(mark.substr(mark.rfind('/') + 1));
        if (mark.starts_with(part.id + '/') && set && *set <= highestSet)
            sets.insert(static_cast<int>(*set));
    }
    return sets;
}

} // namespace

std::string markOf(const ReadyPart& part, const std::string& kindInPart, int set)
{
    return part.id + '/' + kindInPart + '/' + std::to_string(set);
}

int newestSetOf(const ReadyPart& part, const Records& kinds)
{
    const auto sets = setsOf(part, kinds);
    return sets.empty() ? 0 : *sets.begin();
}

Renaming kindsBroughtBy(const ReadyPart& part, const Records& kinds)
{
    const Records& wanted = recordsIn(part.rules, "kinds");
    for (const int set : setsOf(part, kinds)) {
        Renaming names;
        for (const Record& original : wanted) {
            const std::string mark = markOf(part, nameOfRecord(original), set);
            const auto found = std::ranges::find_if(
                kinds, [&](const Record& kind) { return valueOr<std::string>(kind, "part", {}) == mark; });
            if (found != kinds.end())
                names[{NameOf::Kind, nameOfRecord(original)}] = nameOfRecord(*found);
        }
        if (names.size() == wanted.size())
            return names;
    }
    return {};
}

const Records& recordsIn(const RuleValues& rules, const std::string& key)
{
    static const Records none;
    const auto found = rules.find(key);
    return found != rules.end() ? std::get<Records>(found->second) : none;
}

const std::string& nameOfRecord(const Record& record)
{
    return std::get<std::string>(record.fields.at("name"));
}

} // namespace quarters
