#include "app/features/leaderboard/LobbyScores.h"

#include "app/features/leaderboard/PlayerNames.h"
#include "app/features/leaderboard/ResultTexts.h"
#include "app/store/scores/ReplayCheck.h"
#include "editor/text/Translated.h"

namespace quarters {

namespace {

Entrant playerIn(int seat, const MatchPlan& plan, const SeatNames& names)
{
    return {names[seat], QString::fromStdString(plan.lineup[seat]), seat};
}

QString opponentOf(const MatchPlan& plan, const SeatNames& names)
{
    if (plan.setup.format().ranking != Ranking::Duel)
        return {};
    return playerIn(1 - firstPerson(plan), plan, names).shownName(*plan.setup.game);
}

QString bestLine(ScoreStore& store, const MatchPlan& plan, const SeatNames& names)
{
    const int seat = firstPerson(plan);
    const TableKey table = TableKey::of(plan, seat);
    const Ranking ranking = plan.setup.format().ranking;
    if (ranking == Ranking::Duel) {
        const Tally tally = store.record(table, playerIn(seat, plan, names), playerIn(1 - seat, plan, names));
        return tally == Tally() ? QString() : tallyText(tally);
    }
    const Entries best = store.entries(table, 1);
    if (best.empty())
        return {};
    return translated(resultText(best.front(), ranking)) + "  ·  "
        + best.front().player.shownName(*plan.setup.game);
}

QString progressOf(const PlayedGame& game)
{
    const Text time = Text::duration(game.replay.ticks);
    const auto& scores = game.status.scores;
    const QString preset = translatedPresetWords(game.replay.plan.presetName);
    return preset.simplified() + u'\n'
        + translated(game.replay.plan.setup.format().seats > 1
                         ? Text::literal("%1 : %2  ·  %3").arg(scores[0]).arg(scores[1]).arg(time)
                         : phrase("Scores", "Score %1  ·  %2").arg(scores[0]).arg(time));
}

} // namespace

LobbyScores::LobbyScores(Shell& shell, ScoreService& scores, GameRecorder& recorder)
    : m_shell(shell)
    , m_scores(scores)
    , m_recorder(recorder)
{
    connect(&shell.lobby(), &Lobby::choiceChanged, this, &LobbyScores::refresh);
    connect(&shell.lobby(), &Lobby::continueRequested, this, &LobbyScores::takeKeptGame);
}

void LobbyScores::refresh()
{
    const int request = ++m_request;
    if (m_shell.currentPage() != &m_shell.lobby())
        return;
    const MatchPlan plan = m_shell.lobby().plan();
    const SeatNames names = rememberedNames(m_shell.services().settings, plan.lineup);
    const QString opponent = opponentOf(plan, names);
    m_scores.askQuietly(this, [this, request, plan, names, opponent](ScoreStore& store, KeptGames& kept) {
        const auto offer = kept.offer(plan.setup.game->id);
        return [this, request, opponent, best = bestLine(store, plan, names),
                progress = offer ? progressOf(offer->game) : QString()] {
            if (request != m_request)
                return;
            m_shell.lobby().setBestScore(best, opponent);
            m_shell.lobby().setContinueOffer(progress);
        };
    });
}

void LobbyScores::takeKeptGame()
{
    m_shell.lobby().setContinueOffer({});
    m_scores.change(this, [this, game = m_shell.lobby().game().id](ScoreStore& /*store*/, KeptGames& kept) {
        return [this, taken = kept.take(game)] {
            if (taken)
                windForward(*taken);
            else
                m_shell.notify(tr("Another window has taken up that game."));
        };
    });
}

void LobbyScores::windForward(const KeptGame& kept)
{
    m_winder.run(
        this,
        [this, kept] {
            const Timeline timeline
                = checkReplay(kept.game.replay,
                              {.effort = std::nullopt, .isCancelled = [this] { return m_isClosing.load(); }});
            return [this, kept, match = timeline.checked()] {
                if (m_shell.currentPage() == &m_shell.lobby() && m_shell.isVisible())
                    m_recorder.playOn(kept.id, Session(kept.game.replay, match));
                else // The player went on to something else meanwhile.
                    m_scores.keep(kept.id, kept.game, KeptGames::Hold::LetGo);
            };
        },
        [this, kept](const Problems& problems) {
            m_scores.finish(kept.id, kept.game);
            m_shell.notify(tr("That game cannot be continued, so its score so far is entered.") + u'\n'
                           + translated(problems));
        });
}

} // namespace quarters
