#include "gamecore/games/tetris/Rivals.h"

#include "gamecore/games/tetris/CasualPlayer.h"
#include "gamecore/games/tetris/ExpertPlayer.h"
#include "gamecore/games/tetris/Modes.h"

namespace quarters::tetris {

std::vector<PlayerKind> rivals()
{
    constexpr Skill hasty{.previews = 0, .mostEffort = 1, .piecesPerSlip = 12};
    constexpr Skill simple{.previews = 1, .mostEffort = 2, .piecesPerSlip = 25};
    constexpr Skill sound{.previews = 1, .mostEffort = 6, .piecesPerSlip = 60};
    constexpr Skill deep{.previews = 3, .mostEffort = 60, .piecesPerSlip = 150};
    constexpr Skill deeper{.previews = 5, .mostEffort = 300, .piecesPerSlip = 400};
    const auto rival = [](const char* key, Text label, Skill skill, Pace pace) {
        return defineWellPlayer<ExpertPlayer>(key, std::move(label), skill, pace);
    };
    return {defineWellPlayer<CasualPlayer>("beginner", phrase("Players", "Beginner"), 2),
            rival("learner", phrase("Players", "Learner"), hasty, {52, 13}),
            defineWellPlayer<CasualPlayer>("casual", phrase("Players", "Casual")),
            rival("steady", phrase("Players", "Steady"), simple, {50, 11}),
            rival("keen", phrase("Players", "Keen"), sound, {36, 10}),
            rival("skilled", phrase("Players", "Skilled"), sound, {16, 7}),
            rival("veteran", phrase("Players", "Veteran"), deep, {18, 7}),
            rival("master", phrase("Players", "Master"), deep, {9, 5}),
            rival("champion", phrase("Players", "Champion"), deeper, {6, 4}),
            rival("expert", phrase("Players", "Expert"), {}, {})};
}

} // namespace quarters::tetris
