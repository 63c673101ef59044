// Points on their way to whoever keeps the score.
#pragma once

#include "gamecore/flyers/Crew.h"
#include "gamecore/flyers/Flyer.h"
#include "gamecore/logic/Vocabulary.h"

#include <algorithm>

namespace quarters::flyers {

/// A score after a level's logic has added to it, or taken from it.
constexpr std::int64_t scoreWith(std::int64_t score, int amount)
{
    return std::clamp<std::int64_t>(score + amount, 0, logic::counterLimit);
}

class Score : public Flyer {
public:
    static constexpr std::string_view kind = "Score";

    explicit Score(int points, Owner owner = {}) : m_points(points), m_owner(owner) {}

    int points() const { return m_points; }
    Owner owner() const { return m_owner; }

    /// It leaves after one round of interactions, and so is met exactly once.
    void beginInteractions() { leave(); }

    void inspect(Inspection& fields) const
    {
        fields.hide(kind, m_points);
        m_owner.inspect(fields);
    }

private:
    int m_points;
    Owner m_owner;
};

/// Points are on their way for a tick, but a sentence that waits for the last foe must find them paid.
template <typename Keeper, typename Mix>
void payScoresNow(Mix& mix)
{
    for (const Score& score : mix.template all<Score>()) {
        for (Keeper& keeper : mix.template edit<Keeper>())
            keeper.meet(score);
    }
    mix.template dismissAll<Score>();
}

} // namespace quarters::flyers
