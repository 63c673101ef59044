#include "app/formats/Pack.h"

#include "app/formats/ReplayFormat.h"
#include "gamecore/base/Words.h"
#include "gamecore/rules/Fingerprint.h"

namespace quarters {

LevelKey LevelKey::of(const GameDefinition& game, const Preset& preset)
{
    return {game.id, quarters::fingerprint(game.rules, preset.rules), preset.opponents};
}

LevelKey LevelKey::of(const MatchPlan& plan)
{
    return PackLevel::playedIn(plan).key;
}

bool LevelKey::admits(const LevelKey& played) const
{
    return game == played.game && fingerprint == played.fingerprint
        && (opponents.empty() || opponents == played.opponents);
}

PackLevel::PackLevel(const GameDefinition& definition, Preset named)
    : game(&definition)
    , preset(std::move(named))
    , key(LevelKey::of(definition, preset))
    , ranking(definition.format(preset.rules).ranking)
{
}

PackLevel PackLevel::playedIn(const MatchPlan& plan)
{
    return {*plan.setup.game,
            {.game = plan.setup.game->id,
             .name = plan.presetName,
             .rules = plan.setup.rules,
             .briefing = plan.briefing,
             .opponents = opponentsIn(plan.lineup, plan.setup.format())}};
}

void PackLevel::prove(const Replay& replay, const Match& end)
{
    const LevelKey played = LevelKey::of(replay.plan);
    if (played.game != key.game || played.fingerprint != key.fingerprint)
        throw Refusal(phrase("Packs", "The proof was played under other rules."));
    if (!key.admits(played))
        throw Refusal(phrase("Packs", "The proof was played against other opponents."));
    if (std::ranges::count(played.opponents, outsideKey) > 0)
        throw Refusal(phrase(
            "Packs", "A win against an outside program is no proof, since others cannot play against it."));
    Win win = rankedWin(replay, end);
    if (win.isHinted)
        throw Refusal(phrase("Packs", "A win with hints is no proof."));
    win.isBySolver = replay.plan.lineup.front() == solverKey;
    proof = trimmed(writeReplay(replay));
    result = win;
    key = played;
    preset.opponents = key.opponents;
}

Win rankedWin(const Replay& replay, const Match& end)
{
    if (isPractice(replay.plan))
        throw Refusal(phrase("Packs", "A game that is not ranked is no proof."));
    if (const std::optional<Win> win = Win::of(end))
        return *win;
    throw Refusal(end.format().hasRivals() ? phrase("Packs", "The replay is not a win for player 1.")
                                           : phrase("Packs", "The replay is not a win."));
}

Problems inLevel(std::size_t index, std::string_view name, const Problems& problems)
{
    const auto number = static_cast<std::int64_t>(index + 1);
    const Text level = name.empty() ? phrase("Packs", "Level %1").arg(number)
                                    : phrase("Packs", "Level %1, \"%2\"").arg(number).arg(excerpt(name));
    Problems placed;
    for (const Problem& problem : problems)
        placed.push_back({.message = phrase("Scores", "%1: %2").arg(level).arg(problem.withKey())});
    return placed;
}

} // namespace quarters
