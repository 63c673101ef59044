#include "gamecore/games/invaders/Screen.h"

#include "gamecore/games/invaders/Art.h"

namespace quarters::invaders {

void drawEmptyScreen(Frame& frame)
{
    frame.width = screen::width;
    frame.height = screen::height;
    frame.panels.push_back({{0, 0, frame.width, frame.height}, Panel::Edge::Open, Panel::Ground::Stars});
    for (int x = 0; x < screen::width; x += art::groundPiece.width)
        frame.sprites.push_back({art::groundPiece, {x, screen::ground}, Color::Wall});
}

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
