#include "app/cli/Commands.h"
#include "app/cli/PrintRules.h"
#include "gamecore/base/Words.h"

namespace quarters::cli {

namespace {

void printSchema(const Schema& schema, const std::string& heading, bool asMarkdown)
{
    if (schema.rules.empty())
        return;
    printRulesHeading(heading, asMarkdown);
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
