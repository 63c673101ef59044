// When a game of Snake is over, and who has won.
#include "gamecore/game/Ranks.h"
#include "gamecore/game/Verdict.h"
#include "gamecore/games/snake/Snake.h"

#include <algorithm>
#include <tuple>

namespace quarters::snake {

namespace {

constexpr Sound victorySound{.wave = Waveform::Triangle,
                             .fromHz = 523,
                             .ms = 120,
                             .volume = 60,
                             .notes = 5,
                             .semitones = {0, 4, 7, 12, 16}};

} // namespace

std::int64_t Snake::fruitOfSide(int seat) const
{
    return teams().total(seat, [this](int member) { return racer(member).tally.fruitEaten; });
}

std::int64_t Snake::scoreOfSide(int seat) const
{
    return teams().total(seat, [this](int member) { return racer(member).tally.score; });
}

bool Snake::isTaskDone() const
{
    const auto hasEatenEnough = [this](int seat) { return fruitOfSide(seat) >= m_level->fruitToWin; };
    if (m_level->fruitToWin > 0 && seatsWhere(seats(), hasEatenEnough).any())
        return true;
    if (!m_level->isWonByClearing)
        return m_logic.interpreter.winners().any();
    return hasPlacedFruit() ? m_fruit.empty()
                            : !isParty() && racer(0).trail.length() == m_level->fruitCells.room();
}

void Snake::judge(Events& events)
{
    isParty() ? judgeParty(events) : judgeAlone(events);
}

void Snake::judgeAlone(Events& events)
{
    if (racer(0).isOut() && m_logic.interpreter.winners().none()) {
        m_outcome = Outcome::Lost;
        return;
    }
    m_outcome = m_logic.interpreter.losers().any() ? Outcome::Lost : m_goal.outcome(isTaskDone());
    if (m_outcome == Outcome::Won)
        celebrate(0, events);
    else if (m_outcome == Outcome::Lost)
        events.play(verdict::lost);
}

void Snake::judgeParty(Events& events)
{
    const Ranks standing = ranks();
    const std::optional<int> leader = soleLeader(standing, teams());
    const SeatSet racing = seatsWhere(seats(), [this](int seat) { return !racer(seat).isOut(); });
    // The last side plays on only while it has somebody to overtake.
    const bool isDecided = racing.none() || (leader && (racing & ~teams().membersOf(*leader)).none());
    if (!isDecided && m_goal.outcome(isTaskDone()) == Outcome::Playing)
        return;
    m_outcome = outcomeFor(0, standing, teams());
    for (int seat = 0; seat < seats() && racing.any() && leader; ++seat) {
        if (standing[seat] == 1)
            celebrate(seat, events);
    }
}

void Snake::celebrate(int seat, Events& events) const
{
    if (!isParty())
        events.play(victorySound);
    events.burst({.at = centerOfCell(racer(seat).trail.head()),
                  .reach = 6 * gridCellSize,
                  .sparks = 24,
                  .color = colorOf(seat)});
}

/// A sentence's win or loss counts first. Where fruit are the goal, they count for more than the score.
Ranks Snake::ranks() const
{
    const logic::Interpreter& sentences = m_logic.interpreter;
    const Ranks ofEach = ranksBy(seats(), [&](int seat) {
        const bool hasWon = sentences.winners()[seat];
        return std::tuple(!hasWon, sentences.losers().test(seat),
                          !hasWon && m_level->fruitToWin > 0 ? -fruitOfSide(seat) : 0,
                          hasWon ? 0 : -scoreOfSide(seat));
    });
    return sharedInTeams(ofEach, teams());
}

} // namespace quarters::snake
