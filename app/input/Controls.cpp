#include "app/input/Controls.h"

#include "app/text/Translated.h"

#include <algorithm>
#include <utility>

namespace quarters {

std::vector<KeyHint> Controls::hints(const Seating& seating) const
{
    const bool shareKeys
        = seating.places.empty() || seating.places.front().keySet == seating.places.back().keySet;
    std::vector<KeyHint> hints;
    for (const Seating::Place& place : seating.places) {
        for (const Button& button : seating.game->buttons) {
            if (!place.has(button))
                continue;
            const QString action = shareKeys
                ? translated(button.hint)
                : tr("Player %1: %2").arg(place.seat + 1).arg(translated(button.hint));
            if (hints.empty() || hints.back().action != action)
                hints.push_back({{}, action});
            for (const PhysicalKey key : m_bindings.keys(*seating.game, place.keySet, button))
                hints.back().keys << keyLabel(key);
        }
        if (shareKeys)
            break;
    }
    return hints;
}

void Controls::attach(const Seating& seating)
{
    m_routes.clear();
    m_pending.clear();
    for (const Seating::Place& place : seating.places) {
        for (int index = 0; index < std::ssize(seating.game->buttons); ++index) {
            const Button& button = seating.game->buttons[index];
            if (!place.has(button))
                continue;
            for (const PhysicalKey key : m_bindings.keys(*seating.game, place.keySet, button))
                m_routes.push_back({key, place.seat, index});
        }
    }
}

bool Controls::binds(const QKeyEvent& event) const
{
    return std::ranges::count(m_routes, physicalKeyOf(event), &Route::key) > 0;
}

bool Controls::handleKey(const QKeyEvent& event)
{
    if (!binds(event))
        return false;
    if (event.isAutoRepeat())
        return true;
    const bool isPress = event.type() == QEvent::KeyPress;
    const PhysicalKey key = physicalKeyOf(event);
    for (Route& route : m_routes) {
        if (route.key == key)
            setDown(route, isPress);
    }
    if (isPress)
        emit pressed();
    return true;
}

void Controls::setDown(Route& route, bool isDown)
{
    if (std::exchange(route.isDown, isDown) == isDown)
        return;
    const bool heldByAnotherKey = std::ranges::any_of(m_routes, [&](const Route& other) {
        return &other != &route && other.isDown && other.seat == route.seat && other.button == route.button;
    });
    // A button's second key presses it afresh, and it stays down until both are up.
    if (isDown == heldByAnotherKey)
        m_pending.push_back({route.seat, route.button, false});
    if (isDown)
        m_pending.push_back({route.seat, route.button, true});
}

Input Controls::take()
{
    return std::exchange(m_pending, {});
}

void Controls::restateHeld()
{
    m_pending.clear();
    for (const Route& route : m_routes) {
        if (route.isDown)
            m_pending.push_back({route.seat, route.button, true});
    }
}

void Controls::releaseAll()
{
    for (Route& route : m_routes)
        setDown(route, false);
}

} // namespace quarters
