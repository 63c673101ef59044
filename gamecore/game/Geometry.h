// Places in a frame, in units of the game's own choosing, from the top left with y down.
#pragma once

namespace quarters {

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(const Point&, const Point&) = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr bool isEmpty() const { return width <= 0 || height <= 0; }
    constexpr Point center() const { return {x + width / 2, y + height / 2}; }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

} // namespace quarters
