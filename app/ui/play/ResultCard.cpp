#include "app/ui/play/ResultCard.h"

#include "editor/text/Translated.h"
#include "gamecore/game/Ranks.h"

namespace quarters {

namespace {

OverlayCard victory(const Text& title)
{
    return {.title = translated(title), .color = Color::Yellow, .celebrates = true};
}

OverlayCard headline(const Status& result, const MatchFormat& format, std::optional<int> ownSeat)
{
    if (!format.hasRivals()) {
        if (result.outcome == Outcome::Won)
            return victory(phrase("Result", "Victory!"));
        return {.title = translated(phrase("Result", "Game over")), .color = Color::Red};
    }
    const Ranks ranks = ranksOf(result, format);
    const int seat = ownSeat.value_or(static_cast<int>(std::ranges::find(ranks, 1) - ranks.begin()));
    const Outcome outcome = outcomeFor(seat, result, format);
    if (outcome == Outcome::Won)
        return victory(ownSeat ? phrase("Result", "You win!")
                               : phrase("Result", "Player %1 wins!").arg(seat + 1));
    if (outcome == Outcome::Draw)
        return {.title = translated(phrase("Result", "Draw"))};
    const Text place = phrase("Result", "Place %1 of %2").arg(ranks[seat]).arg(format.seats);
    return {.title = translated(format.seats > 2 ? place : phrase("Result", "You lose")),
            .color = Color::Red};
}

} // namespace

Text scoresText(const Status& status, const MatchFormat& format, int firstSeat)
{
    Text text = Text::number(status.scores[firstSeat]);
    for (int seat = 0; seat < format.seats; ++seat) {
        if (seat != firstSeat)
            text = Text::literal("%1 : %2").arg(text).arg(status.scores[seat]);
    }
    return text;
}

OverlayCard pauseCard(std::function<void()> resume)
{
    return {.title = translated(phrase("Result", "Paused")),
            .steps = {{"resume", translated(phrase("Result", "Resume")), std::move(resume)}}};
}

OverlayCard resultCard(const Match& match, const Status& result, const Seating& here)
{
    const auto ownSeat = here.places.size() == 1 ? std::optional(here.places.front().seat) : std::nullopt;
    OverlayCard card = headline(result, match.format(), ownSeat);
    if (result.outcome == Outcome::Won && match.format().ranking == Ranking::FastestWin) {
        card.figure = translated(Text::duration(match.ticks(), 2));
    } else {
        card.figure = translated(scoresText(result, match.format(), ownSeat.value_or(0)));
        card.detail = translated(phrase("Result", "Time played: %1").arg(Text::duration(match.ticks())));
    }
    return card;
}

} // namespace quarters
