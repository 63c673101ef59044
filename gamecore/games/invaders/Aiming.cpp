#include "gamecore/games/invaders/Aiming.h"

#include <cstdlib>

namespace quarters::invaders {

int flightTicksTo(const Rect& target)
{
    return std::max(1, (screen::cannonRow - target.y - target.height) / Shot::speed + 1);
}

Rect foresee(const Invader& invader, const Mix& mix, int ticks)
{
    Rect body = invader.body();
    const auto* rack = mix.find<Rack>();
    if (rack == nullptr || rack->muster().count == 0)
        return body;

    Rack::Muster muster = rack->muster();
    Point step = rack->step();
    const int speed = rack->stride(mix.rules());
    bool isDue = invader.rank() > rack->turn() || (invader.rank() == rack->turn() && rack->isCalling());
    const int steps = Rack::stepsIn(ticks - rack->pauseLeft(), mix.rules());
    for (int sweeps = (steps + muster.count / 2) / muster.count; sweeps > 0; --sweeps) {
        if (!isDue)
            step = Rack::nextStep(step.x < 0 ? -1 : 1, muster, speed);
        isDue = false;
        body.x += step.x;
        body.y += step.y;
        muster.left += step.x;
        muster.right += step.x;
    }
    return body;
}

void findFrontLine(const Mix& mix, std::vector<const Invader*>& front)
{
    front.assign(rackColumns, nullptr);
    for (const Invader& invader : mix.all<Invader>()) {
        if (const Invader*& lowest = front[invader.column()];
            lowest == nullptr || invader.rank() < lowest->rank())
            lowest = &invader;
    }
    std::erase(front, nullptr);
}

void keepOwnShare(const Mix& mix, int seat, std::vector<const Invader*>& front)
{
    const auto& cannons = mix.all<Cannon>();
    const auto place
        = std::ranges::count_if(cannons, [seat](const Cannon& cannon) { return cannon.seat() < seat; });
    const auto first = place * std::ssize(front) / std::ssize(cannons);
    const auto last = std::max(first + 1, (place + 1) * std::ssize(front) / std::ssize(cannons));
    front.resize(std::min(front.size(), static_cast<std::size_t>(last)));
    front.erase(front.begin(), front.begin() + first);
}

bool isSafeToGo(const Mix& mix, const Cannon& cannon, int x, int ticks, std::span<const Mover> hazards)
{
    const Rect& start = cannon.body();
    const int distance = x - start.center().x;
    const int speed = mix.rulesOf(cannon.seat()).cannonSpeed;
    const auto cannonIn = [&](int tick) {
        return Rect{start.x + std::clamp(distance, -tick * speed, tick * speed), start.y, start.width,
                    start.height};
    };
    for (const Mover& hazard : hazards) {
        for (int tick = 1; tick <= ticks; ++tick) {
            if (overlap(hazard.bodyIn(tick), cannonIn(tick)))
                return false;
        }
    }
    for (const Bomb& bomb : mix.all<Bomb>()) {
        const int now = bomb.body().x;
        const int then = bomb.bodyIn(ticks).x;
        if (std::max(now, then) + bomb.body().width < start.x + std::min(0, distance)
            || std::min(now, then) > start.x + start.width + std::max(0, distance))
            continue;
        // Bombs fall less than two pixels a tick, so earlier ticks need no check.
        for (int tick = std::max(1, (start.y - bomb.body().y - bomb.body().height) / 2); tick <= ticks;
             ++tick) {
            const Rect falling = bomb.bodyIn(tick);
            if (falling.y >= start.y + start.height)
                break;
            if (overlap(falling, cannonIn(tick)))
                return false;
        }
    }
    return true;
}

int safePlaceNear(const Mix& mix, const Cannon& cannon, int wanted, int ticks, std::span<const Mover> hazards)
{
    constexpr int furthestDodge = 24;
    wanted = std::clamp(wanted, Cannon::leftmost, Cannon::rightmost);
    if (isSafeToGo(mix, cannon, wanted, ticks, hazards))
        return wanted;

    const int here = cannon.body().center().x;
    const int speed = mix.rulesOf(cannon.seat()).cannonSpeed;
    const int way = wanted < here ? -1 : 1;
    std::optional<int> best;
    for (int steps = furthestDodge / speed; steps >= -furthestDodge / speed; --steps) {
        const int x = std::clamp(here + way * steps * speed, Cannon::leftmost, Cannon::rightmost);
        if ((!best || std::abs(x - wanted) < std::abs(*best - wanted))
            && isSafeToGo(mix, cannon, x, ticks, hazards))
            best = x;
    }
    return best.value_or(wanted);
}

void steerTo(int x, const Cannon& cannon, const Rules& rules, Buttons& buttons)
{
    const int distance = x - cannon.body().center().x;
    buttons.set(Key::Left, 2 * distance < -rules.cannonSpeed);
    buttons.set(Key::Right, 2 * distance > rules.cannonSpeed);
}

} // namespace quarters::invaders
