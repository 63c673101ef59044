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

bool Snake::isTaskDone() const
{
    const auto hasEatenEnough
        = [this](const Racer& racer) { return racer.tally.fruitEaten >= m_level->fruitToWin; };
    if (m_level->fruitToWin > 0 && std::ranges::any_of(m_racers, hasEatenEnough))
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
    const std::optional<int> leader = soleLeader(standing);
    const auto racing = seats() - std::ranges::count_if(m_racers, &Racer::isOut);
    // The last snake plays on only while it has somebody to overtake.
    const bool isDecided = racing == 0 || (racing == 1 && leader && !racer(*leader).isOut());
    if (!isDecided && m_goal.outcome(isTaskDone()) == Outcome::Playing)
        return;
    m_outcome = outcomeFor(0, standing);
    if (racing > 0 && leader)
        celebrate(*leader, events);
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
    return ranksBy(seats(), [&](int seat) {
        const Tally tally = sentences.winners()[seat] ? Tally() : racer(seat).tally;
        return std::tuple(!sentences.winners()[seat], sentences.losers().test(seat),
                          m_level->fruitToWin > 0 ? -tally.fruitEaten : 0, -tally.score);
    });
}

} // namespace quarters::snake
