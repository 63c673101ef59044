// A small picture of lit and dark pixels.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace quarters {

struct Bitmap {
    static constexpr int maxWidth = 32;
    static constexpr int maxHeight = 16;

    int width = 0;
    int height = 0;
    std::array<std::uint32_t, maxHeight> rows{}; ///< Bit x of row y is the pixel at (x, y).

    /// '#' is lit.
    static constexpr Bitmap fromRows(std::initializer_list<std::string_view> lines)
    {
        Bitmap bitmap{.width = static_cast<int>(lines.begin()->size())};
        for (const std::string_view line : lines) {
            for (std::size_t x = 0; x < line.size(); ++x)
                bitmap.rows.at(bitmap.height) |= (line[x] == '#' ? 1U : 0U) << x;
            ++bitmap.height;
        }
        return bitmap;
    }

    /// False outside the bitmap.
    constexpr bool isLit(int x, int y) const
    {
        return x >= 0 && y >= 0 && x < width && y < height && ((rows[y] >> x) & 1U) != 0;
    }

    friend constexpr auto operator<=>(const Bitmap&, const Bitmap&) = default;
};

} // namespace quarters
