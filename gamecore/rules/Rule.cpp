#include "gamecore/rules/Rule.h"

#include "gamecore/base/Words.h"

#include <algorithm>

namespace quarters {

int GridShape::widthIn(const RuleValues& values) const
{
    return widthKey.empty() ? width : std::get<int>(values.at(widthKey));
}

int GridShape::heightIn(const RuleValues& values) const
{
    return heightKey.empty() ? height : std::get<int>(values.at(heightKey));
}

Text Rule::numberText(int scaled) const
{
    int shown = decimals;
    for (; shown > 0 && scaled % 10 == 0; --shown)
        scaled /= 10;
    return Text::number(scaled, shown);
}

Text Rule::rangeText() const
{
    return phrase("Rules", "%1 to %2").arg(numberText(minimum)).arg(numberText(maximum));
}

std::vector<std::string> Rule::choiceKeys() const
{
    std::vector<std::string> keys(choices.size());
    std::ranges::transform(choices, keys.begin(), &Choice::key);
    return keys;
}

TableRow Rule::defaultRow() const
{
    TableRow row;
    for (const Rule& column : columns)
        row.push_back(std::get<int>(column.defaultValue));
    return row;
}

bool Rule::isSame(const RuleValue& a, const RuleValue& b) const
{
    if (kind != RuleKind::Grid)
        return a == b;
    return std::get<CellGrid>(a).cropped(grid.anchor) == std::get<CellGrid>(b).cropped(grid.anchor);
}

std::vector<std::string> keysOf(const std::vector<Rule>& rules)
{
    std::vector<std::string> keys(rules.size());
    std::ranges::transform(rules, keys.begin(), &Rule::key);
    return keys;
}

const Rule* findRule(const std::vector<Rule>& rules, std::string_view key)
{
    const auto found = std::ranges::find_if(rules, [&](const Rule& rule) { return sameWord(rule.key, key); });
    return found == rules.end() ? nullptr : &*found;
}

} // namespace quarters
