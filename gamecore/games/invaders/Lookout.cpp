#include "gamecore/games/invaders/Lookout.h"

#include "gamecore/games/invaders/Vocabulary.h"

#include <cstdlib>

namespace quarters::invaders {

namespace {

int bottomOf(const Rect& body)
{
    return body.y + body.height;
}

} // namespace

Lookout::Lookout(const Invaders& game, const Cannon& cannon)
    : m_mix(game.mix())
    , m_here(cannon.body().center().x)
{
    constexpr std::size_t mostHazards = 16;
    const flyers::Things& things = game.logic().things;
    const auto* rack = m_mix.find<Rack>();
    for (const flyers::Thing& thing : things.all()) {
        const logic::Kind& kind = things.kindOf(thing);
        Mover seen{things.areaOf(thing), screenSpace.inPixels(thing.velocity)};
        if (kind.motion == logic::Motion::March && rack != nullptr)
            seen.velocity = {Fixed::ratio(rack->step().x, std::max(1, rack->muster().count)), 0};
        const bool isOverhead = seen.body.y < screen::cannonRow;
        if (kind.losesIfDestroyed && isOverhead)
            noteHostage(seen);
        else if (flyers::isPrey(kind) && isOverhead)
            notePrey(seen);
        if (kind.isWanted)
            noteWanted(seen);
        if (flyers::isHazard(kind) && m_hazards.size() < mostHazards
            && bottomOf(seen.body) > screen::shieldRow - 32
            && std::abs(seen.body.center().x - m_here) < 64 + seen.body.width / 2)
            m_hazards.push_back(seen);
    }
}

void Lookout::notePrey(const Mover& thing)
{
    const int bottom = bottomOf(thing.body);
    const int x = thing.bodyIn(flightTicksTo(thing.body)).center().x;
    if (2 * std::abs(x - m_here) < thing.body.width - 1)
        m_surePrey = std::max(bottom, m_surePrey.value_or(0));
    const int place = std::clamp(x, Cannon::leftmost, Cannon::rightmost);
    const int cost = std::abs(x - m_here) - bottom + 16 * std::abs(x - place);
    if (!m_prey || cost < m_prey->cost)
        m_prey = {place, bottom, cost};
}

void Lookout::noteHostage(const Mover& thing)
{
    constexpr int margin = 4;
    const int now = thing.body.center().x;
    const int then = thing.bodyIn(flightTicksTo(thing.body)).center().x;
    const int reach = thing.body.width / 2 + margin;
    if (m_here > std::min(now, then) - reach && m_here < std::max(now, then) + reach)
        m_hostage = std::max(bottomOf(thing.body), m_hostage.value_or(0));
}

void Lookout::noteWanted(const Mover& thing)
{
    constexpr int longestWait = 3 * ticksPerSecond;
    const int above = screen::cannonRow - bottomOf(thing.body);
    if (thing.body.y >= screen::ground || (above >= 0 && thing.velocity.y * longestWait <= above))
        return;
    const int ticks = above > 0 ? (Fixed(above) / thing.velocity.y).rounded() : 0;
    const int x = thing.bodyIn(ticks).center().x;
    if (const int cost = ticks + std::abs(x - m_here); !m_catch || cost < m_catch->cost)
        m_catch = {.x = x, .cost = cost};
}

std::optional<int> Lookout::errand(const std::vector<const Invader*>& front) const
{
    if (m_catch)
        return m_catch->x;
    const auto isLower
        = [this](const Invader* invader) { return bottomOf(invader->body()) > m_prey->bottom; };
    return m_prey && std::ranges::none_of(front, isLower) ? std::optional(m_prey->x) : std::nullopt;
}

bool Lookout::mustHoldFire(const std::vector<const Invader*>& front) const
{
    const auto takesTheShot = [this](const Invader* invader) {
        const Rect body = foresee(*invader, m_mix, flightTicksTo(invader->body()));
        return bottomOf(body) > m_hostage && std::abs(body.center().x - m_here) <= 2;
    };
    return m_hostage && m_surePrey <= m_hostage && std::ranges::none_of(front, takesTheShot);
}

} // namespace quarters::invaders
