#include "gamecore/games/snake/PuzzleProgress.h"

#include "gamecore/games/snake/Vocabulary.h"

#include <algorithm>

namespace quarters::snake {

namespace {

using logic::progressStep;

/// From that cell to the nearest thing that passes the test; 0 if there is none.
int stepsToNearestThing(const GridThings& things, Cell cell, auto passes)
{
    std::optional<int> nearest;
    for (const GridThing& thing : things.all()) {
        if (const int steps = things.arena().stepsBetween(cell, thing.cell);
            (!nearest || steps < *nearest) && passes(thing))
            nearest = steps;
    }
    return nearest.value_or(0);
}

/// Counts the things that are covered, and how far each of the others is from a cover.
std::int64_t progressInCovering(const GridThings& things, const logic::Condition& condition, int builtInKinds)
{
    if (condition.word != logic::Condition::Word::Covered
        || std::min(condition.subject, condition.cover) < builtInKinds)
        return 0;
    constexpr std::int64_t costOfAStep = progressStep / 8;
    int searchesLeft = 32; // Each looks at every thing, and a level may have thousands.
    std::int64_t sum = 0;
    for (const GridThing& thing : things.all()) {
        if (thing.kind != condition.subject || things.has(condition.cover, thing.cell))
            continue;
        sum -= progressStep;
        if (searchesLeft > 0) {
            --searchesLeft;
            sum -= costOfAStep * stepsToNearestThing(things, thing.cell, [&](const GridThing& other) {
                       return other.kind == condition.cover;
                   });
        }
    }
    return sum;
}

std::int64_t progressWithThings(const Snake& game)
{
    const GridThings& things = game.logic().things;
    const logic::Program& program = game.logic().interpreter.program();
    std::int64_t sum = game.logic().interpreter.progress(
        [&game](int builtIn) { return game.counter(0, builtIn); },
        [&](int kind) { return kind == fruitKind ? std::ssize(game.fruit()) : things.count(kind); });
    for (const logic::Sentence& sentence : program.sentences) {
        sum += progressInCovering(things, sentence.trigger.condition, program.builtInKinds());
        for (const logic::Condition& condition : sentence.conditions)
            sum += progressInCovering(things, condition, program.builtInKinds());
    }
    for (int kind = program.builtInKinds(); kind < std::ssize(program.kinds); ++kind) {
        if (program.kinds[kind].isWanted && program.kinds[kind].touch == logic::Touch::Collect)
            sum -= progressStep * things.count(kind);
    }
    return sum - stepsToNearestThing(things, game.racer(0).trail.head(), [&](const GridThing& thing) {
               return things.kindOf(thing).isWanted;
           });
}

} // namespace

std::int64_t progressOf(const Snake& game)
{
    const Racer& racer = game.racer(0);
    const auto stepsTo
        = [&](Cell cell) { return racer.trail.arena().stepsBetween(racer.trail.head(), cell); };
    std::int64_t sum = progressStep * racer.tally.fruitEaten;
    if (!game.fruit().empty())
        sum -= stepsTo(std::ranges::min(game.fruit(), {}, stepsTo));
    return game.logic().isActive() ? sum + progressWithThings(game) : sum;
}

} // namespace quarters::snake
