// Adds up the scores that it meets.
#pragma once

#include "gamecore/games/invaders/Kinds.h"

namespace quarters::invaders {

class ScoreKeeper : public Flyer {
public:
    static constexpr std::string_view kind = "ScoreKeeper";

    std::int64_t score() const { return m_score; }

    void meet(const Score& score) { m_score += score.points(); }
    void inspect(Inspection& fields) const { fields.hide(kind, m_score); }

private:
    std::int64_t m_score = 0;
};

} // namespace quarters::invaders
