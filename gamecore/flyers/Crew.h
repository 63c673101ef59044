// What players who fly together need: things that belong to one of them, a way to leave, and somebody to
// notice when all are down.
#pragma once

#include "gamecore/flyers/Flyer.h"
#include "gamecore/game/Inspection.h"
#include "gamecore/game/Verdict.h"

#include <optional>
#include <string_view>

namespace quarters::flyers {

inline constexpr int largestCrew = 4;

/// The seat that a flyer belongs to. Only a crew needs that: where players take turns, it has none.
class Owner {
public:
    Owner() = default;
    explicit Owner(int seat) : m_seat(seat) {}

    /// The owner of what that seat fires or earns. The rules say whether it plays in a crew.
    static Owner under(const auto& rules, int seat) { return rules.isCrew() ? Owner(seat) : Owner(); }

    bool isInCrew() const { return m_seat.has_value(); }
    int seat() const { return m_seat.value_or(0); }
    bool covers(int seat) const { return m_seat.value_or(seat) == seat; }

    void inspect(Inspection& fields) const
    {
        if (m_seat)
            fields.hide("owner", *m_seat);
    }

    friend bool operator==(const Owner&, const Owner&) = default;

private:
    std::optional<int> m_seat;
};

/// Tells a seat's flyers that their player has gone.
class Farewell : public Flyer {
public:
    static constexpr std::string_view kind = "Farewell";

    explicit Farewell(int seat) : m_seat(seat) {}

    int seat() const { return m_seat; }

    /// It leaves after one round of interactions, and so is met exactly once.
    void beginInteractions() { leave(); }
    void inspect(Inspection& fields) const { fields.hide(kind, m_seat); }

private:
    int m_seat;
};

/// Ends a crew's game when none of the makers that it meets has a life left.
template <typename Maker, typename GameOver>
class RollCall : public Flyer {
public:
    static constexpr std::string_view kind = "RollCall";

    void beginInteractions() { m_isAnyoneLeft = false; }
    void meet(const Maker& maker) { m_isAnyoneLeft = m_isAnyoneLeft || !maker.isSpent(); }
    void endInteractions(auto& stage)
    {
        if (m_isAnyoneLeft)
            return;
        leave();
        stage.add(GameOver());
        stage.events.play(verdict::lost);
    }
    void inspect(Inspection& fields) const { fields.hide(kind); }

private:
    bool m_isAnyoneLeft = false;
};

/// That seat's flyer of a kind that has `seat()`, or null.
template <typename Kind>
const Kind* findOfSeat(const auto& mix, int seat)
{
    for (const Kind& flyer : mix.template all<Kind>()) {
        if (flyer.seat() == seat)
            return &flyer;
    }
    return nullptr;
}

} // namespace quarters::flyers
