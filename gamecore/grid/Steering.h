// A snake's heading and the turns that wait their move, so that two quick presses make a U-turn
// instead of the second replacing the first.
#pragma once

#include "gamecore/game/Inspection.h"
#include "gamecore/grid/Direction.h"

#include <vector>

namespace quarters {

class Steering {
public:
    /// More than this would have the snake obey presses that the player has long forgotten.
    static constexpr int maxQueued = 3;

    explicit Steering(Direction heading) : m_heading(heading) {}

    /// Ignores going straight on and reversing.
    void turnTo(Direction direction)
    {
        if (direction != last() && direction != opposite(last()) && std::ssize(m_queued) < maxQueued)
            m_queued.push_back(direction);
    }

    /// Obeys a game's own key. Its first four keys are the directions, and it has TurnLeft and TurnRight.
    template <typename Key>
    void obey(Key key)
    {
        if (key == Key::TurnLeft)
            turnTo(turnedLeft(last()));
        else if (key == Key::TurnRight)
            turnTo(turnedRight(last()));
        else
            turnTo(static_cast<Direction>(key));
    }

    /// Uses up one turn, and gives the direction of this move.
    Direction advance()
    {
        m_heading = next();
        if (!m_queued.empty())
            m_queued.erase(m_queued.begin());
        return m_heading;
    }

    /// The direction of the last move, of the next one, and after every queued turn.
    Direction heading() const { return m_heading; }
    Direction next() const { return m_queued.empty() ? m_heading : m_queued.front(); }
    Direction last() const { return m_queued.empty() ? m_heading : m_queued.back(); }

    void inspect(Inspection& fields) const
    {
        fields.hide("heading", m_heading);
        fields.hideEach("turns", m_queued);
    }

private:
    Direction m_heading;
    std::vector<Direction> m_queued;
};

} // namespace quarters
