#include "app/cli/Commands.h"
#include "app/formats/Assignments.h"
#include "gamecore/base/Words.h"

namespace quarters::cli {

namespace {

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
    case RuleKind::Words:
        return "a name";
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

void printRule(const Rule& rule, const std::string& key, bool asMarkdown)
{
    const std::string initial = writeRuleValue(rule, rule.defaultValue);
    if (asMarkdown) {
        constexpr std::size_t fitsInACell = 24;
        const std::string shown = initial.size() <= fitsInACell ? '`' + initial + '`' : "see `rules`";
        printLine("| `" + key + "` | " + allowedValues(rule) + " | " + shown + " | " + helpWithSetting(rule)
                  + " |");
    } else {
        printLine(key + ": " + allowedValues(rule) + "; default " + initial + "\n    "
                  + helpWithSetting(rule));
    }
    if (rule.kind
        != RuleKind::Table) // The fields of records are the same in every game, and have a page of their own.
        return;
    for (const Rule& column : rule.columns)
        printRule(column, key + "[]." + column.key, asMarkdown);
    if (rule.namesLayers)
        printRule(layerColumn(), key + "[]." + layerColumn().key, asMarkdown);
}

void printSchema(const Schema& schema, const std::string& heading, bool asMarkdown)
{
    if (schema.rules.empty())
        return;
    if (asMarkdown)
        printLine("\n| " + heading + " | values | default | meaning |\n|---|---|---|---|");
    else
        printLine('\n' + heading);
    for (const Rule& rule : schema.rules)
        printRule(rule, rule.key, asMarkdown);
}

void runRules(const Invocation& invocation)
{
    const GameDefinition& game = invocation.game(0);
    const bool asMarkdown = invocation.has("markdown");
    printLine((asMarkdown ? "## " : "") + game.title.english() + "\n\nButtons: " + joined(game.buttonKeys())
              + ". Computer players: " + joined(game.playerKeys()) + '.');
    printSchema(game.rules, asMarkdown ? "rule" : "Rules (--set)", asMarkdown);
    printSchema(game.options, asMarkdown ? "player's option" : "A player's options (--option)", asMarkdown);
}

} // namespace

Command rulesCommand()
{
    return {"rules",
            {"GAME"},
            "List a game's rules with their ranges, defaults and help.",
            {{"markdown", nullptr, "Print them as Markdown tables."}},
            runRules};
}

} // namespace quarters::cli
