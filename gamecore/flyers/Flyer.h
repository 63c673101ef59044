// A flyer is any live thing in a game, seen or unseen. It changes only itself, and adds flyers.
//
//     class Moth : public Flyer {
//     public:
//         static constexpr std::string_view kind = "Moth";
//         void inspect(Inspection& fields) const;
//
//         // The hooks, in the order of a tick. A flyer declares only those that it needs.
//         void update(Stage& stage);
//         void beginInteractions();
//         void meet(const Moon& moon);                  // every Moon in the mix; may also take the stage
//         void hitBy(const Flame& flame, Stage& stage); // every Flame whose body() touches its own
//         void endInteractions(Stage& stage);
//         void tick(Stage& stage);
//         void draw(Frame& frame, const Rules& rules) const;
//     };
#pragma once

#include "gamecore/game/Frame.h"
#include "gamecore/game/Inspection.h"

#include <string_view>

namespace quarters::flyers {

class Flyer {
public:
    /// It stays in the mix until the phase ends, and is still met, but it touches nothing more.
    bool isLeaving() const { return m_isLeaving; }
    /// For a level's logic, which takes flyers away from outside the mix.
    void dismiss() { leave(); }

protected:
    void leave() { m_isLeaving = true; }

private:
    bool m_isLeaving = false;
};

} // namespace quarters::flyers
