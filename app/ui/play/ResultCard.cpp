#include "app/ui/play/ResultCard.h"

#include "editor/text/Translated.h"

namespace quarters {

namespace {

OverlayCard victory(const Text& title)
{
    return {.title = translated(title), .color = Color::Yellow, .celebrates = true};
}

OverlayCard twoSeatCard(Outcome outcome, const Lineup& lineup)
{
    if (outcome == Outcome::Draw)
        return {.title = translated(phrase("Result", "Draw"))};
    const int winner = outcome == Outcome::Won ? 0 : 1;
    if (lineup[0].empty() == lineup[1].empty())
        return victory(phrase("Result", "Player %1 wins!").arg(winner + 1));
    if (lineup[winner].empty())
        return victory(phrase("Result", "You win!"));
    return {.title = translated(phrase("Result", "You lose")), .color = Color::Red};
}

} // namespace

OverlayCard resultCard(const Match& match, const Lineup& lineup)
{
    const Status& status = match.status();
    const bool won = status.outcome == Outcome::Won;
    OverlayCard card{.title = translated(phrase("Result", "Game over")), .color = Color::Red};
    if (match.format().seats > 1)
        card = twoSeatCard(status.outcome, lineup);
    else if (won)
        card = victory(phrase("Result", "Victory!"));

    if (won && match.format().ranking == Ranking::FastestWin) {
        card.figure = translated(Text::duration(match.ticks(), 2));
    } else {
        const int own = !lineup[0].empty() && lineup[1].empty() ? 1 : 0; // "You win" puts yours first.
        const Text both = Text::literal("%1 : %2").arg(status.scores[own]).arg(status.scores[1 - own]);
        card.figure = translated(match.format().seats > 1 ? both : Text::number(status.scores[0]));
        card.detail = translated(phrase("Result", "Time played: %1").arg(Text::duration(match.ticks())));
    }
    return card;
}

} // namespace quarters
