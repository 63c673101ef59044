#include "gamecore/logic/Declarations.h"

#include "gamecore/game/ThingLook.h"

namespace quarters::logic {

namespace {

Rule numberField(std::string key, Text help, int minimum, int maximum, int usual, int decimals = 0)
{
    return {.key = std::move(key),
            .help = std::move(help),
            .minimum = minimum,
            .maximum = maximum,
            .decimals = decimals,
            .defaultValue = usual};
}

Rule toggleField(std::string key, Text help)
{
    return {.key = std::move(key), .help = std::move(help), .kind = RuleKind::Toggle, .defaultValue = false};
}

Rule choiceField(std::string key, Text help, const std::vector<std::string_view>& words,
                 std::string_view usual)
{
    Rule field{.key = std::move(key),
               .help = std::move(help),
               .kind = RuleKind::Choice,
               .defaultValue = std::string(usual)};
    for (const std::string_view word : words)
        field.choices.push_back({std::string(word), Text::literal(word)});
    return field;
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

Rule followedBy(Rule word, std::vector<Rule> fields)
{
    word.columns = std::move(fields);
    return word;
}

Rule lookField()
{
    std::vector<std::string_view> names(namedPictures.size());
    std::ranges::transform(namedPictures, names.begin(), &NamedPicture::key);
    Rule look = choiceField(
        "look", phrase("Logic", "One of our pictures, or rows of pixels. Left out, it suits the touch."),
        names, {});
    look.kind = RuleKind::Picture;
    look.maximum = Bitmap::maxHeight;
    return onlyLook(std::move(look));
}

std::vector<Rule> conditionWords(const Vocabulary& game)
{
    const auto bound = [](const char* key, Text help) {
        return optional(numberField(key, std::move(help), -counterLimit, counterLimit, 0));
    };
    return {
        nameField("none", phrase("Logic", "There is no thing of that kind."), NameOf::Kind, game),
        nameField("some", phrase("Logic", "There is a thing of that kind."), NameOf::Kind, game),
        nameField("on", phrase("Logic", "The player is on a thing of that kind."), NameOf::Kind, game),
        followedBy(nameField("covered",
                             phrase("Logic", "There are things of that kind, and each is covered."),
                             NameOf::Kind, game),
                   {nameField("by", phrase("Logic", "The kind that covers them."), NameOf::Kind, game)}),
        followedBy(nameField("counter", phrase("Logic", "That counter is within the bounds."),
                             NameOf::Counter, game),
                   {bound("atLeast", phrase("Logic", "It has reached this number.")),
                    bound("below", phrase("Logic", "It has not reached this number."))}),
    };
}

std::vector<Rule> triggerWords(const Vocabulary& game)
{
    std::vector<Rule> words{
        required(secondsField("after", phrase("Logic", "Once, this long after the start."))),
        required(secondsField("every", phrase("Logic", "Each time that this long has passed."), 1)),
        nameField("touched", phrase("Logic", "A player comes onto, collects or pushes a thing of that kind."),
                  NameOf::Kind, game),
        nameField("destroyed", phrase("Logic", "A thing of that kind takes its last hit."), NameOf::Kind,
                  game),
        followedBy(nameField("rises", phrase("Logic", "That counter rises."), NameOf::Counter, game),
                   {numberField("by", phrase("Logic", "It fires at each multiple of this number."), 1,
                                counterLimit, 1)}),
    };
    std::ranges::move(conditionWords(game), std::back_inserter(words));
    return words;
}

Rule setWord(const std::vector<Rule>& gameRules)
{
    Rule value{.key = "to",
               .help = phrase("Logic", "The new value."),
               .ifAbsent = IfAbsent::IsProblem,
               .kind = RuleKind::OfNamedRule};
    std::ranges::copy_if(gameRules, std::back_inserter(value.columns),
                         [](const Rule& rule) { return rule.settable != Settable::No; });
    Rule word = required(choiceField("set", phrase("Logic", "Changes one of the game's rules."), {}, {}));
    for (const Rule& rule : value.columns)
        word.choices.push_back({rule.key, rule.label});
    return followedBy(std::move(word),
                      {std::move(value),
                       secondsField("for", phrase("Logic", "How long the change lasts. With 0, it stays."))});
}

std::vector<Rule> actionWords(const Vocabulary& game, const std::vector<Rule>& gameRules)
{
    const Rule some = optional(
        numberField("count", phrase("Logic", "Only this many, chosen at random."), 1, maxThings, 1));
    const Rule here
        = optional(choiceField("at", phrase("Logic", "Only the one of the trigger."), {"here"}, "here"));
    Rule place = optional(nameField("at",
                                    phrase("Logic",
                                           "Where the trigger happened, a free cell at random, or on a thing "
                                           "of that kind. Left out, it is at random."),
                                    NameOf::Kind, game));
    place.choices.push_back({"here"});
    place.choices.push_back({"random"});
    constexpr int longestSaying = 200;
    return {
        required(
            choiceField("end", phrase("Logic", "Ends the game for that player."), {"win", "lose"}, "win")),
        followedBy(nameField("add", phrase("Logic", "Adds to that counter."), NameOf::Counter, game),
                   {numberField("by", phrase("Logic", "How much to add. It may be negative."), -counterLimit,
                                counterLimit, 1)}),
        nameField("place", phrase("Logic", "Adds the things of that layer."), NameOf::Layer, game),
        followedBy(
            nameField("remove", phrase("Logic", "Removes the things of that kind."), NameOf::Kind, game),
            {some, here}),
        followedBy(
            nameField("change", phrase("Logic", "Changes the things of that kind."), NameOf::Kind, game),
            {nameField("into", phrase("Logic", "The kind that they become."), NameOf::Kind, game), some,
             here}),
        followedBy(nameField("spawn", phrase("Logic", "Makes a thing of that kind."), NameOf::Kind, game),
                   {place, numberField("count", phrase("Logic", "How many to make."), 1, maxThings, 1)}),
        nameField("stage",
                  phrase("Logic",
                         "Clears the things, puts the players back at their starts, and places that layer."),
                  NameOf::Layer, game),
        setWord(gameRules),
        onlyLook({.key = "say",
                  .help = phrase("Logic", "Shows a line of text."),
                  .maximum = longestSaying,
                  .kind = RuleKind::Words}),
    };
}

Rule wordsField(std::string key, Text help, RuleKind kind, std::vector<Rule> words)
{
    const bool isList = kind == RuleKind::Records;
    return {.key = std::move(key),
            .help = std::move(help),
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

Rule nameField(std::string key, Text help, NameOf what, const Vocabulary& vocabulary)
{
    constexpr int longestName = 100;
    Rule field{.key = std::move(key),
               .help = std::move(help),
               .minimum = 1,
               .maximum = longestName,
               .nameOf = what,
               .ifAbsent = IfAbsent::IsProblem,
               .kind = RuleKind::Words};
    if (what == NameOf::Kind) {
        for (const BuiltInKind& kind : vocabulary.kinds)
            field.choices.push_back({kind.name});
    } else if (what == NameOf::Counter) {
        for (const BuiltInCounter& counter : vocabulary.allCounters())
            field.choices.push_back({counter.name});
    }
    return field;
}

Rule secondsField(std::string key, Text help, int leastMs)
{
    constexpr int dayInMs = 24 * 3600 * 1000;
    Rule field = numberField(std::move(key), std::move(help), leastMs, dayInMs, 0, 3);
    field.unit = phrase("Goals", "s");
    return field;
}

Rule kindsRule(const Vocabulary& vocabulary)
{
    const Rule symbol{
        .key = "symbol",
        .help = phrase("Logic",
                       "The character that stands for it in a layer. Without one, it can only be spawned."),
        .minimum = 1,
        .maximum = 1,
        .ifAbsent = IfAbsent::MeansNone,
        .kind = RuleKind::Words};
    return {
        .key = "kinds",
        .label = phrase("Logic", "Kinds"),
        .help = phrase("Logic", "The things that this level has, such as a key, a door or a boss."),
        .maximum = maxKinds,
        .itemName = phrase("Logic", "Kind %1"),
        .columns = {
            nameField("name", phrase("Logic", "What sentences call it."), NameOf::Kind, vocabulary),
            symbol,
            lookField(),
            onlyLook(choiceField("color", phrase("Logic", "Left out, it suits the look."),
                                 {colorKeys.begin(), colorKeys.end()}, {})),
            numberField("size", phrase("Logic", "How many cells it has on a side."), 1, maxThingSize, 1),
            choiceField("touch", phrase("Logic", "What happens when a player comes onto it."),
                        {"none", "collect", "solid", "deadly", "push"}, "none"),
            numberField("hits", phrase("Logic", "How many shots or line clears destroy it. With 0, none do."),
                        0, 10'000, 0),
            numberField("points", phrase("Logic", "What it scores when it is collected or destroyed."),
                        -1'000'000, 1'000'000, 0),
            choiceField("motion", phrase("Logic", "How it moves."),
                        {"still", "drift", "bounce", "track", "chase", "march"}, "still"),
            optional(nameField("along", phrase("Logic", "The kind whose cells are its track."), NameOf::Kind,
                               vocabulary)),
            choiceField("heading", phrase("Logic", "The way that it sets off."),
                        {"up", "upRight", "right", "downRight", "down", "downLeft", "left", "upLeft"},
                        "right"),
            numberField("speed", phrase("Logic", "How many cells it moves in a second."), 0, 6000, 200, 2),
            numberField("pull",
                        phrase("Logic",
                               "How it attracts ships and shots from 200 pixels away, in pixels a second "
                               "squared. Negative repels."),
                        -10'000, 10'000, 0),
            secondsField(
                "firesEvery",
                phrase("Logic", "The time between its shots at the nearest player. With 0, it never fires.")),
            optional(nameField("leaves",
                               phrase("Logic", "The kind that appears where it was collected or destroyed."),
                               NameOf::Kind, vocabulary)),
            secondsField("lastsSeconds", phrase("Logic", "It disappears after this long. With 0, it stays.")),
        }};
}

Rule layersRule(const Vocabulary& vocabulary)
{
    constexpr int longestSide = 255;
    std::vector<Symbol> builtIn;
    builtIn.reserve(vocabulary.kinds.size());
    for (const BuiltInKind& kind : vocabulary.kinds)
        builtIn.push_back({kind.symbols, Text::literal(kind.name)});
    return {
        .key = "layers",
        .label = phrase("Logic", "Layers"),
        .help = phrase("Logic", "Drawings that say where things are."),
        .maximum = maxLayers,
        .itemName = phrase("Logic", "Layer %1"),
        .columns = {
            nameField("name", phrase("Logic", "What sentences call it."), NameOf::Layer, vocabulary),
            {.key = "rows",
             .help = phrase("Logic", "A kind's symbol for each thing, and a dot for an empty cell."),
             .maximum = longestSide,
             .grid = {.anchor = vocabulary.anchor},
             .palette = builtIn,
             .kind = RuleKind::Rows,
             .defaultValue = CellGrid()},
            toggleField("later", phrase("Logic", "It is not there at the start, but waits to be placed.")),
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
                nameField("name", phrase("Logic", "What sentences call it."), NameOf::Counter, vocabulary),
                onlyLook(toggleField("hidden", phrase("Logic", "The players do not see it."))),
                toggleField("shared", phrase("Logic", "Players on the same side have one between them.")),
            }};
}

Rule sentencesRule(const Vocabulary& vocabulary, const std::vector<Rule>& gameRules)
{
    return {.key = "logic",
            .label = phrase("Logic", "Logic"),
            .help
            = phrase("Logic", "Sentences that say: when this happens, and if that holds, do these things."),
            .maximum = maxSentences,
            .itemName = phrase("Logic", "Sentence %1"),
            .columns = {
                required(wordsField(
                    "when", phrase("Logic", "The trigger. A condition fires each time that it becomes true."),
                    RuleKind::Record, triggerWords(vocabulary))),
                wordsField("if", phrase("Logic", "The conditions that must all hold."), RuleKind::Records,
                           conditionWords(vocabulary)),
                required(wordsField("do", phrase("Logic", "The actions, in order."), RuleKind::Records,
                                    actionWords(vocabulary, gameRules))),
                toggleField("once", phrase("Logic", "It happens only once for each player.")),
                toggleField("off", phrase("Logic", "It is switched off.")),
            }};
}

} // namespace quarters::logic
