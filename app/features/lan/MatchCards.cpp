// The cards that the match page lays over the playfield.
#include "app/features/lan/MatchPage.h"
#include "app/store/text/Names.h"
#include "editor/text/Translated.h"

namespace quarters::lan {

void MatchPage::showCard()
{
    OverlayCard card;
    if (phase() == Phase::Paused) {
        card = pauseCard();
    } else {
        if (phase() == Phase::Over)
            card = resultCard();
        else if (phase() == Phase::Disconnected)
            card = {.title = tr("Disconnected"), .color = Color::Red};
        else
            card = {.title = translated(session().plan().setup.game->title),
                    .detail = translatedPresetWords(session().plan().presetName),
                    .color = session().plan().setup.game->accent};
        addNextSteps(card);
    }

    Overlay& overlay = m_stage->overlay();
    overlay.showCard(card);
    if (m_scene.isReady && m_scene.isConnected)
        overlay.findChild<QPushButton*>("ready")->setEnabled(false);
    else
        m_focusDelay.start();
}

OverlayCard MatchPage::pauseCard()
{
    const auto resign = [this] {
        m_peer->play(&Lockstep::resign);
        refresh();
    };
    return {.title = tr("Paused"),
            .detail = tr("Either player can resume."),
            .steps
            = {{"resume", tr("Resume"), [this] { setPaused(false); }}, {"resign", tr("Resign"), resign}}};
}

OverlayCard MatchPage::resultCard() const
{
    const Lockstep& lockstep = session().lockstep();
    const Status status = lockstep.status();
    OverlayCard card{.title = translated(phrase("Result", "Draw"))};
    if (status.outcome == (seat() == hostSeat ? Outcome::Won : Outcome::Lost))
        card
            = {.title = translated(phrase("Result", "You win!")), .color = Color::Yellow, .celebrates = true};
    else if (status.outcome != Outcome::Draw)
        card = {.title = translated(phrase("Result", "You lose")), .color = Color::Red};

    card.figure = translated(
        Text::literal("%1 : %2").arg(status.scores[seat()]).arg(status.scores[otherSeat(seat())]));
    if (lockstep.hasResigned(otherSeat(seat())))
        card.detail = tr("%1 resigned.").arg(otherName());
    else if (lockstep.hasResigned(seat()))
        card.detail = tr("You resigned.");
    return card;
}

void MatchPage::addNextSteps(OverlayCard& card)
{
    QString news;
    if (m_scene.isConnected) {
        const auto sayReady = [this] {
            m_peer->sayReady();
            refresh();
        };
        card.steps.push_back({"ready", phase() == Phase::Over ? tr("Rematch") : tr("Ready"), sayReady});
        if (m_scene.isReady)
            news = tr("Waiting for %1…").arg(otherName());
        else if (m_scene.isOtherReady)
            news = tr("%1 is ready to play.").arg(otherName());
        else if (phase() == Phase::Meeting)
            news = tr("You are playing against %1.").arg(otherName());
    } else {
        card.steps.push_back({"otherPlayer", seat() == hostSeat ? tr("Wait for a player") : tr("Find a game"),
                              [this] { emit otherPlayerWanted(); }});
        news = m_cause;
    }
    card.steps.push_back({"back", tr("Back"), [this] { emit backRequested(); }});
    card.detail = (card.detail + u'\n' + news).trimmed();
}

} // namespace quarters::lan
