// What happened in one tick that is worth a sound or a flourish. Events never affect the match.
#pragma once

#include "gamecore/base/Cell.h"
#include "gamecore/game/Color.h"
#include "gamecore/game/Geometry.h"
#include "gamecore/game/Input.h"
#include "gamecore/game/Sound.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace quarters {

/// A spray of sparks that the window animates with its own randomness.
struct Burst {
    Point at;
    int reach = 0; ///< How far they fly, in the frame's units.
    int sparks = 8;
    Color color = Color::Ink;
    bool isRing = false; ///< They fly in step, as a shock wave.
};

/// Bursts on one seat's own board. Where that is drawn depends on who looks: at the seat's outlook.
struct BoardBursts {
    int seat = 0;
    Rect board; ///< In the units of the bursts.
    std::vector<Burst> bursts;
};

/// Points, which rise from where they were earned.
struct Gain {
    Point at;
    std::int64_t points = 0;
    int height = 0; ///< Of the digits, in the frame's units. With 0, the game shows them in its own way.
    Color color = Color::Ink;
};

/// The head at that place has run into something, and bounces back.
struct Recoil {
    Point at;
    Point way; ///< The way that it was going: −1, 0 or 1 on each axis.
};

/// Where a life, a round or the game was lost.
struct Death {
    Point at;
    int seat = 0;

    friend bool operator==(const Death&, const Death&) = default;
};

/// A sound that is of no use to the other players.
struct OwnSound {
    int seat = 0;
    Sound sound;

    friend bool operator==(const OwnSound&, const OwnSound&) = default;
};

/// One of a level's sentences has done its actions.
struct SentenceFired {
    int sentence = 0; ///< Its place in the rule `logic`, counted from 0.
    SeatSet seats;
    std::optional<Cell> here;
    bool wasAtStart
        = false; ///< It fired as the game or the round was set up, and is told with the first step.
};

struct Events {
    std::vector<Sound> sounds;    ///< Each plays once.
    std::vector<Sound> sustained; ///< Each goes on for as long as every tick names it.
    std::vector<Burst> bursts;
    int shake = 0; ///< From 0 to 100.
    std::vector<Death> deaths;
    std::vector<OwnSound> ownSounds; ///< Each plays once, where its seat is played.
    std::vector<BoardBursts> boardBursts;
    std::vector<Gain> gains;
    std::vector<Recoil> recoils;
    std::vector<SentenceFired> firings; ///< For the editor and the solver. They are neither seen nor heard.

    void play(const Sound& sound) { sounds.push_back(sound); }
    void sustain(const Sound& sound) { sustained.push_back(sound); }
    void burst(const Burst& spray) { bursts.push_back(spray); }
    void gain(const Gain& earned) { gains.push_back(earned); }
    void jolt(int strength) { shake = std::max(shake, strength); }
    void death(Point at, int seat = 0) { deaths.push_back({at, seat}); }

    /// Whether nothing happened that can be seen or heard.
    bool isEmpty() const
    {
        return sounds.empty() && sustained.empty() && ownSounds.empty() && bursts.empty()
            && boardBursts.empty() && gains.empty() && recoils.empty() && shake == 0;
    }

    void clear()
    {
        sounds.clear();
        sustained.clear();
        bursts.clear();
        shake = 0;
        deaths.clear();
        ownSounds.clear();
        boardBursts.clear();
        gains.clear();
        recoils.clear();
        firings.clear();
    }
};

} // namespace quarters
