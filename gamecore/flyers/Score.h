// Points on their way to whoever keeps the score.
#pragma once

#include "gamecore/flyers/Flyer.h"

namespace quarters::flyers {

class Score : public Flyer {
public:
    static constexpr std::string_view kind = "Score";

    explicit Score(int points) : m_points(points) {}

    int points() const { return m_points; }

    /// It stays for one round of interactions, and so is met exactly once.
    void beginInteractions() { leave(); }

    void inspect(Inspection& fields) const { fields.hide(kind, m_points); }

private:
    int m_points;
};

} // namespace quarters::flyers
