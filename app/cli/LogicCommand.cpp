#include "app/cli/Commands.h"
#include "app/cli/PrintRules.h"
#include "gamecore/base/Words.h"
#include "gamecore/logic/Board.h"
#include "gamecore/logic/Wording.h"

#include <algorithm>

namespace quarters::cli {

namespace {

/// Puts the editor's name for a field before its help, and words what differs from game to game in general.
Rule forAnyGame(Rule field)
{
    if (!field.label.isEmpty())
        field.help = Text::literal("%1: %2").arg(field.label).arg(field.help);
    if (field.key == "set")
        field.choices = {{"a rule that the game lets sentences set"}};
    return field;
}

void printFields(const Rule& list, bool asMarkdown)
{
    printRulesHeading(list.key, asMarkdown);
    for (const Rule& field : list.columns)
        printRule(forAnyGame(field), field.key, asMarkdown);
}

/// The words of a part that are not also among the others. Each is followed by its own fields.
void printWords(const Rule& part, const std::vector<Rule>& others, bool asMarkdown)
{
    printRulesHeading(part.key, asMarkdown);
    for (const Rule& word : part.columns) {
        if (findRule(others, word.key) != nullptr)
            continue;
        printRule(forAnyGame(word), word.key, asMarkdown);
        for (const Rule& field : word.columns) {
            if (field.key != "off")
                printRule(forAnyGame(field), word.key + " … " + field.key, asMarkdown);
        }
    }
}

void printVocabulary(const GameDefinition& game, bool asMarkdown)
{
    const auto printList = [asMarkdown](const std::string& title, std::vector<std::string> keys) {
        for (std::string& key : keys) {
            if (asMarkdown)
                key.insert(0, "`").append("`");
        }
        if (!keys.empty())
            printLine("- " + title + ": " + joined(keys) + '.');
    };
    const logic::Vocabulary& vocabulary = *game.board->vocabulary;
    std::vector<std::string> kinds;
    kinds.reserve(vocabulary.kinds.size());
    for (const logic::BuiltInKind& kind : vocabulary.kinds)
        kinds.push_back(std::string(kind.name).append(" ").append(kind.symbols));
    std::vector<std::string> counters;
    std::vector<std::string> addable;
    for (const logic::BuiltInCounter& counter : vocabulary.allCounters())
        (counter.canBeAddedTo ? addable : counters).push_back(counter.name);
    std::vector<std::string> settable;
    for (const Rule& rule : game.rules.rules) {
        if (rule.settable != Settable::No)
            settable.push_back(rule.key);
    }
    printLine((asMarkdown ? "\n### Logic in " : "\nLogic in ") + game.title.english() + '\n');
    printList("Its own kinds, each with its symbols", kinds);
    printList("Counters that sentences can add to", addable);
    printList("Counters that only the game changes", counters);
    printList("Rules that sentences can set", settable);
    printList("What a kind cannot use", vocabulary.unused);
}

void runLogic(const Invocation& invocation)
{
    const bool asMarkdown = invocation.has("markdown");
    GameList games = invocation.games();
    std::erase_if(games, [](const GameDefinition* game) { return game->board == nullptr; });
    const Schema& schema = games.front()->rules;
    printLine(
        std::string(asMarkdown ? "## " : "")
        + "Things and logic\n\n"
          "These are the fields of the rules kinds, layers, counters and logic. Each entry of when, if and "
          "do\n"
          "has one word, which the fields after its dots may follow. Any word of if is also a word of when.\n"
          "An entry of if or do may have off, as a sentence may.");
    for (const char* key : {"kinds", "layers", "counters", "logic"})
        printFields(*schema.find(key), asMarkdown);
    const logic::Wording wording(schema, *games.front()->board->vocabulary, schema.defaults());
    printWords(wording.wordsOf(logic::Part::When), wording.wordsOf(logic::Part::If).columns, asMarkdown);
    printWords(wording.wordsOf(logic::Part::If), {}, asMarkdown);
    printWords(wording.wordsOf(logic::Part::Do), {}, asMarkdown);
    for (const GameDefinition* game : games)
        printVocabulary(*game, asMarkdown);
}

} // namespace

Command logicCommand()
{
    return {"logic",
            {},
            "List the fields of kinds and layers, the words of sentences, and what each game adds.",
            {{"markdown", nullptr, "Print them as Markdown tables."}},
            runLogic};
}

} // namespace quarters::cli
