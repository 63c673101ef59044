#include "app/formats/Assignments.h"

#include "app/formats/RulesJson.h"
#include "gamecore/base/Words.h"

namespace quarters {

RuleValues withAssignments(const Schema& schema, RuleValues values,
                           const std::vector<std::string>& assignments)
{
    Problems problems;
    for (const std::string_view assignment : assignments) {
        const std::size_t equals = assignment.find('=');
        const std::string key(trimmed(assignment.substr(0, equals)));
        const std::string_view text
            = equals == std::string_view::npos ? "" : trimmed(assignment.substr(equals + 1));
        try {
            const bool isBareWord = text.find_first_of("[{\"") != 0;
            readRulesInto(values, schema, Json::object({{key, isBareWord ? Json(text) : parseJson(text)}}),
                          problems);
        } catch (const Refusal& refusal) {
            problems.push_back({excerpt(key), refusal.problems().front().withKey()});
        }
    }
    validateAfterReading(schema, values, problems);
    refuseIfAny(std::move(problems));
    return values;
}

std::string writeRuleValue(const Rule& rule, const RuleValue& value)
{
    return compactJson(ruleToJson(rule, value));
}

} // namespace quarters
