#include "app/features/leaderboard/GameRecorder.h"

#include "app/features/leaderboard/PlacingForm.h"
#include "app/features/leaderboard/PlayerNames.h"
#include "app/features/leaderboard/ResultTexts.h"
#include "editor/text/Translated.h"

#include <algorithm>
#include <span>

namespace quarters {

namespace {

/// Half of the ten seconds that a crash may cost, which leaves the rest to a slow disk.
constexpr Ticks ticksBetweenCopies = Ticks{5} * ticksPerSecond;

/// A test play or a show by the computer neither waits in the lobby nor displaces what does.
bool isWorthKeeping(const MatchPlan& plan)
{
    const auto seats = std::span(plan.lineup).first(plan.setup.format().seats);
    return plan.origin != Origin::TestPlay && std::ranges::any_of(seats, &std::string::empty);
}

} // namespace

GameRecorder::GameRecorder(Shell& shell, PlayPage& page, ScoreService& scores)
    : m_shell(shell)
    , m_page(page)
    , m_scores(scores)
{
    connect(&page, &PlayPage::begun, this, &GameRecorder::begin);
    connect(&page, &PlayPage::finished, this, &GameRecorder::finish);
    connect(&page, &PlayPage::setAside, this, &GameRecorder::setAside);
    connect(&page, &PlayPage::abandoned, this,
            [this](const Session& session) { m_scores.finish(m_id, played(session)); });
    connect(&page, &PlayPage::paused, this, [this] { keepCopy(0); });
    // This comes with every tick, so no timer has to wake a paused game.
    connect(&page, &PlayPage::sounded, this, [this] {
        if (m_page.state() == PlayPage::State::Playing)
            keepCopy(ticksBetweenCopies);
    });
}

void GameRecorder::playOn(const QString& id, Session session)
{
    m_resumedId = id;
    m_shell.play(std::move(session));
}

void GameRecorder::begin(const Session& session)
{
    const bool isNew = m_resumedId.isEmpty();
    m_id = isNew ? KeptGames::newId() : std::exchange(m_resumedId, {});
    m_keptAt = session.match().ticks();
    if (isNew && isWorthKeeping(session.plan())) {
        m_scores.change(this,
                        [game = session.match().definition().id](ScoreStore& /*store*/, KeptGames& kept) {
                            kept.giveUp(game);
                            return ScoreService::Reply();
                        });
    }
    if (session.match().format().ranking != Ranking::Duel && session.match().format().seats > 0)
        showBest(session.plan());
}

void GameRecorder::showBest(const MatchPlan& plan)
{
    const auto show = [this, id = m_id](const Text& best) {
        if (id != m_id || m_page.session() == nullptr)
            return;
        m_page.stage().playfield().setExtraReadouts({{phrase("Scores", "Best"), best, Color::Yellow}});
        m_page.stage().playfield().display(m_page.session()->match());
    };
    show(Text::literal("–")); // At once, so that the other readouts need not move aside later.
    m_scores.askQuietly(this,
                        [show, table = TableKey::of(plan, firstPerson(plan)),
                         ranking = plan.setup.format().ranking](ScoreStore& store,
                                                                KeptGames& /*kept*/) -> ScoreService::Reply {
                            const Entries best = store.entries(table, 1);
                            if (best.empty())
                                return {};
                            return [show, text = resultText(best.front(), ranking)] { show(text); };
                        });
}

void GameRecorder::keepCopy(Ticks ifOlderThan)
{
    const Session& session = *m_page.session();
    const Match& match = session.match();
    if (match.ticks() - m_keptAt <= ifOlderThan || match.isOver() || !isWorthKeeping(session.plan()))
        return;
    m_keptAt = match.ticks();
    m_scores.keep(m_id, played(session), KeptGames::Hold::StillPlaying);
}

void GameRecorder::setAside(const Session& session)
{
    if (!isWorthKeeping(session.plan()))
        m_scores.finish(m_id, played(session));
    else if (session.match().ticks() > 0)
        m_scores.keep(m_id, played(session), KeptGames::Hold::LetGo);
}

void GameRecorder::finish(const Session& session)
{
    const PlayedGame game = played(session);
    m_scores.finish(m_id, game);
    if (game.results().empty()) {
        if (session.match().format().ranking == Ranking::FastestWin) { // Its score would look like a result.
            QLabel* note = makeLabel(translated(game.whyNoResults()), TextRole::Muted);
            note->setObjectName("notEntered");
            note->setAlignment(Qt::AlignCenter);
            note->setWordWrap(true);
            m_page.stage().overlay().addToCard(note);
        }
        return;
    }

    auto* form = new PlacingForm(game);
    connect(&m_scores, &ScoreService::placed, form,
            [form, id = m_id](const QString& whose, const Placings& placings) {
                if (whose == id)
                    form->showPlacings(placings);
            });
    connect(form, &PlacingForm::named, this,
            [this, id = m_id, lineup = session.plan().lineup](int seat, const QString& name) {
                m_shell.services().settings.set(nameSetting(lineup, seat), name);
                m_scores.name(id, seat, name);
            });
    m_page.stage().overlay().addToCard(form);
}

PlayedGame GameRecorder::played(const Session& session) const
{
    return {session.replay(), session.match().status(),
            rememberedNames(m_shell.services().settings, session.plan().lineup)};
}

} // namespace quarters
