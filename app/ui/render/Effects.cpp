#include "app/ui/render/Effects.h"

#include <QLineF>

#include <algorithm>
#include <array>

namespace quarters {

namespace {

constexpr std::size_t mostSparks = 300;
constexpr std::array<Point, 1> sparkShape{};

} // namespace

void Effects::add(const Events& events)
{
    const qint64 now = m_clock.elapsed();
    for (const Burst& burst : events.bursts) {
        for (int spark = 0; spark < burst.sparks && m_sparks.size() < mostSparks; ++spark) {
            const QPointF flight
                = QLineF::fromPolar(burst.reach * m_random.between(35, 100) / 100.0, m_random.below(360))
                      .p2();
            m_sparks.push_back({burst.at, flight, burst.color, now, m_random.between(250, 500)});
        }
    }
    constexpr int msAtFullStrength = 400;
    if (events.shake > 0)
        m_shakeUntil = std::max(m_shakeUntil, now + events.shake * msAtFullStrength / 100);
}

void Effects::clear()
{
    m_sparks.clear();
    m_shakeUntil = 0;
}

std::vector<Stamp> Effects::advance(const Projection& projection, Art& art)
{
    const qint64 now = m_clock.elapsed();
    std::erase_if(m_sparks, [now](const Spark& spark) { return now >= spark.born + spark.lifeMs; });

    std::vector<Stamp> stamps;
    for (const Spark& spark : m_sparks) {
        const double left = 1 - static_cast<double>(now - spark.born) / spark.lifeMs;
        Stamp stamp
            = art.outline({.shape = sparkShape, .center = spark.from, .color = spark.color}, projection);
        stamp.rect.translate((spark.flight * (1 - left * left) * projection.scale).toPoint());
        stamp.opacity = static_cast<std::uint8_t>(opaque * std::min(1.0, 1.5 * left));
        stamps.push_back(stamp);
    }
    return stamps;
}

QPoint Effects::shakeOffset()
{
    constexpr int msAPixel = 50;
    const auto reach = static_cast<int>((m_shakeUntil - m_clock.elapsed() + msAPixel - 1) / msAPixel);
    return reach > 0 ? QPoint{m_random.between(-reach, reach), m_random.between(-reach, reach)} : QPoint();
}

} // namespace quarters
