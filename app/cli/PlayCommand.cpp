#include "app/cli/Commands.h"
#include "app/cli/OutsideSeats.h"
#include "app/cli/Recording.h"
#include "app/cli/RulesOptions.h"
#include "app/formats/InputsFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/formats/ReplaySizeGuard.h"
#include "app/formats/ResultLine.h"
#include "app/store/files/Files.h"
#include "gamecore/match/Session.h"

namespace quarters::cli {

namespace {

Script scriptFrom(const Invocation& invocation, const MatchPlan& plan)
{
    if (!invocation.has("inputs"))
        return {};
    Script script = readInputs(readFile(invocation.value("inputs"), maxInputsBytes), *plan.setup.game,
                               plan.setup.format().seats);
    for (const TimedEvent& timed : script) {
        if (!plan.lineup[timed.event.seat].empty())
            throw UsageError(QStringLiteral("Seat %1 has both a --player and events in --inputs.")
                                 .arg(timed.event.seat + 1));
    }
    return script;
}

/// A game that is recorded has a size guard, and stops before its replay grows too large.
void playOut(Session& session, OutsidePlayers outside, const Script& script, std::optional<Ticks> limit,
             std::optional<ReplaySizeGuard> sizeGuard)
{
    const Match& match = session.match();
    Input input;
    Ticks lastPress = script.empty() ? 0 : script.back().tick;
    while (!match.isOver() && match.ticks() != limit) {
        // Some games never end when left alone, such as a snake that wraps round an empty row.
        if (!limit && match.ticks() - lastPress >= ticksPerHour) {
            printNote(
                "Stopped after an hour of game time in which nothing was pressed. --ticks plays longer.");
            break;
        }
        input.clear();
        appendEventsAt(match.ticks(), script, input);
        if (!outside.isEmpty()) {
            if (const std::optional<Text> failure = askOutsidePlayers(outside, match, input))
                throw Refusal(*failure);
        }
        if (sizeGuard) {
            if (const Text most = sizeGuard->limitAhead(match, input); !most.isEmpty()) {
                printNote("Stopped at tick " + std::to_string(match.ticks()) + ": a replay holds at most "
                          + most.english() + ". Without --record it plays longer.");
                break;
            }
        }
        session.step(input);
        if (sizeGuard)
            sizeGuard->note(match);
        if (!match.lastInput().empty())
            lastPress = std::max(lastPress, match.ticks());
    }
}

void runPlay(const Invocation& invocation)
{
    const GameDefinition& game = invocation.game(0);
    const std::optional<Ticks> limit = invocation.number("ticks");
    const std::uint64_t games = invocation.number("games", 1).value_or(1);
    const bool records = invocation.has("record");
    if (records && games > 1)
        throw UsageError(QStringLiteral("--record holds one game, so it cannot go with --games."));

    MatchPlan plan = planFrom(invocation, game);
    seatPlayers(invocation.values("player"), plan);
    const Script script = scriptFrom(invocation, plan);
    for (std::uint64_t played = 0; played < games; ++played, ++plan.setup.seed) {
        Session session(plan, records ? Session::Record::Kept : Session::Record::None);
        playOut(session,
                startOutsidePlayers(invocation, plan.setup,
                                    std::array<std::optional<int>, maxSeats>{0, 1, 2, 3, 4, 5, 6, 7}),
                script, limit, records ? std::optional(ReplaySizeGuard(plan)) : std::nullopt);
        printResultBesideRecord(invocation, resultLine(session.match()));
        if (records)
            writeOutput(invocation.value("record"), writeReplay(session.replay()));
    }
}

} // namespace

Command playCommand()
{
    const QList<Option> own{
        {"player", "KIND",
         "Put a computer player in the next seat, or with exec:COMMAND a program of your own. "
         "With person, the seat follows --inputs. May be repeated."},
        {"inputs", "FILE", "Press buttons for the other seats: TICK SEAT BUTTON [press|release]."},
        {"ticks", "N", "Stop after this many ticks of 1/60 s."},
        {"games", "N", "Play this many games, with seeds that count up."},
        {"record", "FILE", "Write the game's replay."},
    };
    return {"play",
            {"GAME"},
            "Play at full speed and print a result line for each game.",
            rulesOptions + own,
            runPlay};
}

} // namespace quarters::cli
