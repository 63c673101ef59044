#include "app/features/lobby/LobbyScores.h"

#include "app/store/scores/ResultTexts.h"
#include "app/ui/play/ResultCard.h"
#include "editor/shared/text/Translated.h"
#include "gamecore/game/Ranks.h"
#include "gamecore/game/Seats.h"

#include <algorithm>

namespace quarters {

namespace {

Text progressOf(const PlayedGame& game)
{
    const MatchFormat format = game.replay.plan.setup.format();
    if (format.ranking == Ranking::FastestWin) // A race is not ranked by its score.
        return Text::duration(game.replay.ticks);
    if (format.ranking == Ranking::FewestMoves)
        return textOf({.moves = game.status.moves, .isHinted = game.status.isHinted}, format.ranking);
    const Text line = format.seats > 1 ? Text::literal("%1  ·  %2") : phrase("Scores", "Score %1  ·  %2");
    return line.arg(scoresText(game.status, format)).arg(Text::duration(game.replay.ticks));
}

/// A party plays a level with its own seats and teams.
bool isOfLevel(const MatchPlan& played, const LobbyScores::Choice& choice)
{
    const Setup& chosen = choice.plan.setup;
    const MatchFormat format = played.setup.format();
    return choice.isPlayable && isSameLevel(*chosen.game, chosen.rules, played.setup.rules)
        && (choice.opponents.empty() || choice.opponents == opponentsIn(played.lineup, format));
}

WaitingGame described(const KeptGame& kept, const LobbyScores::Choice& choice)
{
    const MatchPlan& plan = kept.game.replay.plan;
    QStringList names(kept.game.names.begin(), kept.game.names.end());
    names.removeAll(QString());
    return {kept.id, names.join(", "), translatedPresetWords(plan.presetName).simplified(),
            translated(progressOf(kept.game)), isOfLevel(plan, choice)};
}

} // namespace

LobbyScores LobbyScores::read(ScoreStore& store, KeptGames& kept, const Choice& choice)
{
    const MatchPlan& plan = choice.plan;
    const GameDefinition& game = *plan.setup.game;
    const int seat = firstPerson(plan);
    const TableKey table = TableKey::of(plan, seat);
    const Ranking ranking = plan.setup.format().ranking;

    LobbyScores scores;
    for (const KeptGame& one : kept.waiting(game.id, choice.isOffered))
        scores.waiting.push_back(described(one, choice));
    std::ranges::stable_partition(scores.waiting, &WaitingGame::isOfChosenLevel);
    if (!choice.isPlayable)
        return scores;
    if (ranking == Ranking::Duel) {
        SeatNames names;
        for (const Seating::Place& place : choice.seating.places)
            names[place.seat] = place.name;
        const auto playerIn = [&](int place) {
            return Entrant{names[place], QString::fromStdString(plan.lineup[place]), place};
        };
        const Entrant opponent = playerIn(closestRival(seat, {}, plan.setup.format()));
        scores.opponent = opponent.shownName(game);
        if (const Tally tally = store.record(table, playerIn(seat), opponent); tally != Tally())
            scores.best = tallyText(tally);
    } else if (const std::optional<Entry> best = store.best(table)) {
        scores.best = translated(resultText(*best, ranking)) + "  ·  " + best->player.shownName(game);
    }
    return scores;
}

} // namespace quarters
