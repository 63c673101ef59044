// Its presence says that this field's player has no cannon left.
#pragma once

#include "gamecore/games/invaders/Kinds.h"

namespace quarters::invaders {

class GameOver : public Flyer {
public:
    static constexpr std::string_view kind = "GameOver";

    void inspect(Inspection& fields) const { fields.hide(kind); }
};

} // namespace quarters::invaders
