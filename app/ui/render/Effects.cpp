#include "app/ui/render/Effects.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Zoom.h"

#include <QLineF>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace quarters {

namespace {

constexpr std::size_t mostSparks = 300;
constexpr std::size_t mostWords = 12;
constexpr std::array<Point, 1> sparkShape{};

Burst movedTo(const Rect& place, const Rect& board, Burst burst)
{
    const auto scaled = [&](int length) { return length * place.width / board.width; };
    burst.at = {place.x + scaled(burst.at.x - board.x), place.y + scaled(burst.at.y - board.y)};
    burst.reach = scaled(burst.reach);
    return burst;
}

std::uint8_t fadingOut(double lifeLeft, double lastShare)
{
    return static_cast<std::uint8_t>(opaque * std::min(1.0, lifeLeft / lastShare));
}

} // namespace

void Effects::add(const Events& events, const Frame& frame, bool isCalm)
{
    const qint64 now = m_clock.elapsed();
    for (const Gain& gain : events.gains) {
        if (gain.height > 0 && m_words.size() < mostWords)
            m_words.push_back({{now, 650},
                               gain.at,
                               gain.height,
                               gain.color,
                               u'+' + translated(Text::number(gain.points)),
                               frame.width});
    }
    if (isCalm)
        return;
    for (const Burst& burst : events.bursts)
        spray(burst);
    for (const auto& [seat, board, bursts] : events.boardBursts) {
        for (const Burst& burst : bursts) {
            if (seat < std::ssize(frame.seats))
                spray(movedTo(frame.seats[seat].outlook, board, burst));
        }
    }
    for (const Recoil& recoil : events.recoils)
        m_bounces.push_back({{now, 450}, recoil});
    constexpr int msAtFullStrength = 400;
    if (events.shake > 0)
        m_shakeUntil = std::max(m_shakeUntil, now + events.shake * msAtFullStrength / 100);
}

void Effects::spray(const Burst& burst)
{
    for (int spark = 0; spark < burst.sparks && m_sparks.size() < mostSparks; ++spark) {
        const QLineF flight = burst.isRing
            ? QLineF::fromPolar(burst.reach, 360.0 * spark / burst.sparks)
            : QLineF::fromPolar(burst.reach * m_random.between(35, 100) / 100.0, m_random.below(360));
        const Life life{m_clock.elapsed(), burst.isRing ? 300 : m_random.between(250, 500)};
        m_sparks.push_back({life, burst.at, flight.p2(), burst.color});
    }
}

void Effects::announce(const QString& words, const Frame& frame)
{
    const int height = frame.height / 14;
    Words banner{
        {m_clock.elapsed(), 1600}, {frame.width / 2, 2 * height}, height, Color::Yellow, words, frame.width};
    if (const Rect outlook = frame.seats.empty() ? Rect() : frame.seats.front().outlook; !outlook.isEmpty()) {
        banner.width = frame.width - outlook.x - outlook.width;
        banner.from = {frame.width - banner.width / 2, frame.height - height / 2};
    }
    m_words.push_back(banner);
}

void Effects::fadeDimmingIn()
{
    m_dimmingFade = {m_clock.elapsed(), 700};
}

double Effects::dimmingShare() const
{
    return m_dimmingFade ? std::pow(1 - std::max(0.0, m_dimmingFade->leftAt(m_clock.elapsed())), 3) : 1;
}

void Effects::clear()
{
    m_dimmingFade.reset();
    m_sparks.clear();
    m_words.clear();
    m_bounces.clear();
    m_shakeUntil = 0;
}

bool Effects::isIdle() const
{
    return m_sparks.empty() && m_words.empty() && m_bounces.empty() && !m_dimmingFade
        && m_shakeUntil <= m_clock.elapsed();
}

std::vector<Stamp> Effects::advance(const Projection& projection, const QRect& area, Art& art)
{
    const qint64 now = m_clock.elapsed();
    const auto isSpent = [now](const auto& effect) { return effect.life.leftAt(now) <= 0; };
    std::erase_if(m_sparks, isSpent);
    std::erase_if(m_words, isSpent);
    std::erase_if(m_bounces, isSpent);
    if (m_dimmingFade && m_dimmingFade->leftAt(now) <= 0)
        m_dimmingFade.reset();

    std::vector<Stamp> stamps;
    stamps.reserve(m_sparks.size() + m_words.size());
    const auto sparkRadius = static_cast<int>(area.height() / projection.scale / 280);
    for (const Spark& spark : m_sparks) {
        const double left = spark.life.leftAt(now);
        Stamp stamp = art.outline(
            {.shape = sparkShape, .center = spark.from, .radius = sparkRadius, .color = spark.color},
            projection);
        stamp.rect.translate((spark.flight * (1 - left * left) * projection.scale).toPoint());
        stamp.opacity = fadingOut(left, 2.0 / 3);
        stamps.push_back(stamp);
    }
    for (const Words& words : m_words) {
        const double left = words.life.leftAt(now);
        const int height = std::max(projection.pixels(zoomed(15)), qRound(words.height * projection.scale));
        Stamp stamp = art.text(words.text, {0, 0, qRound(0.9 * words.width * projection.scale), height},
                               words.color, Label::Align::Center);
        stamp.rect.moveCenter(projection.map(words.from) - QPoint(0, qRound(height * (1.5 - left * left))));
        stamp.rect.moveLeft(
            std::max(area.left(), std::min(stamp.rect.left(), area.right() - stamp.rect.width())));
        stamp.rect.moveTop(std::max(area.top(), stamp.rect.top()));
        stamp.opacity = fadingOut(left, 0.3);
        stamps.push_back(stamp);
    }
    return stamps;
}

std::vector<LooseTile> Effects::recoiled(std::vector<LooseTile> tiles) const
{
    for (const auto& [life, recoil] : m_bounces) {
        // The head moves into the obstacle, bounces back and settles. It rests for the last tenth of the
        // time, so the last picture shows its true place.
        const double left = std::max(0.0, life.leftAt(m_clock.elapsed()) - 0.1) / 0.9;
        const int percent = qRound(left * (45 * std::cos(2.5 * std::numbers::pi * (1 - left)) - 20));
        for (LooseTile& loose : tiles) {
            if (loose.tile.shape == TileShape::Head && loose.area.center() == recoil.at)
                loose.shift = {recoil.way.x * percent, recoil.way.y * percent};
        }
    }
    return tiles;
}

QPoint Effects::shakeOffset()
{
    constexpr int msAPixel = 50;
    const auto reach = static_cast<int>((m_shakeUntil - m_clock.elapsed() + msAPixel - 1) / msAPixel);
    return reach > 0 ? QPoint{m_random.between(-reach, reach), m_random.between(-reach, reach)} : QPoint();
}

} // namespace quarters
