#include "tests/support/Matches.h"

#include "app/formats/Assignments.h"
#include "app/formats/InputsFormat.h"
#include "gamecore/base/Words.h"
#include "gamecore/rules/Validation.h"
#include "tests/support/RandomLogic.h"

#include <algorithm>

namespace quarters::test {

namespace {

int randomNumber(const Rule& rule, Random& random)
{
    switch (random.below(4)) {
    case 0:
        return rule.minimum;
    case 1:
        return rule.maximum;
    case 2:
        return random.between(rule.minimum, std::min(rule.maximum, rule.minimum + 20));
    default:
        return random.between(rule.minimum, rule.maximum);
    }
}

Table randomTable(const Rule& rule, Random& random)
{
    Table table(random.between(rule.minimum, std::min(rule.maximum, rule.minimum + 3)));
    for (const Rule& column : rule.columns) {
        int rising = column.minimum;
        for (TableRow& row : table) {
            row.push_back(column.ascending ? rising : randomNumber(column, random));
            rising += random.between(1, 10);
        }
    }
    return table;
}

Cell randomCell(const Rule& rule, const RuleValues& values, Random& random)
{
    const int x = random.below(rule.grid.widthIn(values));
    return {x, random.below(rule.grid.heightIn(values))};
}

CellGrid randomGrid(const Rule& rule, const RuleValues& values, Random& random)
{
    std::string plain = "#";
    for (const Symbol& symbol : rule.palette)
        plain += symbol.role == Symbol::Role::Plain && random.chance(1, 2) ? symbol.characters : "";
    CellGrid grid(rule.grid.widthIn(values), rule.grid.heightIn(values));
    for (int left = random.below(grid.width() * grid.height() / 2 + 1); left > 0; --left)
        grid.set(randomCell(rule, values, random), random.pick(plain));
    for (const Symbol& symbol : rule.palette) {
        // Each link is a pair, or a way in and an exit. One may land on another, and be refused.
        for (int link = symbol.role == Symbol::Role::Plain ? 0 : random.below(4); link > 0; --link) {
            const int letter = link + (symbol.role == Symbol::Role::Portal ? 0 : 4);
            grid.set(randomCell(rule, values, random), static_cast<char>('A' + letter));
            grid.set(randomCell(rule, values, random), symbol.characters[letter]);
        }
    }
    return grid;
}

Match playWith(const MatchPlan& plan, Ticks ticks, Replay* replay)
{
    Match match(plan.setup);
    Bots bots(match, plan.lineup);
    Input input;
    while (match.ticks() < ticks && !match.isOver()) {
        input.clear();
        bots.act(match, input);
        match.step(input);
        if (replay != nullptr)
            replay->record(match);
    }
    return match;
}

} // namespace

Setup setupOf(const GameDefinition& game, const std::vector<std::string>& changes, std::uint64_t seed)
{
    return Setup::of(game, withAssignments(game.rules, game.rules.defaults(), changes), seed);
}

void play(Match& match, Ticks ticks, std::string_view inputs)
{
    const Script script = readInputs(inputs, match.definition(), match.format().seats);
    for (Ticks tick = 0; tick < ticks && !match.isOver(); ++tick) {
        Input input;
        appendEventsAt(tick, script, input);
        match.step(input);
    }
}

Match playedBy(const Setup& setup, const Lineup& lineup, Ticks ticks)
{
    return playWith({setup, lineup}, ticks, nullptr);
}

Replay recordedGame(const MatchPlan& plan, Ticks ticks)
{
    Replay replay{.plan = plan};
    const Match match = playWith(plan, ticks, &replay);
    return replay.sealed(match);
}

std::string drawing(const std::string& key, const std::vector<std::string>& rows)
{
    return key + "=[\"" + joined(rows, R"(", ")") + "\"]";
}

std::string warningsOf(const Setup& setup)
{
    return refusalOf([&] { refuseIfAny(warningsAbout(setup.game->rules, setup.rules)); });
}

Input randomInput(const Match& match, Random& random)
{
    Input input;
    while (match.format().seats > 0 && random.chance(1, 4)) {
        const int seat = random.below(match.format().seats);
        const int button = random.below(static_cast<int>(match.definition().buttons.size()));
        input.push_back({seat, button, random.chance(1, 2)});
    }
    return input;
}

RuleValue randomValue(const Rule& rule, const RuleValues& values, Random& random)
{
    switch (rule.kind) {
    case RuleKind::Number:
        return randomNumber(rule, random);
    case RuleKind::Toggle:
        return random.chance(1, 2);
    case RuleKind::Choice:
        return random.pick(rule.choices).key;
    case RuleKind::Text: {
        std::string text(randomNumber(rule, random), ' ');
        std::ranges::generate(text, [&] { return random.pick(rule.alphabet); });
        return text;
    }
    case RuleKind::Table:
        return randomTable(rule, random);
    case RuleKind::Grid:
        return randomGrid(rule, values, random);
    case RuleKind::Numbers: { // One for each seat, or else none.
        NumberList numbers(random.chance(1, 2) ? std::get<int>(values.at("players")) : 0);
        std::ranges::generate(numbers, [&] { return randomNumber(rule, random); });
        return numbers;
    }
    case RuleKind::Starts:
        break;
    default: // Records depend on each other, so withRandomLogic() makes them together.
        return rule.defaultValue;
    }
    Starts starts(randomNumber(rule, random));
    for (StartCell& start : starts) {
        start.cell = randomCell(rule, values, random);
        if (random.chance(1, 2))
            start.heading = static_cast<Direction>(random.below(4));
    }
    return starts;
}

RuleValues randomValues(const Schema& schema, Random& random)
{
    // One rule at a time, keeping each change that leaves the whole valid.
    RuleValues values = schema.defaults();
    for (const Rule& rule : schema.rules) {
        RuleValues changed = values;
        changed[rule.key] = randomValue(rule, values, random);
        if (random.chance(3, 4) && validate(schema, changed).empty())
            values = std::move(changed);
    }
    return schema.find("logic") != nullptr && random.chance(1, 2) ? withRandomLogic(schema, values, random)
                                                                  : values;
}

std::string refusalOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
    return {};
}

} // namespace quarters::test
