#include "gamecore/logic/Declarations.h"

#include "gamecore/logic/Fields.h"

namespace quarters::logic {

namespace {

Rule followedBy(Rule word, std::vector<Rule> fields)
{
    word.columns = std::move(fields);
    return word;
}

std::vector<Rule> conditionWords(const Vocabulary& game)
{
    const auto bound = [](FieldWords words) {
        return optional(numberField(std::move(words), -counterLimit, counterLimit, 0));
    };
    return {
        nameField(
            {"none", phrase("Logic", "None is left"), phrase("Logic", "There is no thing of that kind.")},
            NameOf::Kind, game),
        nameField(
            {"some", phrase("Logic", "One is there"), phrase("Logic", "There is a thing of that kind.")},
            NameOf::Kind, game),
        nameField(
            {"on", phrase("Logic", "Standing on"), phrase("Logic", "The player is on a thing of that kind.")},
            NameOf::Kind, game),
        followedBy(
            nameField({"covered", phrase("Logic", "All are covered"),
                       phrase("Logic", "There are things of that kind, and each is covered.")},
                      NameOf::Kind, game),
            {nameField({"by", phrase("Logic", "Covered by"), phrase("Logic", "The kind that covers them.")},
                       NameOf::Kind, game)}),
        followedBy(
            nameField({"counter", phrase("Logic", "Counter"),
                       phrase("Logic", "That counter is within the bounds.")},
                      NameOf::Counter, game),
            {bound({"atLeast", phrase("Logic", "At least"), phrase("Logic", "It has reached this number.")}),
             bound({"below", phrase("Logic", "Below"), phrase("Logic", "It has not reached this number.")})}),
    };
}

std::vector<Rule> triggerWords(const Vocabulary& game)
{
    std::vector<Rule> words{
        required(secondsField(
            {"after", phrase("Logic", "After a time"), phrase("Logic", "Once, this long after the start.")})),
        required(secondsField({"every", phrase("Logic", "Again and again"),
                               phrase("Logic", "Each time that this long has passed.")},
                              1)),
        nameField({"touched", phrase("Logic", "Touched"),
                   phrase("Logic", "A player comes onto, collects or pushes a thing of that kind.")},
                  NameOf::Kind, game),
        nameField({"destroyed", phrase("Logic", "Destroyed"),
                   phrase("Logic", "A thing of that kind takes its last hit.")},
                  NameOf::Kind, game),
        followedBy(
            nameField({"rises", phrase("Logic", "Counter rises"), phrase("Logic", "That counter rises.")},
                      NameOf::Counter, game),
            {numberField(
                {"by", phrase("Logic", "Step"), phrase("Logic", "It fires at each multiple of this number.")},
                1, counterLimit, 1)}),
    };
    std::ranges::move(conditionWords(game), std::back_inserter(words));
    return words;
}

Rule setWord(const std::vector<Rule>& gameRules)
{
    Rule value{.key = "to",
               .label = phrase("Logic", "Value"),
               .help = phrase("Logic", "The new value."),
               .ifAbsent = IfAbsent::IsProblem,
               .kind = RuleKind::OfNamedRule};
    std::ranges::copy_if(gameRules, std::back_inserter(value.columns),
                         [](const Rule& rule) { return rule.settable != Settable::No; });
    Rule word = required(choiceField(
        {"set", phrase("Logic", "Change a rule"), phrase("Logic", "Changes one of the game's rules.")}, {}));
    for (const Rule& rule : value.columns)
        word.choices.push_back({rule.key, rule.label});
    return followedBy(std::move(word),
                      {std::move(value),
                       secondsField({"for", phrase("Logic", "Duration"),
                                     phrase("Logic", "How long the change lasts. With 0, it stays.")})});
}

std::vector<Rule> actionWords(const Vocabulary& game, const std::vector<Rule>& gameRules)
{
    const Rule some = optional(numberField(
        {"count", phrase("Logic", "How many"), phrase("Logic", "Only this many, chosen at random.")}, 1,
        maxThings, 1));
    const Choice here{"here", phrase("Logic", "here")};
    const Rule onlyHere = optional(choiceField(
        {"at", phrase("Logic", "Where"), phrase("Logic", "Only the one of the trigger.")}, {here}, here.key));
    Rule place
        = optional(nameField({"at", phrase("Logic", "Where"),
                              phrase("Logic",
                                     "Where the trigger happened, a free cell at random, or on a thing "
                                     "of that kind. Left out, it is at random.")},
                             NameOf::Kind, game));
    place.choices.push_back(here);
    place.choices.push_back({"random", phrase("Logic", "on a free cell")});
    constexpr int longestSaying = 200;
    return {
        required(choiceField(
            {"end", phrase("Logic", "End the game"), phrase("Logic", "Ends the game for that player.")},
            {{"win", phrase("Logic", "win")}, {"lose", phrase("Logic", "lose")}}, "win")),
        followedBy(
            nameField({"add", phrase("Logic", "Add to a counter"), phrase("Logic", "Adds to that counter.")},
                      NameOf::Counter, game),
            {numberField(
                {"by", phrase("Logic", "How much"), phrase("Logic", "How much to add. It may be negative.")},
                -counterLimit, counterLimit, 1)}),
        nameField(
            {"place", phrase("Logic", "Place a layer"), phrase("Logic", "Adds the things of that layer.")},
            NameOf::Layer, game),
        followedBy(nameField({"remove", phrase("Logic", "Take away"),
                              phrase("Logic", "Removes the things of that kind.")},
                             NameOf::Kind, game),
                   {some, onlyHere}),
        followedBy(
            nameField(
                {"change", phrase("Logic", "Transform"), phrase("Logic", "Changes the things of that kind.")},
                NameOf::Kind, game),
            {nameField({"into", phrase("Logic", "Becomes"), phrase("Logic", "The kind that they become.")},
                       NameOf::Kind, game),
             some, onlyHere}),
        followedBy(nameField({"spawn", phrase("Logic", "Make appear"),
                              phrase("Logic", "Makes a thing of that kind.")},
                             NameOf::Kind, game),
                   {place,
                    numberField({"count", phrase("Logic", "How many"), phrase("Logic", "How many to make.")},
                                1, maxThings, 1)}),
        nameField(
            {"stage", phrase("Logic", "Next stage"),
             phrase("Logic",
                    "Clears the things, puts the players back at their starts, and places that layer.")},
            NameOf::Layer, game),
        setWord(gameRules),
        onlyLook({.key = "say",
                  .label = phrase("Logic", "Say"),
                  .help = phrase("Logic", "Shows a line of text."),
                  .maximum = longestSaying,
                  .kind = RuleKind::Words}),
    };
}

Rule offField()
{
    return toggleField({"off", phrase("Logic", "Switched off"), phrase("Logic", "It is switched off.")});
}

/// Each condition and each action can be switched off by itself.
std::vector<Rule> switchable(std::vector<Rule> words)
{
    for (Rule& word : words)
        word.columns.push_back(offField());
    return words;
}

Rule wordsField(FieldWords field, RuleKind kind, std::vector<Rule> words)
{
    const bool isList = kind == RuleKind::Records;
    return {.key = std::move(field.key),
            .label = std::move(field.label),
            .help = std::move(field.help),
            .minimum = isList ? 0 : 1,
            .maximum = isList ? maxClauses : 1,
            .columnsAreWords = true,
            .kind = kind,
            .defaultValue = Records(),
            .columns = std::move(words)};
}

} // namespace

Text logicGroup()
{
    return phrase("Logic", "Things and logic");
}

Text sentenceName()
{
    return phrase("Logic", "Sentence %1");
}

Rule layersRule(const Vocabulary& vocabulary)
{
    constexpr int longestSide = 255;
    std::vector<Symbol> builtIn;
    builtIn.reserve(vocabulary.kinds.size());
    for (const BuiltInKind& kind : vocabulary.kinds)
        builtIn.push_back({kind.symbols, kind.label});
    return {.key = "layers",
            .label = phrase("Logic", "Layers"),
            .help = phrase("Logic", "Drawings that say where things are."),
            .maximum = maxLayers,
            .itemName = phrase("Logic", "Layer %1"),
            .columns = {
                nameField({"name", phrase("Logic", "Name"), phrase("Logic", "What sentences call it.")},
                          NameOf::Layer, vocabulary),
                {.key = "rows",
                 .label = phrase("Logic", "Drawing"),
                 .help = phrase("Logic", "A kind's symbol for each thing, and a dot for an empty cell."),
                 .maximum = longestSide,
                 .grid = {.anchor = vocabulary.anchor},
                 .palette = builtIn,
                 .kind = RuleKind::Rows,
                 .defaultValue = CellGrid()},
                toggleField({"later", phrase("Logic", "Comes later"),
                             phrase("Logic", "It is not there at the start, but waits to be placed.")}),
            }};
}

Rule countersRule(const Vocabulary& vocabulary)
{
    return {.key = "counters",
            .label = phrase("Logic", "Counters"),
            .help = phrase("Logic", "A counter needs an entry here only to be hidden or shared."),
            .maximum = maxCounters,
            .itemName = phrase("Logic", "Counter %1"),
            .columns = {
                nameField({"name", phrase("Logic", "Name"), phrase("Logic", "What sentences call it.")},
                          NameOf::Counter, vocabulary),
                onlyLook(toggleField(
                    {"hidden", phrase("Logic", "Hidden"), phrase("Logic", "The players do not see it.")})),
                toggleField({"shared", phrase("Logic", "Shared"),
                             phrase("Logic", "Players on the same side have one between them.")}),
            }};
}

Rule sentencesRule(const Vocabulary& vocabulary, const std::vector<Rule>& gameRules)
{
    return {
        .key = "logic",
        .label = phrase("Logic", "Logic"),
        .help = phrase("Logic", "Sentences that say: when this happens, and if that holds, do these things."),
        .maximum = maxSentences,
        .itemName = sentenceName(),
        .columns = {
            required(wordsField(
                {"when", phrase("Logic", "When"),
                 phrase("Logic", "The trigger. A condition fires each time that it becomes true.")},
                RuleKind::Record, triggerWords(vocabulary))),
            wordsField({"if", phrase("Logic", "If"), phrase("Logic", "The conditions that must all hold.")},
                       RuleKind::Records, switchable(conditionWords(vocabulary))),
            required(wordsField({"do", phrase("Logic", "Then"), phrase("Logic", "The actions, in order.")},
                                RuleKind::Records, switchable(actionWords(vocabulary, gameRules)))),
            toggleField({"once", phrase("Logic", "Only once"),
                         phrase("Logic", "It happens only once for each player.")}),
            offField(),
        }};
}

} // namespace quarters::logic
