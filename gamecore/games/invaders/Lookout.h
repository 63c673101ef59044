// What a computer player sees of a level's things from its cannon.
#pragma once

#include "gamecore/games/invaders/Aiming.h"
#include "gamecore/games/invaders/Invaders.h"

namespace quarters::invaders {

class Lookout {
public:
    /// In a level without things it sees nothing.
    Lookout(const Invaders& game, const Cannon& cannon);

    /// Where to stand to catch something or, if that comes before the invaders, to shoot at something.
    std::optional<int> errand(const std::vector<const Invader*>& front) const;
    /// Whether a shot fired now would hit something that is worth it.
    bool hasSureShot() const { return m_surePrey.has_value(); }
    /// Whether a shot fired now might destroy something that loses the game.
    bool mustHoldFire(const std::vector<const Invader*>& front) const;
    /// The deadly things that are near enough to matter.
    std::span<const Mover> hazards() const { return m_hazards; }

private:
    struct Choice {
        int x = 0;
        int bottom = 0;
        int cost = 0;
    };

    void notePrey(const Mover& thing);
    void noteHostage(const Mover& thing);
    void noteWanted(const Mover& thing);

    const Mix& m_mix;
    int m_here;
    std::optional<Choice> m_catch;
    std::optional<Choice> m_prey;
    std::optional<int>
        m_surePrey; ///< This and the next are the bottom of the lowest one in the line of fire.
    std::optional<int> m_hostage;
    std::vector<Mover> m_hazards;
};

} // namespace quarters::invaders
