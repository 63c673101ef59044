// Adds up the scores that it meets for its player.
#pragma once

#include "gamecore/games/invaders/Kinds.h"

namespace quarters::invaders {

class ScoreKeeper : public Flyer {
public:
    static constexpr std::string_view kind = "ScoreKeeper";

    ScoreKeeper() = default;
    explicit ScoreKeeper(Owner owner) : m_owner(owner) {}

    Owner owner() const { return m_owner; }
    std::int64_t score() const { return m_score; }

    void add(int amount) { m_score = flyers::scoreWith(m_score, amount); }

    void meet(const Score& score) { m_score += score.owner() == m_owner ? score.points() : 0; }
    void inspect(Inspection& fields) const { fields.hide(kind, m_score); }

private:
    Owner m_owner;
    std::int64_t m_score = 0;
};

} // namespace quarters::invaders
