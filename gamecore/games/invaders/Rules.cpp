#include "gamecore/games/invaders/Rules.h"

#include "gamecore/games/invaders/Invader.h"
#include "gamecore/games/invaders/LevelBoard.h"
#include "gamecore/games/invaders/Vocabulary.h"
#include "gamecore/games/invaders/WaveMaker.h"
#include "gamecore/logic/Declarations.h"
#include "gamecore/logic/Warnings.h"

namespace quarters::invaders {

namespace {

void describeGame(RuleList<Rules>& list)
{
    list.group(phrase("Invaders", "Game"));
    list.add(&Rules::waves,
             {.key = "waves",
              .label = phrase("Invaders", "Waves"),
              .help = phrase("Invaders", "One row a wave. After the last, they repeat from the second."),
              .minimum = 1,
              .maximum = 100,
              .isEssential = true},
             {{&Wave::drop,
               {.key = "drop",
                .label = phrase("Invaders", "Drop"),
                .help = phrase("Invaders",
                               "How many steps lower the invaders start. At 11 they would have landed."),
                .unit = phrase("Invaders", "steps"),
                .minimum = 0,
                .maximum = 10}},
              {&Wave::speed,
               {.key = "speed",
                .label = phrase("Invaders", "Speed"),
                .help = phrase("Invaders", "How many pixels an invader moves in one step."),
                .unit = phrase("Invaders", "pixels"),
                .minimum = 0,
                .maximum = 8}},
              {&Wave::fireRate,
               {.key = "fireRate",
                .label = phrase("Invaders", "Fire rate"),
                .help = phrase("Invaders", "How often the invaders fire. With 0, they never do."),
                .unit = Text::literal("%"),
                .minimum = 0,
                .maximum = 500}},
              {&Wave::saucerEvery, flyers::saucerColumn()}});
    list.add(&Rules::rackSpeed,
             {.key = "rackSpeed",
              .label = phrase("Invaders", "Marching speed"),
              .help = phrase(
                  "Invaders",
                  "How fast the invaders march, against the speed of their wave. With 0, they stand still."),
              .unit = Text::literal("%"),
              .minimum = 0,
              .maximum = 300,
              .settable = Settable::ForEveryone});
    list.add(&Rules::lives, flyers::livesRule());
    list.add(&Rules::players, flyers::playersRule());
    list.add(&Rules::together, flyers::togetherRule());
    list.add(&Rules::startWave, flyers::startWaveRule());
    list.add(&Rules::bonusLifeScore,
             {.key = "bonusLifeScore",
              .label = phrase("Invaders", "Bonus life at"),
              .help = phrase("Invaders", "The score that earns the one bonus life. With 0, none does."),
              .minimum = 0,
              .maximum = 100'000,
              .minimumMeans = phrase("Flyers", "Never")});
}

void describeDefence(RuleList<Rules>& list)
{
    list.group(phrase("Invaders", "Defence"));
    list.add(&Rules::shields,
             {.key = "shields",
              .label = phrase("Invaders", "Shields"),
              .help = phrase("Invaders", "How many shields there are to hide under."),
              .minimum = 0,
              .maximum = 7});
    list.add(&Rules::renewShields,
             {.key = "renewShields",
              .label = phrase("Invaders", "Renew shields"),
              .help = phrase("Invaders", "Each wave starts with whole shields."),
              .settable = Settable::ForEveryone});
    list.add(&Rules::cannonSpeed,
             {.key = "cannonSpeed",
              .label = phrase("Invaders", "Cannon speed"),
              .help = phrase("Invaders", "How many pixels the cannon moves in a sixtieth of a second."),
              .minimum = 1,
              .maximum = 4,
              .settable = Settable::ForPlayer});
    list.add(&Rules::shotCount,
             {.key = "shotCount",
              .label = phrase("Invaders", "Shots aloft"),
              .help = phrase("Invaders", "How many of the cannon's shots can fly at once."),
              .minimum = 1,
              .maximum = 8,
              .settable = Settable::ForPlayer});
    list.add(&Rules::shotsPerPress, flyers::shotsPerPressRule());
    list.add(&Rules::shielded, flyers::shieldedRule());
    list.add(&Rules::starts,
             flyers::playerStartsRule(phrase("Invaders",
                                             "Each new cannon appears below this cell. Left out, "
                                             "a single cannon appears on the left."),
                                      levelBoard().shape));
}

void describeUnused(RuleList<Rules>& list)
{
    list.unusedIf(
        {"renewShields"}, [](const Rules& rules) { return !rules.program && rules.shields == 0; },
        phrase("Invaders", "No effect without shields."));
    list.unusedIf(
        {"renewShields"}, [](const Rules& rules) { return rules.players > 0 && rules.goalWaves == 1; },
        phrase("Invaders", "No effect: there is only one wave."));
}

/// Whether the level has a goal of its own, or layers that take the formation's place.
bool playsWithoutFormation(const Rules& rules)
{
    if (!rules.program)
        return false;
    const auto bringsInvaders = [&](const logic::Layer& layer) {
        return std::ranges::any_of(layer.things, [&](const logic::Placement& thing) {
            return flyers::marches(*rules.program, thing.kind);
        });
    };
    return rules.program->canBeWon || rules.timeLimitSeconds > 0 || flyers::namesLayers(rules.waves)
        || std::ranges::any_of(rules.program->layers, bringsInvaders);
}

} // namespace

void Rules::describe(RuleList<Rules>& list)
{
    describeGame(list);
    list.group(phrase("Invaders", "Invaders"));
    list.add(
        &Rules::formation,
        {.key = "formation",
         .label = phrase("Invaders", "Formation"),
         .help = phrase("Invaders",
                        "Where the invaders stand. Unless you choose its kind, a higher one scores more."),
         .grid = {.width = rackColumns, .height = rackRows, .anchor = Anchor::Bottom},
         .palette = Invader::palette(),
         .lookOf = Invader::lookOf});
    describeDefence(list);
    flyers::WaveGoal::describe(list);
    describeUnused(list);
    logic::describe(list, vocabulary());
}

void Rules::complete(const RuleValues& values)
{
    program = flyers::withWaveLayers(
        logic::compile(values, RuleList<Rules>::described().rules(), vocabulary(), screenSpace.board()),
        waves);
}

bool Rules::hasWaves() const
{
    return formation.symbols().find_first_not_of(CellGrid::empty) != std::string_view::npos
        || flyers::namesLayers(waves);
}

Problems Rules::warnings() const
{
    if (program) { // Layers and sentences can change how long a wave takes.
        const flyers::WaveGoal goal = flyers::WaveGoal::of(*this);
        return logic::withWarningsAbout(*program,
                                        {.timeLimitSeconds = sides() == 1 ? goal.timeLimitSeconds : 0},
                                        goal.warnings(sides(), 0));
    }
    // A hit holds its shot back while the victim bursts.
    const Ticks oneWave = (std::ssize(formation.filledCells()) - 1) * (shotCount == 1 ? Rack::pauseTicks : 1);
    const Ticks leastNeeded = goalWaves * (oneWave + WaveMaker::pauseTicks) - WaveMaker::pauseTicks;
    return flyers::WaveGoal::of(*this).warnings(sides(), leastNeeded);
}

Problems Rules::check() const
{
    if (Problems crowded = flyers::checkPlayers(players, together); !crowded.empty())
        return crowded;
    if (Problems problems = flyers::problemsOfLogic(program.get(), waves); !problems.empty())
        return problems;
    if (formation.filledCells().empty() && !playsWithoutFormation(*this))
        return {{"formation",
                 phrase("Invaders",
                        "The formation is empty. It needs at least one invader, unless the level has a goal "
                        "of its own.")}};
    return {};
}

} // namespace quarters::invaders
