// Players who take turns in a shooter: what follows a lost life, and who has won in the end.
#pragma once

#include "gamecore/base/Ticks.h"
#include "gamecore/flyers/Flyer.h"
#include "gamecore/game/Events.h"
#include "gamecore/game/Status.h"

namespace quarters::flyers {

inline constexpr int mostTakingTurns = 2;

/// Announces whose turn it is for that many ticks. Each game derives a Signal that draws itself.
template <int Duration>
class TurnSignal : public Flyer {
public:
    static constexpr std::string_view kind = "Signal";
    static constexpr int ticksShown = Duration;

    explicit TurnSignal(int seat) : m_seat(seat) {}

    int seat() const { return m_seat; }
    int ticksLeft() const { return ticksShown - m_age; }

    void tick(auto& /*stage*/)
    {
        if (++m_age >= ticksShown)
            leave();
    }

    void inspect(Inspection& fields) const { fields.hide(kind, m_seat, m_age); }

private:
    int m_seat;
    int m_age = 0;
};

/// Plays the tune for that outcome, if the game has one side. Between two, the window chooses the tune.
void playVerdict(int sides, Outcome outcome, Events& events);

/// After a lost life, calls up the seat that plays next on this field. If it has no lives, the game is over.
template <typename Signal, typename GameOver>
void callNextTurn(int seat, int lives, auto& stage)
{
    if (lives == 0) {
        stage.add(GameOver());
        playVerdict(stage.rules.players, Outcome::Lost, stage.events);
    } else if (stage.rules.players > 1) {
        stage.add(Signal(seat));
    }
}

/// When every life is spent, one side has lost, and of two the higher score wins.
Outcome finalOutcome(int sides, const Status& status);

/// Ends a game for two in which a sentence has won or lost for somebody. That counts before the scores.
void rankBySentences(Status& status, SeatSet winners, SeatSet losers);

Readout scoreReadout(int players, int seat, std::int64_t score, Color color);

} // namespace quarters::flyers
