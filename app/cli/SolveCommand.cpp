#include "app/cli/Commands.h"
#include "app/cli/PrintPreset.h"
#include "app/cli/Recording.h"
#include "app/cli/RulesOptions.h"
#include "app/formats/Json.h"
#include "app/formats/ReplayFormat.h"
#include "app/formats/ResultLine.h"
#include "app/store/files/Files.h"
#include "app/store/presets/PresetReader.h"
#include "editor/shared/work/SideBySide.h"
#include "gamecore/match/Playback.h"
#include "gamecore/solver/Findings.h"
#include "gamecore/solver/Solver.h"

#include <QDeadlineTimer>
#include <QDir>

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

std::chrono::milliseconds timeToSolve(const Invocation& invocation)
{
    constexpr std::uint64_t usualSeconds = 30;
    constexpr std::uint64_t mostSeconds = 1'000'000;
    return std::chrono::seconds(invocation.number("seconds", 1, mostSeconds).value_or(usualSeconds));
}

solver::Settings solverSettingsFrom(const Invocation& invocation)
{
    constexpr std::uint64_t mostThreads = 256;
    const auto threads
        = static_cast<int>(invocation.number("threads", 1, mostThreads).value_or(allCoresButOne()));
    return {.seed = invocation.number("seed", 0, UINT64_MAX).value_or(1),
            .threads = {threads, sideBySide(threads)},
            .shouldStop
            = [deadline = QDeadlineTimer(timeToSolve(invocation)), isInterrupted = &watchForInterrupt()] {
                  return *isInterrupted || deadline.hasExpired();
              }};
}

Json resultAtEndOf(const Replay& replay)
{
    Playback playback(replay);
    playback.runToEnd();
    return Json::parse(resultLine(playback.match()));
}

Json lineOfAnswer(const solver::Answer& answer)
{
    Json line{{"verdict", solver::verdictKey(answer.verdict())}, {"positions", answer.positions}};
    if (answer.win) {
        line["isShortest"] = answer.win->isShortest;
        line["result"] = resultAtEndOf(answer.win->replay);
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

/// They may take half of the time, so that the search for the best win gets its share.
std::vector<solver::Finding> shortcutsAskedFor(const Invocation& invocation, const MatchPlan& plan,
                                               const solver::Settings& settings)
{
    if (!invocation.has("shortcuts") && !invocation.has("record-shortcuts"))
        return {};
    if (invocation.has("record-shortcuts"))
        ensureFolder(invocation.value("record-shortcuts"));
    const QDeadlineTimer halfTime(timeToSolve(invocation) / 2);
    solver::Settings shorter = settings;
    shorter.shouldStop = [&] { return halfTime.hasExpired() || settings.shouldStop(); };
    return solver::findShortcuts(plan, shorter);
}

void reportShortcuts(const Invocation& invocation, const std::vector<solver::Finding>& findings)
{
    for (int number = 1; const solver::Finding& finding : findings) {
        Json line{{"shortcut", solver::wayKey(finding.way)}, {"text", finding.text.english()}};
        if (finding.sentence)
            line["sentence"] = *finding.sentence + 1;
        if (invocation.has("record-shortcuts")) {
            const QString file = QDir(invocation.value("record-shortcuts"))
                                     .filePath(QStringLiteral("shortcut-%1.qreplay").arg(number));
            writeOutput(file, writeReplay(finding.replay));
            line["replay"] = file.toStdString();
        }
        line["result"] = resultAtEndOf(finding.replay);
        printResultBesideRecord(invocation, compactJson(line));
        ++number;
    }
}

void runSolve(const Invocation& invocation)
{
    const solver::Settings settings = solverSettingsFrom(invocation);
    const PresetEntry entry = PresetReader(invocation.games()).load(invocation.argument(0));
    printNotes(entry.notes);
    const Preset& preset = entry.preset;
    MatchPlan plan
        = planOf(preset, Setup::of(findGame(invocation.games(), preset.game), preset.rules, settings.seed));
    plan.origin = Origin::ChosenSeed;

    const std::vector<solver::Finding> shortcuts = shortcutsAskedFor(invocation, plan, settings);
    const solver::Answer answer = solver::solve(plan, settings);
    printResultBesideRecord(invocation, compactJson(lineOfAnswer(answer)));
    reportShortcuts(invocation, shortcuts);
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
             {"record", "FILE", "Write the replay of the win."},
             {"shortcuts", {}, "Also look for cheap ways to win, and print a further line for each."},
             {"record-shortcuts", "FOLDER", "The same, and write their replays into this folder."}},
            runSolve};
}

} // namespace quarters::cli
