// How fast the solver is on puzzles, and how soon it wins our own levels without their proofs.
//
//     SolverBenchmark [puzzles|levels] [COLLECTION]
//
// COLLECTION is Microban.sok, which is not ours to ship. It can also be named in QUARTERS_MICROBAN.
#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "app/store/packs/PackStore.h"
#include "editor/shared/work/SideBySide.h"
#include "gamecore/Catalog.h"
#include "gamecore/levels/LevelImport.h"
#include "gamecore/match/Playback.h"
#include "gamecore/solver/Solver.h"
#include "tests/support/SourceTree.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>

using namespace quarters;
using namespace std::chrono_literals;

namespace {

struct Timed {
    solver::Answer answer;
    double seconds = 0;
};

/// Every win is played again, outside the time.
Timed timeSolving(const MatchPlan& plan, solver::Settings settings, std::chrono::seconds limit)
{
    settings.shouldStop = [deadline = QDeadlineTimer(limit), isDone = settings.shouldStop] {
        return deadline.hasExpired() || isDone();
    };
    QElapsedTimer clock;
    clock.start();
    Timed timed{solver::solve(plan, settings)};
    timed.seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    if (timed.answer.win) {
        Playback playback(timed.answer.win->replay);
        playback.runToEnd();
        if (playback.match().status().outcome != Outcome::Won)
            throw std::runtime_error("The solver's replay does not win.");
    }
    return timed;
}

MatchPlan planOfPage(const ImportedLevels& collection, std::size_t page)
{
    return {Setup::of(*collection.game, collection.rulesOf(page), 1)};
}

/// One thread and two take turns, so that whatever else the machine does falls on both alike.
void measureSpeed(const MatchPlan& plan)
{
    constexpr std::size_t runs = 5;
    std::array<std::vector<double>, 2> rates;
    std::int64_t positions = 0;
    for (std::size_t run = 0; run < runs; ++run) {
        for (const int threads : {1, 2}) {
            const Timed timed = timeSolving(plan, {.threads = {threads, sideBySide(threads)}}, 30s);
            positions = timed.answer.positions;
            rates[threads - 1].push_back(static_cast<double>(positions) / timed.seconds);
        }
    }
    std::ranges::for_each(rates, std::ranges::sort);
    std::printf("Level 5 has %lld positions. Medians of %zu runs:\n", qint64{positions}, runs);
    std::printf("  one thread:  %.0f distinct positions a second\n", rates[0][runs / 2]);
    std::printf("  two threads: %.2f times that\n", rates[1][runs / 2] / rates[0][runs / 2]);
}

/// A level is given up once it has shown a million positions, since the target is about the others.
void measureCollection(const ImportedLevels& collection)
{
    constexpr std::int64_t million = 1'000'000;
    int shortest = 0;
    int large = 0;
    std::pair<double, std::size_t> slowest;
    for (std::size_t page = 0; page < collection.pages.count; ++page) {
        std::int64_t positions = 0;
        const auto [answer, seconds]
            = timeSolving(planOfPage(collection, page),
                          {.shouldStop = [&] { return positions > million; },
                           .onProgress = [&](const solver::Answer& soFar) { positions = soFar.positions; }},
                          10s);
        if (answer.win && answer.win->isShortest) {
            ++shortest;
            slowest = std::max(slowest, {seconds, page + 1});
        } else if (positions > million) {
            ++large;
        } else {
            std::printf("  level %zu is not solved, after %lld positions\n", page + 1, qint64{positions});
        }
    }
    std::printf(
        "%d of %zu levels are solved in the fewest moves within 10 s each. The slowest is level %zu, at "
        "%.1f s.\n%d were given up at a million positions.\n",
        shortest, collection.pages.count, slowest.second, slowest.first, large);
}

/// Of each proof, only the level, the seed and the opponents are kept.
std::vector<MatchPlan> ourLevels()
{
    constexpr std::size_t levelsOfACampaign = 12;
    std::vector<MatchPlan> plans;
    const auto add = [&plans](const std::string& proof, const std::string& name) {
        plans.push_back(readReplay(proof, catalog()).plan);
        plans.back().presetName = name;
    };
    for (const auto& file : test::filesBelow(test::sourcePath("tests/examples")))
        add(test::contentsOf(file), file.stem().string());
    const PackStore store(catalog());
    for (const PackListing& listing : store.builtIn(PackEntry::Kind::FirstCampaign)) {
        const SharedPack campaign = store.read(listing);
        for (const PackLevel& level : std::span(campaign->pack.levels).first(levelsOfACampaign))
            add(level.proof, level.preset.name);
    }
    return plans;
}

void measureOurLevels()
{
    const std::vector<MatchPlan> plans = ourLevels();
    int won = 0;
    int wonAtOnce = 0;
    for (const MatchPlan& plan : plans) {
        const auto [answer, seconds] = timeSolving(plan, {.stopsAtFirstWin = true}, 30s);
        won += answer.win ? 1 : 0;
        wonAtOnce += answer.win && seconds <= 2 ? 1 : 0;
        std::printf("  %-10s %-24s %-10s %5.1f s\n", plan.setup.game->id.c_str(), plan.presetName.c_str(),
                    std::string(solver::verdictKey(answer.verdict())).c_str(), seconds);
    }
    std::printf("%d of %zu example and campaign levels are won within 30 s each, and %d within 2 s.\n", won,
                plans.size(), wonAtOnce);
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    QStringList words = QCoreApplication::arguments().mid(1);
    const bool onlyPuzzles = words.removeOne(u"puzzles");
    const bool onlyLevels = words.removeOne(u"levels");
    const QString path = words.value(0, qEnvironmentVariable("QUARTERS_MICROBAN"));
    if (!onlyLevels && path.isEmpty()) {
        std::puts("The puzzles are left out: name Microban.sok in QUARTERS_MICROBAN.");
    } else if (!onlyLevels) {
        const std::optional<ImportedLevels> collection
            = importForeign(readFile(path, maxPresetBytes), catalog());
        if (!collection)
            throw std::runtime_error("That file is no collection of levels.");
        measureSpeed(planOfPage(*collection, 4));
        measureCollection(*collection);
    }
    if (!onlyPuzzles)
        measureOurLevels();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
