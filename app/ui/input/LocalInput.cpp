#include "app/ui/input/LocalInput.h"

#include "app/ui/input/Gamepads.h"
#include "app/ui/input/Resuming.h"
#include "editor/shared/text/Translated.h"

#include <algorithm>
#include <utility>

namespace quarters {

namespace {

constexpr int firstRepeatMs = 280;
constexpr int nextRepeatMs = 110;

/// Buttons that share a hint are put as people say them: W A S D.
std::vector<Button> inReadingOrder(std::vector<Button> buttons)
{
    static constexpr std::array order{Control::Up, Control::Left, Control::Down, Control::Right};
    std::erase_if(buttons, [](const Button& button) { return button.controls.empty(); });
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
    connect(&m_keyboard, &Keyboard::released, this, [this](PhysicalKey key) { handle(key, false); });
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

std::vector<KeyHint> LocalInput::hints(const Seating& seating) const
{
    const bool shareKeys = seating.sharesKeys();
    std::vector<KeyHint> hints;
    const Seating dealt = m_bindings.dealtBySide(seating);
    for (const Seating::Place& place : dealt.places) {
        for (const Button& button : inReadingOrder(seating.game->buttons)) {
            if (!place.has(button))
                continue;
            // A crowd's keys would not fit with their meanings, and each has seen their own on joining.
            const QString who = place.name.isEmpty() ? tr("Player %1").arg(place.seat + 1) : place.name;
            const QString whose
                = dealt.places.size() > 2 ? who : tr("%1: %2").arg(who, translated(button.hint));
            const QString action = shareKeys ? translated(button.hint) : whose;
            for (const PhysicalKey key : m_bindings.keysAt(dealt, place, button)) {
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
    for (int pad = 0; pad < Gamepads::mostPads; ++pad) {
        if (pad != place.pad && !m_seating.sharesKeys())
            continue;
        for (const Control control : button.controls)
            m_routes.push_back({PadControl(pad, control), place.seat, index, repeats});
    }
}

std::vector<std::size_t> LocalInput::routesOf(const Source& source) const
{
    std::vector<std::size_t> own;
    std::vector<std::size_t> borrowed; // The keypad's arrows, while nobody has those keys for themselves.
    const auto* key = std::get_if<PhysicalKey>(&source);
    for (std::size_t index = 0; index < m_routes.size(); ++index) {
        const auto* bound = std::get_if<PhysicalKey>(&m_routes[index].source);
        const bool areKeys = key != nullptr && bound != nullptr;
        if (areKeys ? key->overlaps(*bound) : m_routes[index].source == source)
            own.push_back(index);
        else if (areKeys && alsoMeans(*key, *bound))
            borrowed.push_back(index);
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

void LocalInput::handlePad(int pad, Control control, bool isPress)
{
    if (isPress)
        notePadHeld(pad, control);
    else
        m_padsHeld.erase({pad, control});
    handle(PadControl(pad, control), isPress);
}

void LocalInput::notePadHeld(int pad, Control control)
{
    m_padsHeld[{pad, control}].start();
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
    for (const auto& [control, since] : m_padsHeld)
        note(control, since);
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
