#include "app/ui/input/LocalInput.h"

#include "app/ui/input/ButtonHints.h"
#include "app/ui/input/Gamepads.h"
#include "app/ui/input/Resuming.h"

#include <algorithm>
#include <utility>

namespace quarters {

namespace {

constexpr int firstRepeatMs = 280;
constexpr int nextRepeatMs = 110;

} // namespace

LocalInput::LocalInput(Settings& settings)
    : m_bindings(settings)
    , m_padBindings(settings)
    , m_keyNames(settings)
{
    connect(&m_bindings, &KeyBindings::changed, this, &LocalInput::hintsChanged);
    connect(&m_padBindings, &PadBindings::changed, this, &LocalInput::hintsChanged);
    connect(&m_keyNames, &KeyNames::changed, this, &LocalInput::hintsChanged);
    connect(&m_keyboard, &Keyboard::released, this, [this](PhysicalKey key) { handle(key, false); });
    connect(&m_keyboard, &Keyboard::released, this, &LocalInput::noteKeyUsed);
    m_repeatTimer.setSingleShot(true);
    connect(&m_repeatTimer, &QTimer::timeout, this, &LocalInput::repeatHeld);
}

QString LocalInput::steeringOf(const GameDefinition& game, const Seating::Place& place) const
{
    QStringList keys;
    for (const Button& button : inReadingOrder(game.buttons)) {
        if (!place.has(button) || button.controls.empty() || button.controls.front() > Control::Down)
            continue;
        if (const std::vector<PhysicalKey> bound = m_bindings.keys(game, place.keySet, button);
            !bound.empty())
            keys << m_keyNames.of(bound.front());
    }
    return keys.join(u' ');
}

std::vector<KeyHint> LocalInput::hints(const Seating& seating, std::optional<Device> device) const
{
    const Seating dealt = m_bindings.dealtBySide(seating);
    return buttonHints(dealt, [&](const Seating::Place& place, const Button& button) {
        QStringList names;
        if (device.value_or(deviceAt(dealt, place)) == Device::Keyboard) {
            for (const PhysicalKey key : m_bindings.keysAt(dealt, place, button))
                names << m_keyNames.of(key);
        } else if (place.pad || dealt.sharesKeys()) {
            for (const PadButton padButton : m_padBindings.buttonsAt(dealt, place, button))
                names << labelOf(padButton);
        }
        return names;
    });
}

LocalInput::Device LocalInput::deviceAt(const Seating& seating, const Seating::Place& place) const
{
    const bool hasPadInUse
        = std::ranges::any_of(m_padsInUse, [&](int pad) { return seating.givesPad(place, pad); });
    return hasPadInUse || place.keySet == Seating::noKeys ? Device::Gamepad : Device::Keyboard;
}

void LocalInput::setPadInUse(int pad, bool isInUse)
{
    if (isInUse ? m_padsInUse.insert(pad).second : m_padsInUse.erase(pad) > 0)
        emit hintsChanged();
}

/// Whoever has that key has put their gamepad down. A key that is nobody's speaks for everybody.
void LocalInput::noteKeyUsed(PhysicalKey key)
{
    const std::vector<std::size_t> routes = routesOf(key);
    const auto isPutDown = [&](int pad) {
        return routes.empty() || std::ranges::any_of(m_seating.places, [&](const Seating::Place& place) {
                   return place.seat == m_routes[routes.front()].seat && m_seating.givesPad(place, pad);
               });
    };
    if (std::erase_if(m_padsInUse, isPutDown) > 0)
        emit hintsChanged();
}

void LocalInput::attach(const Seating& seating)
{
    m_seating = m_bindings.dealtBySide(seating);
    m_routes.clear();
    m_isHalted = false;
    halt();
    for (const Seating::Place& place : m_seating.places) {
        for (int index = 0; index < std::ssize(seating.game->buttons); ++index) {
            if (place.has(seating.game->buttons[index]))
                addRoutes(place, index);
        }
    }
}

void LocalInput::addRoutes(const Seating::Place& place, int index)
{
    const Button& button = m_seating.game->buttons[index];
    const auto rule = place.rules.find(button.repeatsWith);
    const bool repeats = rule != place.rules.end() && std::get<bool>(rule->second);
    for (const PhysicalKey key : m_bindings.keysAt(m_seating, place, button))
        m_routes.push_back({key, place.seat, index, repeats});
    for (const PadButton padButton : m_padBindings.buttonsAt(m_seating, place, button)) {
        for (int pad = 0; pad < Gamepads::mostPads; ++pad) {
            if (m_seating.givesPad(place, pad))
                m_routes.push_back({ButtonOnPad(pad, padButton), place.seat, index, repeats});
        }
    }
}

LocalInput::Fit LocalInput::fitOf(const Source& pressed, const Source& bound)
{
    if (pressed.index() != bound.index())
        return Fit::None;
    if (const auto* key = std::get_if<PhysicalKey>(&pressed)) {
        if (key->overlaps(std::get<PhysicalKey>(bound)))
            return Fit::Own;
        return alsoMeans(*key, std::get<PhysicalKey>(bound)) ? Fit::Borrowed : Fit::None;
    }
    if (pressed == bound)
        return Fit::Own;
    const auto [pad, button] = std::get<ButtonOnPad>(pressed);
    return ButtonOnPad(pad, plainMeaningOf(button)) == std::get<ButtonOnPad>(bound) ? Fit::Borrowed
                                                                                    : Fit::None;
}

std::vector<std::size_t> LocalInput::routesOf(const Source& source) const
{
    std::vector<std::size_t> own;
    std::vector<std::size_t> borrowed;
    for (std::size_t index = 0; index < m_routes.size(); ++index) {
        if (const Fit fit = fitOf(source, m_routes[index].source); fit != Fit::None)
            (fit == Fit::Own ? own : borrowed).push_back(index);
    }
    return own.empty() ? borrowed : own;
}

bool LocalInput::binds(const QKeyEvent& event) const
{
    return !routesOf(physicalKeyOf(event)).empty();
}

bool LocalInput::isChord(const QKeyEvent& event) const
{
    const bool isControlOurs = std::ranges::any_of(m_keyboard.held(), [this](const Keyboard::Held& held) {
        return held.key.cap == Qt::Key_Control && !routesOf(held.key).empty();
    });
    return event.modifiers().testAnyFlags(Qt::AltModifier | Qt::MetaModifier)
        || (event.modifiers().testFlag(Qt::ControlModifier) && !isControlOurs);
}

bool LocalInput::handleKey(const QKeyEvent& event)
{
    if (!binds(event))
        return false;
    if (!event.isAutoRepeat())
        handle(physicalKeyOf(event), event.type() == QEvent::KeyPress);
    return true;
}

void LocalInput::handlePad(int pad, PadButton button, bool isPress)
{
    if (isPress)
        notePadHeld(pad, button);
    else
        m_padsHeld.erase({pad, button});
    handle(ButtonOnPad(pad, button), isPress);
}

void LocalInput::notePadHeld(int pad, PadButton button)
{
    m_padsHeld[{pad, button}].start();
}

void LocalInput::handle(const Source& source, bool isPress)
{
    for (const std::size_t index : routesOf(source)) {
        setHeld(m_routes[index], source, isPress);
        if (isPress && m_routes[index].repeats) {
            m_lastPressed = index;
            m_repeatTimer.start(firstRepeatMs);
        }
    }
    emit changed();
    if (isPress)
        emit pressed();
}

void LocalInput::setHeld(Route& route, Source source, bool isDown)
{
    if ((std::ranges::count(route.heldBy, source) > 0) == isDown)
        return;
    std::erase(route.heldBy, source);
    const bool heldByAnotherKey = std::ranges::any_of(m_routes, [&](const Route& other) {
        return !other.heldBy.empty() && other.seat == route.seat && other.button == route.button;
    });
    // A button's second key presses it afresh, and it stays down until both are up.
    if (isDown == heldByAnotherKey)
        m_pending.push_back({route.seat, route.button, false});
    if (isDown) {
        route.heldBy.push_back(source);
        m_pending.push_back({route.seat, route.button, true});
    }
}

void LocalInput::repeatHeld()
{
    const Route& route = m_routes[m_lastPressed];
    if (route.heldBy.empty())
        return;
    m_repeatTimer.start(m_isHalted ? firstRepeatMs : nextRepeatMs);
    if (m_isHalted)
        return;
    for (const bool isPress : {false, true})
        m_pending.push_back({route.seat, route.button, isPress});
    emit changed();
    emit pressed();
}

Input LocalInput::take()
{
    return std::exchange(m_pending, {});
}

bool LocalInput::hasPresses() const
{
    return std::ranges::any_of(m_pending, &ButtonEvent::pressed);
}

void LocalInput::halt()
{
    m_pending.clear();
    m_repeatTimer.stop();
    if (!std::exchange(m_isHalted, true))
        m_sinceHalt.start();
}

void LocalInput::resume()
{
    m_isHalted = false;
    for (Route& route : m_routes)
        route.heldBy.clear();
    std::vector<HeldButton> held;
    const auto note = [&](const Source& source, const QElapsedTimer& since) {
        for (const std::size_t index : routesOf(source)) {
            Route& route = m_routes[index];
            route.heldBy.push_back(source);
            held.push_back({route.seat, route.button, since.elapsed(), since < m_sinceHalt});
        }
    };
    for (const Keyboard::Held& key : m_keyboard.held())
        note(key.key, key.since);
    for (const auto& [button, since] : m_padsHeld)
        note(button, since);
    m_pending = inputOnResuming(m_seating, std::move(held), m_pending);
}

void LocalInput::releaseAll()
{
    for (Route& route : m_routes) {
        while (!route.heldBy.empty())
            setHeld(route, route.heldBy.back(), false);
    }
}

} // namespace quarters
