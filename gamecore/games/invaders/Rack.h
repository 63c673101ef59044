// Calls the march. It names one living invader a tick to take a step, so the rack ripples, and the
// fewer are left, the sooner each one's turn comes round.
#pragma once

#include "gamecore/games/invaders/Kinds.h"

#include <algorithm>
#include <limits>

namespace quarters::invaders {

class Rack : public Flyer {
public:
    static constexpr std::string_view kind = "Rack";
    static constexpr int dropHeight = 8;
    static constexpr int pauseTicks = 16; ///< For each invader that falls.

    /// What it learnt by meeting the living invaders.
    struct Muster {
        int count = 0;
        int left = screen::width;
        int right = 0;
    };

    Rack(int wave, const Rules& rules);

    int wave() const { return m_wave; }
    const Muster& muster() const { return m_muster; }
    /// The rank of the invader that it called last.
    int turn() const { return m_turn; }
    /// Whether that invader is to step in this tick.
    bool isCalling() const { return m_isCalling; }
    /// What each invader does in this sweep.
    Point step() const { return m_step; }
    int pauseLeft() const { return m_pauseLeft; }
    /// Whether it has come down from the highest start.
    bool hasDropped() const { return m_hasDropped; }

    /// The sweep that follows one in direction `way` (1 is right), for invaders that stand so.
    static Point nextStep(int way, const Muster& muster, int speed);
    /// How many pixels an invader moves in a step.
    int stride(const Rules& rules) const;
    /// How many invaders step in that many ticks.
    static int stepsIn(int ticks, const Rules& rules);
    int way() const { return m_step.x < 0 ? -1 : 1; }

    /// The rank of what a level has placed in that cell. Those come before the formation's, in the same
    /// order.
    static int rankAt(Cell cell);
    /// The column of the formation that bombs for that rank.
    static int columnOf(int rank);
    bool calls(int rank) const { return m_isCalling && m_turn == rank; }
    /// Takes note of anything that marches, as it does of an invader that it meets.
    void count(const Rect& body, int rank)
    {
        ++m_muster.count;
        m_muster.left = std::min(m_muster.left, body.x);
        m_muster.right = std::max(m_muster.right, body.x + body.width);
        m_hasLanded = m_hasLanded || body.y + body.height >= screen::cannonRow + dropHeight;

        m_firstRank = std::min(rank, m_firstRank);
        if (rank > m_turn)
            m_nextRank = std::min(rank, m_nextRank);
    }

    void beginInteractions();
    void meet(const Invader& invader);
    void meet(const Cannon& /*cannon*/) { m_metCannon = true; }
    void endInteractions(Stage& stage);
    void inspect(Inspection& fields) const;

private:
    static constexpr int noRank = std::numeric_limits<int>::max();

    bool isStepDue(const Rules& rules);

    int m_wave;
    int m_turn;
    bool m_isCalling = false;
    Point m_step;
    int m_pauseLeft = 0;
    bool m_hasDropped;
    int m_countBefore = 0;
    int m_percentSaved = 0; ///< Towards the next step, where `rackSpeed` leaves out some ticks.

    // What it met in this tick.
    Muster m_muster;
    int m_firstRank = noRank;
    int m_nextRank = noRank;
    bool m_metCannon = false;
    bool m_hasLanded = false;
};

} // namespace quarters::invaders
