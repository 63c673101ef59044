#include "app/features/lobby/LobbyFeature.h"

#include "app/features/lobby/HelpPage.h"
#include "app/features/lobby/Lobby.h"
#include "app/features/lobby/LobbyScores.h"
#include "app/shell/ChoicePicker.h"
#include "editor/shared/text/Translated.h"

namespace quarters {

LobbyFeature::LobbyFeature(Shell& shell)
    : m_shell(shell)
    , m_help([&shell] {
        auto* page = new HelpPage(shell);
        connect(page, &HelpPage::backRequested, &shell, &Shell::goBack);
        return page;
    })
{
    connect(shell.addCommand("help", phrase("Shell", "&How to play"), {Shell::Place::HelpMenu}, Qt::Key_F1),
            &QAction::triggered, this, [this] { m_shell.showPage(m_help); });
    connect(shell.addCommand("party", phrase("Shell", "Party"), {Shell::Place::BesidePlay}),
            &QAction::triggered, this, [this] {
                const std::optional<MatchPlan> choice = ChoicePicker::firstChoiceForACrowd(m_shell);
                if (!choice)
                    return;
                m_partyPage.discardWidget();
                m_party.choose(*choice);
                if (!m_party.isInCup())
                    m_party.setComputers(std::nullopt);
                m_shell.showPage(m_partyPage);
            });
    m_partyPage.setSubject([this] { return m_party.choice(); });
    shell.addPage(m_lobby);
}

QWidget* LobbyFeature::makeLobby()
{
    auto* lobby = new Lobby(m_shell);
    connect(lobby, &Lobby::choiceChanged, lobby, [this, lobby] { showScores(lobby); });
    connect(&m_services.scores, &ScoreService::changed, lobby, [this, lobby] { showScores(lobby); });
    connect(lobby, &Lobby::continueRequested, this, &LobbyFeature::takeKeptGame);
    connect(lobby, &Lobby::giveUpRequested, this, [this] {
        m_services.scores.change([game = m_services.selection.game().id, offered = offeredGames()](
                                     ScoreStore& /*store*/, KeptGames& kept) { kept.giveUp(game, offered); });
    });
    connect(&m_services.profiles, &Profiles::changed, lobby, [this, lobby] {
        lobby->offerKeptGames({});
        showScores(lobby);
    });
    return lobby;
}

KeptGames::Filter LobbyFeature::offeredGames() const
{
    return KeptGames::offeredTo(m_services.profiles.current().id, m_services.profiles.all());
}

void LobbyFeature::showScores(Lobby* lobby)
{
    const int request = ++m_request;
    if (!m_shell.isAtHome())
        return;
    const MatchPlan plan = m_services.selection.planToShow();
    const PresetEntry entry = m_services.selection.inFront();
    const LobbyScores::Choice choice{plan, entry.preset.opponents, m_services.matches.seatingFor(plan),
                                     offeredGames(), entry.problems.empty()};
    m_services.scores.ask(
        lobby,
        [choice](ScoreStore& store, KeptGames& kept) { return LobbyScores::read(store, kept, choice); },
        [this, lobby, request](const LobbyScores& scores) {
            if (request != m_request)
                return;
            lobby->setBestScore(scores.best, scores.opponent);
            lobby->offerKeptGames(scores.waiting);
        },
        ScoreService::ignoreFailure);
}

void LobbyFeature::takeKeptGame(const QString& id)
{
    m_services.scores.ask(
        this,
        [game = m_services.selection.game().id, id](ScoreStore& /*store*/, KeptGames& kept) {
            return kept.take(game, id);
        },
        [this](const std::optional<KeptGame>& taken) {
            if (taken)
                fastForward(*taken);
            else
                m_shell.notify(tr("Another window has taken up that game."));
        });
}

void LobbyFeature::resume(Session session, const KeptGame& kept)
{
    Seating seating
        = m_party.joined().seatAgainIn(session.plan(), kept.game.names).value_or(Seating::of(session.plan()));
    for (Seating::Place& place : seating.places) { // It stays the game of those who began it.
        place.name = kept.game.names[place.seat];
        place.owner = kept.game.owners[place.seat];
    }
    m_services.matches.playSeated(std::move(session), std::move(seating), kept.id);
}

void LobbyFeature::fastForward(const KeptGame& kept)
{
    checkInBackground([replay = kept.game.replay] { return replay; }, {.effort = std::nullopt}, this,
                      [this, kept](const SharedTimeline& timeline) {
                          if (m_shell.isAtHome() && m_shell.isVisible())
                              resume(Session(kept.game.replay, timeline->checked()), kept);
                          else // The player went on to something else meanwhile.
                              m_services.scores.keep(kept.id, kept.game, KeptGames::Hold::LetGo);
                      },
                      [this, kept](const Problems& problems) {
                          m_services.scores.finish(kept.id, kept.game);
                          m_shell.notify(tr("That game cannot be continued, so its score so far is entered.")
                                         + u'\n' + translated(problems));
                      });
}

} // namespace quarters
