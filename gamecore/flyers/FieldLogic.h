// All that one field of a shooter keeps for a level's logic, beside its mix. It is inactive in a level that
// has none.
#pragma once

#include "gamecore/flyers/Crew.h"
#include "gamecore/flyers/Things.h"
#include "gamecore/flyers/WaveLayers.h"
#include "gamecore/logic/Interpreter.h"

namespace quarters::flyers {

inline constexpr int waveCounter = logic::firstOwnCounter;
inline constexpr int livesCounter = waveCounter + 1;
inline constexpr int shotsCounter = livesCounter + 1;

inline std::vector<logic::BuiltInCounter> shooterCounters()
{
    return {{.name = "wave", .label = phrase("Logic", "wave"), .isEveryones = true},
            {.name = "lives", .label = phrase("Logic", "lives"), .canBeAddedTo = true},
            {.name = "shots", .label = phrase("Logic", "shots")}};
}

struct FieldLogic {
    FieldLogic() = default;
    FieldLogic(const std::shared_ptr<const logic::Program>& program, const Space& space, int unitsPerPixel,
               logic::Players players, std::uint64_t seed)
        : interpreter(program, players, logic::Clock(), seed)
        , things(*program, space, unitsPerPixel)
    {
    }

    bool isActive() const { return interpreter.isActive(); }
    /// Whether the wave has had something to destroy, and none of the things that belong to it is left.
    bool isWaveDone() const { return hasHadFoes && !things.holdWave(); }

    void draw(Frame& frame) const
    {
        if (!isActive())
            return;
        things.draw(frame);
        interpreter.draw(frame);
    }

    /// Hashes its state.
    void inspect(Inspection& fields) const
    {
        if (!isActive())
            return;
        fields.hide("field", wave, hasHadFoes, playedOn.to_ulong());
        fields.hideEach("shots", shots);
        fields.hideEach("deaths", deaths);
        things.inspect(fields);
        interpreter.inspect(fields);
    }

    logic::Interpreter interpreter;
    Things things;
    std::array<std::int64_t, largestCrew> shots{};
    std::array<std::int64_t, largestCrew> deaths{};
    SeatSet playedOn;        ///< After the last run of the sentences.
    int wave = 0;            ///< The last one whose layer has been placed.
    bool hasHadFoes = false; ///< That wave has had something to destroy, and so can be cleared.
};

} // namespace quarters::flyers
