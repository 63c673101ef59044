#include "gamecore/games/asteroids/Rules.h"

#include "gamecore/games/asteroids/LevelBoard.h"
#include "gamecore/games/asteroids/Vocabulary.h"
#include "gamecore/games/asteroids/WaveMaker.h"
#include "gamecore/logic/Declarations.h"
#include "gamecore/logic/Warnings.h"

namespace quarters::asteroids {

namespace {

Text pixelsPerSecond()
{
    return phrase("Asteroids", "px/s");
}

bool hasRocks(int /*row*/, const TableRow& wave)
{
    return wave.front() > 0;
}

void describeGame(RuleList<Rules>& list)
{
    list.group(phrase("Asteroids", "Game"));
    list.add(&Rules::waves,
             {.key = "waves",
              .label = phrase("Asteroids", "Waves"),
              .help = phrase("Asteroids", "One row a wave. The last row repeats."),
              .minimum = 1,
              .maximum = 100,
              .isEssential = true},
             {{&Wave::rocks,
               {.key = "rocks",
                .label = phrase("Asteroids", "Rocks"),
                .help = phrase("Asteroids", "How many rocks arrive. With 0, only saucers come."),
                .minimum = 0,
                .maximum = 3000}},
              {&Wave::speed,
               {.key = "speed",
                .label = phrase("Asteroids", "Speed"),
                .help = phrase("Asteroids", "How fast the rocks fly when they arrive."),
                .unit = pixelsPerSecond(),
                .minimum = 0,
                .maximum = 1000}},
              {&Wave::size,
               {.key = "size",
                .label = phrase("Asteroids", "Size"),
                .help = phrase("Asteroids", "1 is small, 2 medium and 3 large."),
                .minimum = 1,
                .maximum = 3,
                .appliesIn = hasRocks}},
              {&Wave::saucerEvery, flyers::saucerColumn()}});
    list.add(&Rules::lives, flyers::livesRule());
    list.add(&Rules::players, flyers::playersRule());
    list.add(&Rules::together, flyers::togetherRule());
    list.add(&Rules::startWave, flyers::startWaveRule());
    list.add(&Rules::freeShipScore,
             {.key = "freeShipScore",
              .label = phrase("Asteroids", "Free ship every"),
              .help = phrase("Asteroids", "The points that earn another ship. With 0, none do."),
              .minimum = 0,
              .maximum = 1'000'000,
              .minimumMeans = phrase("Flyers", "Never")});
    list.add(&Rules::nextShipSeconds,
             {.key = "nextShipSeconds",
              .label = phrase("Asteroids", "Next ship within"),
              .help = phrase("Asteroids",
                             "The longest wait after a ship is lost. The next one comes shielded "
                             "if need be. With 0, it waits longer for a safe moment."),
              .unit = phrase("Flyers", "s"),
              .minimum = 0,
              .maximum = 10,
              .minimumMeans = phrase("Asteroids", "No limit")});
}

void describeField(RuleList<Rules>& list)
{
    const Text pixels = phrase("Asteroids", "px");
    list.group(phrase("Asteroids", "Field"));
    list.add(&Rules::width,
             {.key = "width",
              .label = phrase("Asteroids", "Width"),
              .help = phrase("Asteroids", "The width of the field. A large rock is 96 across."),
              .unit = pixels,
              .minimum = 480,
              .maximum = 4096,
              .isEssential = true});
    list.add(&Rules::height,
             {.key = "height",
              .label = phrase("Asteroids", "Height"),
              .help = phrase("Asteroids", "The height of the field."),
              .unit = pixels,
              .minimum = 480,
              .maximum = 4096,
              .isEssential = true});
    list.add(
        &Rules::rockSpeed,
        {.key = "rockSpeed",
         .label = phrase("Asteroids", "Rock speed"),
         .help = phrase("Asteroids",
                        "How fast all rocks fly, against the speed of their wave. With 0, they stand still."),
         .unit = Text::literal("%"),
         .minimum = 0,
         .maximum = 300,
         .settable = Settable::ForEveryone});
    list.add(&Rules::splitSpeedUp,
             {.key = "splitSpeedUp",
              .label = phrase("Asteroids", "Speed-up per split"),
              .help = phrase("Asteroids", "How much faster the halves of a rock fly, on average."),
              .unit = Text::literal("%"),
              .minimum = 0,
              .maximum = 50,
              .settable = Settable::ForEveryone});
    list.add(&Rules::smallSaucerScore,
             {.key = "smallSaucerScore",
              .label = phrase("Asteroids", "Small saucers from"),
              .help = phrase("Asteroids", "From this score on, saucers are small and take aim."),
              .minimum = 0,
              .maximum = 1'000'000});
    list.add(&Rules::rammingScores,
             {.key = "rammingScores",
              .label = phrase("Asteroids", "Ramming scores"),
              .help = phrase("Asteroids", "What the ship crashes into scores as if it had been shot."),
              .settable = Settable::ForPlayer});
}

void describeShip(RuleList<Rules>& list)
{
    list.group(phrase("Asteroids", "Ship"));
    list.add(&Rules::turnRate,
             {.key = "turnRate",
              .label = phrase("Asteroids", "Turn rate"),
              .help = phrase("Asteroids", "How fast the ship turns."),
              .unit = Text::literal("°/s"),
              .minimum = 30,
              .maximum = 720,
              .settable = Settable::ForPlayer});
    list.add(&Rules::thrust,
             {.key = "thrust",
              .label = phrase("Asteroids", "Thrust"),
              .help = phrase("Asteroids", "How much speed a second of thrust adds."),
              .unit = pixelsPerSecond(),
              .minimum = 0,
              .maximum = 2000,
              .settable = Settable::ForPlayer});
    list.add(&Rules::drag,
             {.key = "drag",
              .label = phrase("Asteroids", "Drag"),
              .help = phrase("Asteroids", "How quickly the ship loses speed. With 0, it coasts for ever."),
              .unit = Text::literal("%/s"),
              .minimum = 0,
              .maximum = 500,
              .settable = Settable::ForPlayer});
    list.add(&Rules::topSpeed,
             {.key = "topSpeed",
              .label = phrase("Asteroids", "Top speed"),
              .help = phrase("Asteroids", "The ship goes no faster than this."),
              .unit = pixelsPerSecond(),
              .minimum = 50,
              .maximum = 2000,
              .settable = Settable::ForPlayer});
    list.add(&Rules::shielded, flyers::shieldedRule());
    list.add(
        &Rules::starts,
        flyers::playerStartsRule(phrase("Asteroids",
                                        "The cell in which each new ship appears, and which way it faces. "
                                        "Left out, it appears in the centre and faces up."),
                                 levelBoard().shape));
}

void describeMissiles(RuleList<Rules>& list)
{
    list.group(phrase("Asteroids", "Missiles"));
    list.add(&Rules::missileCount,
             {.key = "missileCount",
              .label = phrase("Asteroids", "Missiles aloft"),
              .help = phrase("Asteroids", "How many of the ship's missiles can fly at once."),
              .minimum = 1,
              .maximum = 32,
              .settable = Settable::ForPlayer});
    list.add(&Rules::missileSpeed,
             {.key = "missileSpeed",
              .label = phrase("Asteroids", "Missile speed"),
              .help = phrase("Asteroids", "The ship's own speed is added to this."),
              .unit = pixelsPerSecond(),
              .minimum = 100,
              .maximum = 3000,
              .settable = Settable::ForPlayer});
    list.add(&Rules::missileLifeMs,
             {.key = "missileLifeMs",
              .label = phrase("Asteroids", "Missile life"),
              .help = phrase("Asteroids", "How long a missile flies if it hits nothing."),
              .unit = phrase("Asteroids", "ms"),
              .minimum = 100,
              .maximum = 5000,
              .settable = Settable::ForPlayer});
    list.add(&Rules::shotsPerPress, flyers::shotsPerPressRule());
}

void describeHyperspace(RuleList<Rules>& list)
{
    list.group(phrase("Asteroids", "Hyperspace"));
    list.add(&Rules::hyperspace,
             {.key = "hyperspace",
              .label = phrase("Asteroids", "Hyperspace"),
              .help = phrase("Asteroids", "The ship can jump to a random place."),
              .settable = Settable::ForPlayer});
    list.add(&Rules::hyperspaceRechargeMs,
             {.key = "hyperspaceRechargeMs",
              .label = phrase("Asteroids", "Recharge time"),
              .help = phrase("Asteroids", "The wait between two jumps."),
              .unit = phrase("Asteroids", "ms"),
              .minimum = 0,
              .maximum = 60'000,
              .settable = Settable::ForPlayer});
    list.add(&Rules::hyperspaceRisk,
             {.key = "hyperspaceRisk",
              .label = phrase("Asteroids", "Risk"),
              .help = phrase("Asteroids",
                             "The chance that a jump destroys the ship. Each rock lowers it, "
                             "to nothing at 18 rocks."),
              .unit = Text::literal("%"),
              .minimum = 0,
              .maximum = 100,
              .settable = Settable::ForPlayer});
    list.add(&Rules::hyperspaceStartsCharged,
             {.key = "hyperspaceStartsCharged",
              .label = phrase("Asteroids", "Starts charged"),
              .help = phrase("Asteroids", "A new ship can jump at once.")});
}

/// A level with logic may place rocks, pull the ship or set a rule, so most cases do not hold for it.
void describeUnused(RuleList<Rules>& list)
{
    list.unusedIf(
        {"lives", "freeShipScore", "nextShipSeconds", "rammingScores", "turnRate", "thrust", "drag",
         "topSpeed", "missileCount", "missileSpeed", "missileLifeMs", "hyperspace", "hyperspaceRechargeMs",
         "hyperspaceRisk", "hyperspaceStartsCharged", "shielded", "shotsPerPress"},
        [](const Rules& rules) { return rules.players == 0; },
        phrase("Flyers", "No effect on the attract screen."));
    list.unusedIf(
        {"rockSpeed"},
        [](const Rules& rules) {
            return !rules.program && std::ranges::none_of(rules.waves, [](const Wave& wave) {
                return wave.rocks > 0 && wave.speed > 0;
            });
        },
        phrase("Asteroids", "No effect: no wave has moving rocks."));
    list.unusedIf(
        {"splitSpeedUp"},
        [](const Rules& rules) {
            return !rules.program && std::ranges::none_of(rules.waves, [](const Wave& wave) {
                return wave.rocks > 0 && wave.size > 1 && wave.speed > 0;
            });
        },
        phrase("Asteroids", "No effect: no wave has moving rocks that split."));
    list.unusedIf(
        {"smallSaucerScore"},
        [](const Rules& rules) {
            return !rules.program && std::ranges::none_of(rules.waves, &Wave::saucerEvery);
        },
        phrase("Asteroids", "No effect: no wave has saucers."));
    list.unusedIf(
        {"drag", "topSpeed"}, [](const Rules& rules) { return !rules.program && rules.thrust == 0; },
        phrase("Asteroids", "No effect without thrust."));
    list.unusedIf(
        {"hyperspaceRechargeMs", "hyperspaceRisk", "hyperspaceStartsCharged"},
        [](const Rules& rules) { return !rules.program && !rules.hyperspace; },
        phrase("Asteroids", "No effect without hyperspace."));
    list.unusedIf(
        {"hyperspaceStartsCharged"},
        [](const Rules& rules) { return !rules.program && rules.hyperspaceRechargeMs == 0; },
        phrase("Asteroids", "No effect without a recharge time."));
}

} // namespace

void Rules::describe(RuleList<Rules>& list)
{
    describeGame(list);
    describeField(list);
    describeShip(list);
    describeMissiles(list);
    describeHyperspace(list);
    flyers::WaveGoal::describe(list);
    describeUnused(list);
    logic::describe(list, vocabulary());
}

void Rules::complete(const RuleValues& values)
{
    program = flyers::withWaveLayers(
        logic::compile(values, RuleList<Rules>::described().rules(), vocabulary(), spaceOf(field()).board()),
        waves);
}

bool Rules::hasWaves() const
{
    return goalWaves > 0 || std::ranges::any_of(waves, &Wave::rocks) || flyers::namesLayers(waves);
}

Problems Rules::check() const
{
    const Problems crowded = flyers::checkPlayers(players, together);
    return crowded.empty() ? flyers::problemsOfLogic(program.get(), waves) : crowded;
}

Problems Rules::warnings() const
{
    if (program) { // Layers and sentences can change how long a wave takes.
        const flyers::WaveGoal goal = flyers::WaveGoal::of(*this);
        return logic::withWarningsAbout(*program,
                                        {.timeLimitSeconds = sides() == 1 ? goal.timeLimitSeconds : 0},
                                        goal.warnings(sides(), 0));
    }
    // At a hit in every tick, which is more than any hand can play.
    Ticks leastNeeded = 0;
    for (int number = startWave; number < startWave + goalWaves; ++number) {
        const int hits = wave(number).rocks * ((1 << wave(number).size) - 1);
        const int pause = number + 1 < startWave + goalWaves ? WaveMaker::pauseTicks : 0;
        leastNeeded += hits > 0 ? hits + pause : WaveMaker::rocklessWaveTicks;
    }
    return flyers::WaveGoal::of(*this).warnings(sides(), leastNeeded);
}

} // namespace quarters::asteroids
