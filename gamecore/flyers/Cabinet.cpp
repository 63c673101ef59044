#include "gamecore/flyers/Cabinet.h"

#include "gamecore/flyers/Crew.h"
#include "gamecore/game/SeatLook.h"
#include "gamecore/game/Verdict.h"

namespace quarters::flyers {

Rule playersRule()
{
    return {.key = "players",
            .label = phrase("Flyers", "Players"),
            .help = phrase("Flyers",
                           "Two players take turns, and up to four can play together. With 0, the game shows "
                           "its attract screen."),
            .minimum = 0,
            .maximum = largestCrew,
            .minimumMeans = phrase("Flyers", "Attract screen")};
}

Rule togetherRule()
{
    return {.key = "together",
            .label = phrase("Flyers", "Together"),
            .help = phrase("Flyers",
                           "The players play at the same time, on the same side. One who is out of lives "
                           "comes back with the next wave."),
            .cameLater = true};
}

Problems checkPlayers(int players, bool together)
{
    if (together || players <= mostTakingTurns)
        return {};
    return {
        {"players", phrase("Flyers", "Only two players can take turns. For more, switch on \"together\".")}};
}

Rule livesRule()
{
    return {.key = "lives",
            .label = phrase("Flyers", "Lives"),
            .help = phrase("Flyers", "How many lives each player starts with."),
            .minimum = 1,
            .maximum = 99};
}

Rule startWaveRule()
{
    return {.key = "startWave",
            .label = phrase("Flyers", "First wave"),
            .help = phrase("Flyers", "The wave that the game starts with."),
            .minimum = 1,
            .maximum = 100,
            .isStartLevel = true};
}

Rule saucerColumn()
{
    return {.key = "saucerEvery",
            .label = phrase("Flyers", "Saucer every"),
            .help = phrase("Flyers", "The wait for the next saucer. With 0, none comes."),
            .unit = phrase("Flyers", "s"),
            .minimum = 0,
            .maximum = 6000,
            .decimals = 1,
            .minimumMeans = phrase("Flyers", "Never")};
}

Outcome finalOutcome(int players, const Status& status)
{
    if (players < 2 || status.scores[0] < status.scores[1])
        return Outcome::Lost;
    return status.scores[0] > status.scores[1] ? Outcome::Won : Outcome::Draw;
}

void playGameOver(int players, Events& events)
{
    if (players == 1)
        events.play(verdict::lost);
}

void playVerdict(int players, Outcome verdict, Events& events)
{
    if (players == 1 && verdict != Outcome::Playing)
        events.play(verdict == Outcome::Won ? verdict::won : verdict::lost);
}

Text playerName(int seat)
{
    return playerCaption(seat);
}

Readout scoreReadout(int players, int seat, std::int64_t score, Color color)
{
    return {players > 1 ? playerName(seat) : phrase("Flyers", "Score"), Text::number(score), color};
}

Readout waveReadout(int wave)
{
    return {phrase("Flyers", "Wave"), Text::number(wave)};
}

} // namespace quarters::flyers
