#include "app/store/packs/DraftLevels.h"

#include "app/formats/ReplayFormat.h"
#include "app/store/scores/ReplayCheck.h"
#include "gamecore/match/Session.h"

namespace quarters {

namespace {

/// Plays the people's presses of an earlier proof under the level's present rules. Computer opponents think
/// afresh, or a wall that is new would defeat them.
void proveByPressesOf(const std::string& earlierProof, PackLevel& level)
try {
    Replay earlier = readReplay(earlierProof, {level.game});
    MatchPlan plan = earlier.plan;
    plan.setup.rules = level.preset.rules;
    plan.presetName = shownPresetName(level.preset.name).toStdString();
    if (!level.preset.opponents.empty())
        plan.lineup = lineupAgainst(level.preset.opponents);
    else if (plan.setup.format().seats != earlier.plan.setup.format().seats)
        return;
    plan.lineup.front().clear();
    std::erase_if(earlier.inputs,
                  [&](const TimedEvent& timed) { return !plan.lineup.at(timed.event.seat).empty(); });
    if (earlier.plan.lineup.front() == solverKey)
        plan.lineup.front() = solverKey;

    Session session(plan);
    for (Input input; !session.match().isOver() && session.match().ticks() < earlier.ticks + ticksPerMinute;
         input.clear()) {
        appendEventsAt(session.match().ticks(), earlier.inputs, input);
        session.step(input);
    }
    level.prove(session.replay(), session.match());
} catch (const Refusal&) {
    return; // They do not win, and the level says that it needs a win.
}

void followSource(PackLevel& level, const PresetReader& presets)
{
    const QString path = QString::fromStdString(level.source);
    if (!presets.isInFolderOf(*level.game, path))
        return;
    const PresetEntry source = presets.entryAt(*level.game, path);
    if (!source.problems.empty())
        return;
    PackLevel now(*level.game, source.preset);
    if (level.result && now.key.admits(level.key)) {
        level.preset = now.preset;
        level.preset.opponents = level.key.opponents;
    } else {
        now.source = level.source;
        if (level.result)
            proveByPressesOf(level.proof, now);
        level = std::move(now);
    }
}

void takeBestProof(PackLevel& level, const Wins& wins, ScoreStore& scores)
try {
    const std::optional<EnteredWin> best = wins.bestProof(level);
    if (!best
        || (level.result && !level.isProvedBySolver() && !isBetter(best->win, *level.result, level.ranking)))
        return;
    const Timeline run
        = checkReplay(readReplay(scores.replayFile(best->entry), scores.games()), {.effort = std::nullopt});
    level.prove(run.replay(), run.checked());
} catch (const Refusal&) {
    return; // A damaged replay proves nothing, and the level says that it needs a win.
}

} // namespace

std::vector<PackLevel> broughtUpToDate(std::vector<PackLevel> levels, const PresetReader& presets,
                                       ScoreStore& scores, const OwnerId& profile)
{
    const Wins wins = Wins::read(scores, profile);
    for (PackLevel& level : levels) {
        followSource(level, presets);
        takeBestProof(level, wins, scores);
    }
    return levels;
}

} // namespace quarters
