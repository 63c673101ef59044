#include "app/ui/input/KeyBindings.h"

#include "app/ui/input/StoredBinding.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace quarters {

namespace {

/// In the order of Control. Those that only a lone player needs are in the first set alone.
constexpr std::array<std::array<Qt::Key, 12>, KeyBindings::defaultSets> defaultKeys{{
    {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Space, Qt::Key_X, Qt::Key_Z, Qt::Key_C,
     Qt::Key_F, Qt::Key_S, Qt::Key_Backspace, Qt::Key_Equal},
    {Qt::Key_A, Qt::Key_D, Qt::Key_W, Qt::Key_S, Qt::Key_G, Qt::Key_E, Qt::Key_Q, Qt::Key_1, Qt::Key_3,
     Qt::Key_2},
    {Qt::Key_J, Qt::Key_L, Qt::Key_I, Qt::Key_K, Qt::Key_Semicolon, Qt::Key_O, Qt::Key_U, Qt::Key_8,
     Qt::Key_0, Qt::Key_9},
    {Qt::Key_V, Qt::Key_N, Qt::Key_H, Qt::Key_B, Qt::Key_Comma, Qt::Key_Y, Qt::Key_T, Qt::Key_5, Qt::Key_7,
     Qt::Key_6},
}};

constexpr std::array reservedKeys{
    Qt::Key_Escape,  Qt::Key_Tab,      Qt::Key_Backtab, Qt::Key_Pause,   Qt::Key_F1,
    Qt::Key_F11,     Qt::Key_Alt,      Qt::Key_AltGr,   Qt::Key_Meta,    Qt::Key_Super_L,
    Qt::Key_Super_R, Qt::Key_CapsLock, Qt::Key_NumLock, Qt::Key_unknown,
};

std::vector<PhysicalKey> defaultKeysOf(int keySet, const Button& button)
{
    if (keySet >= KeyBindings::defaultSets)
        return {};
    std::vector<PhysicalKey> keys;
    for (const Control control : button.controls) {
        if (const Qt::Key key = defaultKeys[keySet][static_cast<std::size_t>(control)]; key != Qt::Key())
            keys.emplace_back(key);
    }
    return keys;
}

QString groupOf(const Settings& settings, const GameDefinition& game, int keySet)
{
    return settings.personalPrefix()
        + QString::fromStdString("keys/" + game.id + "/set" + std::to_string(keySet + 1));
}

StoredBinding<PhysicalKey> storedKeys(Settings& settings, const GameDefinition& game, int keySet,
                                      const Button& button)
{
    return {settings, groupOf(settings, game, keySet) + u'/' + QString::fromStdString(button.key),
            [](const QString& name) { return std::optional(keyStoredAs(name)); },
            defaultKeysOf(keySet, button)};
}

} // namespace

bool canBeBound(PhysicalKey key)
{
    return std::ranges::count(reservedKeys, key.cap) == 0 && !storedNameOf(key).isEmpty();
}

std::vector<PhysicalKey> KeyBindings::keys(const GameDefinition& game, int keySet, const Button& button) const
{
    return storedKeys(m_settings, game, keySet, button).sources();
}

void KeyBindings::bind(const GameDefinition& game, int keySet, const Button& button, int slot,
                       PhysicalKey key)
{
    storedKeys(m_settings, game, keySet, button).bind(slot, key);
    emit changed();
}

void KeyBindings::unbind(const GameDefinition& game, int keySet, const Button& button, int slot)
{
    storedKeys(m_settings, game, keySet, button).unbind(slot);
    emit changed();
}

void KeyBindings::reset(const GameDefinition& game, int keySet)
{
    m_settings.reset(groupOf(m_settings, game, keySet));
    emit changed();
}

std::vector<KeyBindings::Use> KeyBindings::usesOf(PhysicalKey key, const Seating& seating) const
{
    const auto overlaps = [key](PhysicalKey bound) { return bound.overlaps(key); };
    std::vector<Use> uses;
    for (const Seating::Place& place : seating.places) {
        for (const Button& button : seating.game->buttons) {
            if (place.has(button) && std::ranges::any_of(keys(*seating.game, place.keySet, button), overlaps))
                uses.push_back({place.keySet, &button});
        }
    }
    return uses;
}

std::vector<PhysicalKey> KeyBindings::keysAt(const Seating& seating, const Seating::Place& place,
                                             const Button& button) const
{
    std::vector<PhysicalKey> own = keys(*seating.game, place.keySet, button);
    // A hint costs the medal, so a key that also steers must never ask for one.
    if (button.asksForHint || (!button.rules.empty() && !seating.sharesKeys()))
        std::erase_if(own, [&](PhysicalKey key) { return usesOf(key, seating).size() > 1; });
    if (const PhysicalKey spare(Qt::Key_H);
        button.asksForHint && own.empty() && usesOf(spare, seating).empty())
        own.push_back(spare);
    return own;
}

std::optional<double> KeyBindings::sideOf(const GameDefinition& game, const Seating::Place& place) const
{
    std::vector<int> distances;
    for (const Button& button : game.buttons) {
        if (place.has(button) && !button.controls.empty() && button.controls.front() <= Control::Down)
            std::ranges::transform(keys(game, place.keySet, button), std::back_inserter(distances),
                                   distanceFromLeft);
    }
    if (distances.empty())
        return std::nullopt;
    return std::reduce(distances.begin(), distances.end(), 0.0) / static_cast<double>(distances.size());
}

Seating KeyBindings::dealtBySide(Seating seating) const
{
    if (seating.sharesKeys() || seating.isGathered)
        return seating;
    std::vector<Seating::Place*> leftToRight;
    std::vector<std::pair<double, int>> sets; // The middle of each, and its number.
    for (Seating::Place& place : seating.places) {
        if (const std::optional<double> middle = sideOf(*seating.game, place)) {
            leftToRight.push_back(&place);
            sets.emplace_back(*middle, place.keySet);
        }
    }
    std::ranges::sort(sets);
    std::ranges::stable_sort(leftToRight, {}, &Seating::Place::startsAt);
    if (leftToRight.empty() || leftToRight.front()->startsAt == leftToRight.back()->startsAt)
        return seating; // They start one above the other, so nobody has a side.
    for (std::size_t place = 0; place < sets.size(); ++place)
        leftToRight[place]->keySet = sets[place].second;
    return seating;
}

} // namespace quarters
