#include "app/features/lobby/LobbyScores.h"

#include "app/store/scores/ResultTexts.h"
#include "app/ui/play/ResultCard.h"
#include "editor/shared/text/Translated.h"

#include <algorithm>

namespace quarters {

namespace {

Text progressOf(const PlayedGame& game)
{
    const MatchFormat format = game.replay.plan.setup.format();
    if (format.ranking == Ranking::FastestWin) // A race is not ranked by its score.
        return Text::duration(game.replay.ticks);
    const Text line = format.seats > 1 ? Text::literal("%1  ·  %2") : phrase("Scores", "Score %1  ·  %2");
    return line.arg(scoresText(game.status, format)).arg(Text::duration(game.replay.ticks));
}

WaitingGame described(const KeptGame& kept)
{
    return {kept.id, translatedPresetWords(kept.game.replay.plan.presetName).simplified(),
            translated(progressOf(kept.game))};
}

} // namespace

LobbyScores LobbyScores::read(ScoreStore& store, KeptGames& kept, const MatchPlan& plan,
                              const SeatNames& names)
{
    const GameDefinition& game = *plan.setup.game;
    const int seat = firstPerson(plan);
    const TableKey table = TableKey::of(plan, seat);
    const Ranking ranking = plan.setup.format().ranking;

    LobbyScores scores;
    std::vector<KeptGame> waiting = kept.waiting(game.id);
    std::ranges::stable_partition(
        waiting, [&](const KeptGame& one) { return one.game.replay.plan.setup.rules == plan.setup.rules; });
    std::ranges::transform(waiting, std::back_inserter(scores.waiting), described);
    if (ranking == Ranking::Duel) {
        const auto playerIn = [&](int place) {
            return Entrant{names[place], QString::fromStdString(plan.lineup[place]), place};
        };
        const Entrant opponent = playerIn(seat == 0 ? 1 : 0);
        scores.opponent = opponent.shownName(game);
        if (const Tally tally = store.record(table, playerIn(seat), opponent); tally != Tally())
            scores.best = tallyText(tally);
    } else if (const std::optional<Entry> best = store.best(table)) {
        scores.best = translated(resultText(*best, ranking)) + "  ·  " + best->player.shownName(game);
    }
    return scores;
}

} // namespace quarters
