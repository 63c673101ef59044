// Which seats of a match are played from this computer, and with which set of keys.
#pragma once

#include "app/store/profiles/Profile.h"
#include "gamecore/logic/OfferedButtons.h"
#include "gamecore/match/Replay.h"

#include <QString>

#include <optional>
#include <vector>

namespace quarters {

struct Seating {
    static constexpr int noKeys = maxSeats; ///< The set of one who has only a gamepad.

    struct Place {
        int seat = 0;
        int keySet = 0;
        RuleValues options;
        RuleValues rules; ///< Empty where any rules may come, as in the settings.
        int startsAt = 0; ///< From the picture's left edge; known only where people play side by side.

        std::optional<int> pad;
        QString name;            ///< What the picture and the leaderboard call them, if anything.
        OwnerId owner;           ///< Who gets this seat's result.
        bool lacksHints = false; ///< It plays a puzzle in which nobody would answer the hint button.

        bool has(const Button& button) const
        {
            return !(button.asksForHint && lacksHints) && logic::isOffered(button, rules, options);
        }
    };

    const GameDefinition* game = nullptr;
    std::vector<Place> places;
    bool isGathered = false; ///< Each person chose their own controls, so none are dealt.
    /// For every seat of the match, where people keep their colours all evening. Otherwise it is empty.
    std::vector<Color> colors;

    /// Whether one set of keys serves everyone here.
    bool sharesKeys() const
    {
        return places.size() < 2 || (!isGathered && places.front().keySet == places.back().keySet);
    }

    /// Each person has the gamepad of their number. Where one set of keys serves all, any pad does.
    bool givesPad(const Place& place, int pad) const { return place.pad == pad || sharesKeys(); }

    /// The first person gets the first set of keys, whichever seat they have. People who take
    /// turns share it.
    static Seating of(const MatchPlan& plan);
    /// One person here, and the other seats elsewhere.
    static Seating alone(const Setup& setup, int seat)
    {
        return {setup.game,
                {{.seat = seat,
                  .options = setup.options[seat],
                  .rules = setup.rules,
                  .lacksHints = setup.format().isPuzzle}}};
    }
};

/// Whether it is a puzzle in which the solver can give hints, outside a LAN room.
bool hasSolverHints(const Setup& setup);

} // namespace quarters
