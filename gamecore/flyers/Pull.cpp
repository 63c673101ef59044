#include "gamecore/flyers/Pull.h"

#include "gamecore/base/Ticks.h"

#include <algorithm>

namespace quarters::flyers {

namespace {

constexpr int poolsASide = 6;
constexpr int poolCount = 2 * poolsASide * poolsASide; // Those that repel are pooled by themselves.

} // namespace

Pull::Pull(const Things& things) : m_space(things.space())
{
    for (const Thing& thing : things.all()) {
        if (const int pull = things.kindOf(thing).pull; pull != 0 && thing.isPresent())
            m_sources.push_back({m_space.wrapped(thing.box().center), pull});
    }
    if (std::ssize(m_sources) > poolCount)
        pool();
}

void Pull::pool()
{
    struct Sum {
        std::int64_t x = 0;
        std::int64_t y = 0;
        std::int64_t strength = 0;
    };
    std::array<Sum, poolCount> sums{};
    for (const auto& [center, strength] : m_sources) {
        const Cell cell = Box::cellAt(center);
        const int column = std::clamp(cell.x * poolsASide / m_space.board().x, 0, poolsASide - 1);
        const int row = std::clamp(cell.y * poolsASide / m_space.board().y, 0, poolsASide - 1);
        Sum& sum = sums[2 * (row * poolsASide + column) + (strength < 0 ? 1 : 0)];
        sum = {sum.x + center.x.raw() * strength, sum.y + center.y.raw() * strength, sum.strength + strength};
    }
    m_sources.clear();
    for (const auto& [x, y, strength] : sums) {
        if (strength != 0)
            m_sources.push_back({{Fixed::fromRaw(x / strength), Fixed::fromRaw(y / strength)}, strength});
    }
}

Vector Pull::at(Vector place) const
{
    constexpr std::int64_t statedDistance = 200;
    constexpr std::int64_t grain = 16;        // Distances are counted in sixteenths of a pixel.
    constexpr std::int64_t core = 20 * grain; // Inside this, the pull fades to nothing and not to infinity.
    constexpr std::int64_t scale = statedDistance * grain * Fixed::rawOne / ticksPerSecond / ticksPerSecond;
    constexpr std::int64_t strongest = Fixed(8).raw();

    const Vector here = m_space.inCells(place);
    std::int64_t sumX = 0;
    std::int64_t sumY = 0;
    for (const auto& [center, strength] : m_sources) {
        const Vector apart = m_space.inPixels(m_space.offset(here, center));
        const std::int64_t x = apart.x.raw() * grain / Fixed::rawOne;
        const std::int64_t y = apart.y.raw() * grain / Fixed::rawOne;
        const std::int64_t square = std::max(x * x + y * y, core * core);
        sumX += strength * scale * x / square;
        sumY += strength * scale * y / square;
    }
    return {Fixed::fromRaw(std::clamp(sumX, -strongest, strongest)),
            Fixed::fromRaw(std::clamp(sumY, -strongest, strongest))};
}

} // namespace quarters::flyers
