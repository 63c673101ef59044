#include "app/ui/input/LocalInput.h"

#include "app/ui/input/Gamepads.h"
#include "editor/text/Translated.h"

#include <algorithm>
#include <utility>

namespace quarters {

namespace {

/// Buttons that share a hint are put as people say them: W A S D.
std::vector<Button> inReadingOrder(std::vector<Button> buttons)
{
    static constexpr std::array order{Control::Up, Control::Left, Control::Down, Control::Right};
    const auto rank = [](const Button& button) { return std::ranges::find(order, button.controls.front()); };
    for (auto first = buttons.begin(); first != buttons.end();) {
        const auto last = std::find_if(first, buttons.end(), [&](const Button& next) {
            return next.hint != first->hint || next.choice != first->choice;
        });
        std::ranges::stable_sort(first, last, {}, rank);
        first = last;
    }
    return buttons;
}

} // namespace

LocalInput::LocalInput(Settings& settings) : m_bindings(settings), m_keyNames(settings)
{
    connect(&m_bindings, &KeyBindings::changed, this, &LocalInput::hintsChanged);
    connect(&m_keyNames, &KeyNames::changed, this, &LocalInput::hintsChanged);
}

std::vector<KeyHint> LocalInput::hints(const Seating& seating) const
{
    const bool shareKeys = seating.sharesKeys();
    std::vector<KeyHint> hints;
    for (const Seating::Place& place : seating.places) {
        for (const Button& button : inReadingOrder(seating.game->buttons)) {
            if (!place.has(button))
                continue;
            const QString action = shareKeys
                ? translated(button.hint)
                : tr("Player %1: %2").arg(place.seat + 1).arg(translated(button.hint));
            for (const PhysicalKey key : m_bindings.keys(*seating.game, place.keySet, button)) {
                if (hints.empty() || hints.back().action != action)
                    hints.push_back({{}, action});
                hints.back().keys << m_keyNames.of(key);
            }
        }
        if (shareKeys)
            break;
    }
    return hints;
}

void LocalInput::attach(const Seating& seating)
{
    m_routes.clear();
    m_pending.clear();
    for (const Seating::Place& place : seating.places) {
        for (int index = 0; index < std::ssize(seating.game->buttons); ++index) {
            if (place.has(seating.game->buttons[index]))
                addRoutes(seating, place, index);
        }
    }
}

void LocalInput::addRoutes(const Seating& seating, const Seating::Place& place, int index)
{
    const Button& button = seating.game->buttons[index];
    for (const PhysicalKey key : m_bindings.keys(*seating.game, place.keySet, button))
        m_routes.push_back({key, place.seat, index});
    for (int pad = 0; pad < Gamepads::mostPads; ++pad) {
        if (pad != place.keySet && !seating.sharesKeys())
            continue;
        for (const Control control : button.controls)
            m_routes.push_back({PadControl(pad, control), place.seat, index});
    }
}

bool LocalInput::binds(const QKeyEvent& event) const
{
    return std::ranges::count(m_routes, Source(physicalKeyOf(event)), &Route::source) > 0;
}

bool LocalInput::handleKey(const QKeyEvent& event)
{
    if (!binds(event))
        return false;
    if (!event.isAutoRepeat())
        handle(physicalKeyOf(event), event.type() == QEvent::KeyPress);
    return true;
}

void LocalInput::handlePad(int pad, Control control, bool isPress)
{
    handle(PadControl(pad, control), isPress);
}

void LocalInput::handle(const Source& source, bool isPress)
{
    for (Route& route : m_routes) {
        if (route.source == source)
            setDown(route, isPress);
    }
    if (isPress)
        emit pressed();
}

void LocalInput::setDown(Route& route, bool isDown)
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

Input LocalInput::take()
{
    return std::exchange(m_pending, {});
}

void LocalInput::restateHeld()
{
    m_pending.clear();
    for (const Route& route : m_routes) {
        if (route.isDown)
            m_pending.push_back({route.seat, route.button, true});
    }
}

void LocalInput::releaseAll()
{
    for (Route& route : m_routes)
        setDown(route, false);
}

} // namespace quarters
