// Adds up the scores that it meets for its player, and shows the total and the ships left.
#pragma once

#include "gamecore/games/asteroids/Kinds.h"

namespace quarters::asteroids {

class ScoreKeeper : public Flyer {
public:
    static constexpr std::string_view kind = "ScoreKeeper";

    explicit ScoreKeeper(int seat, int ships = 0) : m_seat(seat), m_isUp(seat == 0), m_ships(ships) {}

    /// A keeper for one of a crew, where it is always everybody's turn.
    static ScoreKeeper inCrew(int seat, int ships)
    {
        ScoreKeeper keeper(seat, ships);
        keeper.m_isUp = true;
        return keeper;
    }

    int seat() const { return m_seat; }
    std::int64_t score() const { return m_score; }
    /// Whether it is its player's turn.
    bool isUp() const { return m_isUp; }

    void add(int amount) { m_score = flyers::scoreWith(m_score, amount); }

    void meet(const Score& score) { m_score += m_isUp && score.owner().covers(m_seat) ? score.points() : 0; }
    void meet(const Signal& signal);
    void meet(const ShipMaker& maker);
    void draw(Frame& frame, const Rules& rules) const;
    void inspect(Inspection& fields) const { fields.hide(kind, m_seat, m_isUp, m_score, m_ships); }

private:
    int m_seat;
    bool m_isUp;
    int m_ships;
    std::int64_t m_score = 0;
};

} // namespace quarters::asteroids
