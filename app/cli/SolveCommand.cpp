#include "app/cli/Commands.h"
#include "app/cli/Recording.h"
#include "app/cli/RulesOptions.h"
#include "app/formats/Json.h"
#include "app/formats/ReplayFormat.h"
#include "app/formats/ResultLine.h"
#include "app/store/files/Files.h"
#include "app/store/presets/PresetReader.h"
#include "editor/shared/work/SideBySide.h"
#include "gamecore/match/Playback.h"
#include "gamecore/solver/Solver.h"

#include <QDeadlineTimer>

#include <atomic>
#include <csignal>

namespace quarters::cli {

namespace {

/// Gives a flag that the first Ctrl+C sets. A second one ends the program as usual.
const std::atomic<bool>& watchForInterrupt()
{
    static std::atomic<bool> isInterrupted = false;
    std::signal(SIGINT, [](int number) {
        isInterrupted = true;
        std::signal(number, SIG_DFL);
    });
    return isInterrupted;
}

solver::Settings solverSettingsFrom(const Invocation& invocation)
{
    constexpr std::uint64_t usualSeconds = 30;
    constexpr std::uint64_t mostSeconds = 1'000'000;
    constexpr std::uint64_t mostThreads = 256;
    const std::chrono::seconds seconds(invocation.number("seconds", 1, mostSeconds).value_or(usualSeconds));
    const auto threads
        = static_cast<int>(invocation.number("threads", 1, mostThreads).value_or(allCoresButOne()));
    return {.seed = invocation.number("seed", 0, UINT64_MAX).value_or(1),
            .threads = {threads, sideBySide(threads)},
            .shouldStop = [deadline = QDeadlineTimer(seconds), isInterrupted = &watchForInterrupt()] {
                return *isInterrupted || deadline.hasExpired();
            }};
}

Json lineOfAnswer(const solver::Answer& answer)
{
    Json line{{"verdict", solver::verdictKey(answer.verdict())}, {"positions", answer.positions}};
    if (answer.win) {
        Playback playback(answer.win->replay);
        playback.runToEnd();
        line["isShortest"] = answer.win->isShortest;
        line["result"] = Json::parse(resultLine(playback.match()));
    }
    return line;
}

Text whyThereIsNoWin(const solver::Answer& answer, const solver::Settings& settings)
{
    if (answer.verdict() == solver::Verdict::Impossible && answer.dependsOnSeed)
        return Text::literal(
            "The level cannot be won with this seed. It uses chance, so another --seed may differ.");
    if (answer.verdict() == solver::Verdict::Impossible)
        return Text::literal("The level cannot be won.");
    if (answer.isOutOfMemory)
        return Text::literal("No win was found within the solver's memory.");
    return Text::literal(settings.shouldStop()
                             ? "No win was found in the time given."
                             : "No win was found, but the solver cannot try everything here.");
}

void runSolve(const Invocation& invocation)
{
    const solver::Settings settings = solverSettingsFrom(invocation);
    const Preset preset = PresetReader(invocation.games()).load(invocation.argument(0)).preset;
    MatchPlan plan
        = planOf(preset, Setup::of(findGame(invocation.games(), preset.game), preset.rules, settings.seed));
    plan.origin = Origin::ChosenSeed;

    const solver::Answer answer = solver::solve(plan, settings);
    printResultBesideRecord(invocation, compactJson(lineOfAnswer(answer)));
    if (!answer.win)
        throw Refusal(whyThereIsNoWin(answer, settings));
    if (invocation.has("record"))
        writeOutput(invocation.value("record"), writeReplay(answer.win->replay));
}

} // namespace

Command solveCommand()
{
    return {"solve",
            {"FILE"},
            "Search a preset or code for a win, and print a JSON line with the verdict.",
            {{"seconds", "N", "Stop after this many seconds. 30 if left out."},
             {"threads", "N", "Search on this many threads. All cores but one if left out."},
             {"seed", "N", "Seed the game's chance and the search. 1 if left out."},
             {"record", "FILE", "Write the replay of the win."}},
            runSolve};
}

} // namespace quarters::cli
