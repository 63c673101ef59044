#include "app/ui/play/ResultCard.h"

#include "editor/shared/text/Translated.h"
#include "gamecore/game/Ranks.h"
#include "gamecore/game/SeatLook.h"
#include "gamecore/match/Medals.h"

#include <numeric>

namespace quarters {

namespace {

OverlayCard victory(const Text& title)
{
    return {.title = translated(title), .color = Color::Yellow, .celebrates = true};
}

std::optional<int> ownSeatOf(const Seating& here)
{
    return here.places.size() == 1 ? std::optional(here.places.front().seat) : std::nullopt;
}

Text titleOfWin(int seat, bool isOwn, const Teams& teams, const std::vector<Text>& names)
{
    if (teams.membersOf(seat).count() > 1 && isOwn)
        return phrase("Result", "Your team wins!");
    if (teams.membersOf(seat).count() > 1)
        return phrase("Result", "%1 wins!").arg(teamCaption(seat, teams));
    return isOwn ? phrase("Result", "You win!") : phrase("Result", "%1 wins!").arg(names[seat]);
}

Text titleOfLoss(int seat, int place, const MatchFormat& format)
{
    if (format.sides() > 2)
        return phrase("Result", "Place %1 of %2").arg(place).arg(format.sides());
    return format.teams.membersOf(seat).count() > 1 ? phrase("Result", "Your team loses")
                                                    : phrase("Result", "You lose");
}

OverlayCard headline(const Status& result, const MatchFormat& format, const Seating& here,
                     const std::vector<Text>& names)
{
    if (!format.hasRivals()) {
        if (result.outcome == Outcome::Won)
            return victory(phrase("Result", "Victory!"));
        return {.title = translated(phrase("Result", "Game over")), .color = Color::Red};
    }
    const Ranks ranks = ranksOf(result, format);
    const std::optional<int> ownSeat = ownSeatOf(here);
    const int seat = ownSeat.value_or(static_cast<int>(std::ranges::find(ranks, 1) - ranks.begin()));
    const Outcome outcome = outcomeFor(seat, result, format);
    if (outcome == Outcome::Won) {
        const Text title = titleOfWin(seat, ownSeat.has_value(), format.teams, names);
        if (outcomeHere(result, format, here) == Outcome::Won)
            return victory(title);
        return {.title = translated(title), .color = Color::Red};
    }
    if (outcome == Outcome::Draw)
        return {.title = translated(phrase("Result", "Draw"))};
    return {.title = translated(titleOfLoss(seat, ranks[seat], format)), .color = Color::Red};
}

/// Players who cooperate share one rank, so they are ordered by their scores.
std::vector<OverlayCard::Standing> standingsOf(const Match& match, Frame& frame, const Status& result,
                                               const Seating& here, const std::vector<Text>& names)
{
    const MatchFormat& format = match.format();
    const Ranks ranks = format.hasRivals()
        ? ranksOf(result, format)
        : ranksBy(format.seats, [&](int seat) { return -result.scores[seat]; });
    std::vector<int> seats(format.seats);
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_sort(seats, {},
                             [&](int seat) { return std::pair(ranks[seat], format.sideOf(seat)); });
    std::vector<OverlayCard::Standing> standings;
    for (const int seat : seats) {
        const std::optional<std::size_t> readout = frame.seat(seat).readout;
        const Text score = readout ? frame.readouts[*readout].value : Text::number(result.scores[seat]);
        standings.push_back({ranks[seat], translated(names[seat]),
                             translated(match.hasLeft(seat) ? phrase("Result", "left") : score),
                             frame.viewOf(seat).color,
                             std::ranges::count(here.places, seat, &Seating::Place::seat) > 0});
    }
    return standings;
}

/// Gives a line of statistics for each player at this screen, or for the first seat if nobody here plays.
QString figuresIn(const Frame& frame, const Seating& here, const std::vector<Text>& names)
{
    QStringList lines;
    for (int seat = 0; seat < std::ssize(frame.figures); ++seat) {
        const bool isHere = std::ranges::count(here.places, seat, &Seating::Place::seat) > 0;
        if (!isHere && (seat > 0 || (!here.places.empty() && frame.figures.size() > 1)))
            continue;
        QStringList parts;
        if (frame.figures.size() > 1 && here.places.size() != 1)
            parts << translated(names[seat]);
        for (const Readout& figure : frame.figures[seat])
            parts << translated(figure.caption) + u'\u00a0' + translated(figure.value);
        lines << parts.join(QStringLiteral("  ·  "));
    }
    return lines.join(u'\n');
}

} // namespace

Outcome outcomeHere(const Status& result, const MatchFormat& format, const Seating& here)
{
    const Ranks ranks = ranksOf(result, format);
    if (here.places.empty())
        return outcomeFor(static_cast<int>(std::ranges::find(ranks, 1) - ranks.begin()), result, format);
    const auto best = std::ranges::min_element(
        here.places, {}, [&](const Seating::Place& place) { return ranks[place.seat]; });
    return outcomeFor(best->seat, result, format);
}

Text scoresText(const Status& status, const MatchFormat& format, int firstSeat)
{
    Text text = Text::number(status.scores[firstSeat]);
    for (int seat = 0; seat < format.seats; ++seat) {
        if (format.teams.isFirstOfSide(seat) && !format.teams.areTogether(seat, firstSeat))
            text = Text::literal("%1 : %2").arg(text).arg(status.scores[seat]);
    }
    return text;
}

OverlayCard pauseCard(std::function<void()> resume)
{
    return {.title = translated(phrase("Result", "Paused")),
            .isPause = true,
            .steps = {{"resume", translated(phrase("Result", "Resume")), std::move(resume)}}};
}

OverlayCard resultCard(const Match& match, const Status& result, const Seating& here, std::vector<Text> names)
{
    names.resize(maxSeats);
    for (int seat = 0; seat < maxSeats; ++seat)
        names[seat] = names[seat].isEmpty() ? playerCaption(seat) : names[seat];
    OverlayCard card = headline(result, match.format(), here, names);
    Frame frame;
    match.draw(frame);
    if (match.format().seats > 2 || match.format().kind == MatchKind::Cooperate)
        card.standings = standingsOf(match, frame, result, here, names);
    if (here.places.size() <= 2) // More would not fit a small window.
        card.figures = figuresIn(frame, here, names);
    const QString hints = result.isHinted ? translated(phrase("Result", "Played with hints")) : QString();
    const bool isRace = countsOnlyWins(match.format().ranking);
    if (isRace && result.outcome == Outcome::Won) {
        card.figure
            = translated(textOf({.ticks = match.ticks(), .moves = result.moves}, match.format().ranking));
        card.detail = hints;
        return card;
    }
    const Text progress = match.format().hasRivals() ? Text() : frame.progress;
    const bool leadsWithProgress = isRace && !progress.isEmpty();
    card.figure = translated(
        leadsWithProgress ? progress : scoresText(result, match.format(), ownSeatOf(here).value_or(0)));
    // A race that was lost alone has no score worth showing.
    if (!leadsWithProgress && (!card.standings.empty() || (isRace && !match.format().hasRivals())))
        card.figure.clear();
    const Text time = Text::duration(frame.clock.value_or(match.ticks()));
    card.detail = translated(phrase("Result", "Time played: %1").arg(time));
    if (!leadsWithProgress && !progress.isEmpty())
        card.detail.prepend(translated(progress) + QStringLiteral("  ·  "));
    if (const SeatSet winners = winnersOf(result, match.format());
        match.format().hasRivals() && winners.count() > 1)
        card.detail.prepend(translated(phrase("Result", "Won by %1").arg(namesOfSeats(winners, names)))
                            + u'\n');
    if (result.isHinted)
        card.detail += u'\n' + hints;
    return card;
}

} // namespace quarters
