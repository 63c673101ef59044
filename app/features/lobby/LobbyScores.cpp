#include "app/features/lobby/LobbyScores.h"

#include "app/store/scores/ResultTexts.h"
#include "app/ui/play/ResultCard.h"
#include "editor/text/Translated.h"

namespace quarters {

namespace {

QString progressOf(const PlayedGame& game)
{
    const MatchFormat format = game.replay.plan.setup.format();
    const Text line = format.seats > 1 ? Text::literal("%1  ·  %2") : phrase("Scores", "Score %1  ·  %2");
    return translatedPresetWords(game.replay.plan.presetName).simplified() + u'\n'
        + translated(line.arg(scoresText(game.status, format)).arg(Text::duration(game.replay.ticks)));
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
    if (const auto offer = kept.offer(game.id))
        scores.keptGame = progressOf(offer->game);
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
