#include "gamecore/games/invaders/Screen.h"

namespace quarters::invaders {

bool isLitWithin(const Sprite& sprite, const Rect& area)
{
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x) {
            if (sprite.bitmap.isLit(x - sprite.topLeft.x, y - sprite.topLeft.y))
                return true;
        }
    }
    return false;
}

} // namespace quarters::invaders
