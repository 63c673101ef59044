#include "app/cli/PrintRules.h"

#include "app/cli/Command.h"
#include "app/formats/Assignments.h"
#include "gamecore/base/Words.h"

namespace quarters::cli {

namespace {

std::string allowedWords(const Rule& rule)
{
    if (rule.nameOf != NameOf::Nothing)
        return "a name";
    return rule.maximum == 1 ? "one character" : "up to " + std::to_string(rule.maximum) + " characters";
}

std::string allowedValues(const Rule& rule)
{
    const std::string range = rule.rangeText().english();
    switch (rule.kind) {
    case RuleKind::Number:
        return rule.unit.isEmpty() ? range : range + ' ' + rule.unit.english();
    case RuleKind::Toggle:
        return "true, false";
    case RuleKind::Choice:
        return joined(rule.choiceKeys());
    case RuleKind::Text:
        return range + " of the letters " + rule.alphabet;
    case RuleKind::Table:
        return range + " rows";
    case RuleKind::Grid:
        return "rows of " + rule.paletteText().english();
    case RuleKind::Starts:
        return range + R"( cells [x, y] or [x, y, "up"], also right, down, left)";
    case RuleKind::Numbers:
        return "a list of numbers from " + range;
    case RuleKind::Words:
        return allowedWords(rule);
    case RuleKind::Rows:
        return "rows of symbols";
    case RuleKind::Picture:
        return joined(rule.choiceKeys()) + "; or up to " + std::to_string(rule.maximum)
            + " rows of as many pixels, written with # and .";
    case RuleKind::OfNamedRule:
        return "a value of that rule";
    case RuleKind::Record:
        return "one entry";
    default:
        return range + " entries";
    }
}

std::string helpWithSetting(const Rule& rule)
{
    constexpr std::array notes{"", " Logic can `set` it for everyone.",
                               " Logic can `set` it for one player."};
    return rule.help.english() + notes.at(static_cast<std::size_t>(rule.settable));
}

} // namespace

void printRulesHeading(const std::string& heading, bool asMarkdown)
{
    printLine(asMarkdown ? "\n| " + heading + " | values | default | meaning |\n|---|---|---|---|"
                         : '\n' + heading);
}

void printRule(const Rule& rule, const std::string& key, bool asMarkdown)
{
    const bool hasDefault = rule.ifAbsent == IfAbsent::UseDefault;
    const std::string absent = rule.ifAbsent == IfAbsent::IsProblem ? "needed" : "optional";
    const std::string initial = hasDefault ? writeRuleValue(rule, rule.defaultValue) : std::string();
    if (asMarkdown) {
        constexpr std::size_t fitsInACell = 24;
        const std::string shown = initial.size() <= fitsInACell ? '`' + initial + '`' : "see `rules`";
        printLine("| `" + key + "` | " + allowedValues(rule) + " | " + (hasDefault ? shown : absent) + " | "
                  + helpWithSetting(rule) + " |");
    } else {
        printLine(key + ": " + allowedValues(rule) + (hasDefault ? "; default " + initial : "; " + absent)
                  + "\n    " + helpWithSetting(rule));
    }
    if (rule.kind != RuleKind::Table) // The command `logic` prints the fields of records.
        return;
    for (const Rule& column : rule.columns)
        printRule(column, key + "[]." + column.key, asMarkdown);
    if (rule.namesLayers)
        printRule(layerColumn(), key + "[]." + layerColumn().key, asMarkdown);
}

} // namespace quarters::cli
