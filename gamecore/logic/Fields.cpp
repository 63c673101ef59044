#include "gamecore/logic/Fields.h"

#include <utility>

namespace quarters::logic {

namespace {

Rule fieldOf(FieldWords words, RuleKind kind, RuleValue usual)
{
    return {.key = std::move(words.key),
            .label = std::move(words.label),
            .help = std::move(words.help),
            .kind = kind,
            .defaultValue = std::move(usual)};
}

} // namespace

Rule numberField(FieldWords words, int minimum, int maximum, int usual)
{
    Rule field = fieldOf(std::move(words), RuleKind::Number, usual);
    field.minimum = minimum;
    field.maximum = maximum;
    return field;
}

Rule toggleField(FieldWords words)
{
    return fieldOf(std::move(words), RuleKind::Toggle, false);
}

Rule choiceField(FieldWords words, std::vector<Choice> choices, std::string usual)
{
    Rule field = fieldOf(std::move(words), RuleKind::Choice, std::move(usual));
    field.choices = std::move(choices);
    return field;
}

Rule nameField(FieldWords words, NameOf what, const Vocabulary& vocabulary)
{
    constexpr int longestName = 100;
    Rule field = fieldOf(std::move(words), RuleKind::Words, {});
    field.minimum = 1;
    field.maximum = longestName;
    field.nameOf = what;
    if (what == NameOf::Kind) {
        for (const BuiltInKind& kind : vocabulary.kinds)
            field.choices.push_back({kind.name, kind.label});
    } else if (what == NameOf::Counter) {
        for (const BuiltInCounter& counter : vocabulary.allCounters())
            field.choices.push_back({counter.name, counter.label});
    }
    return required(std::move(field));
}

Rule secondsField(FieldWords words, int leastMs)
{
    constexpr int dayInMs = 24 * 3600 * 1000;
    return withUnit(numberField(std::move(words), leastMs, dayInMs, 0), phrase("Goals", "s"), 3);
}

Rule optional(Rule field)
{
    field.ifAbsent = IfAbsent::MeansNone;
    return field;
}

Rule onlyLook(Rule field)
{
    field.isOnlyLook = true;
    return optional(std::move(field));
}

Rule required(Rule field)
{
    field.ifAbsent = IfAbsent::IsProblem;
    return field;
}

Rule withUnit(Rule field, Text unit, int decimals)
{
    field.unit = std::move(unit);
    field.decimals = decimals;
    return field;
}

Rule withLeastMeaning(Rule field, Text meaning)
{
    field.minimumMeans = std::move(meaning);
    return field;
}

} // namespace quarters::logic
