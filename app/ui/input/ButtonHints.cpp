#include "app/ui/input/ButtonHints.h"

#include "editor/shared/text/Translated.h"

#include <QCoreApplication>

#include <algorithm>

namespace quarters {

namespace {

QString playerNameAt(const Seating::Place& place)
{
    return place.name.isEmpty() ? QCoreApplication::translate("ButtonHints", "Player %1").arg(place.seat + 1)
                                : place.name;
}

/// One for each action, or for neighbours that share a hint.
std::vector<KeyHint> hintsAt(const Seating& seating, const Seating::Place& place,
                             const BoundNames& boundNames)
{
    std::vector<KeyHint> hints;
    for (const Button& button : inReadingOrder(seating.game->buttons)) {
        const QStringList names = place.has(button) ? boundNames(place, button) : QStringList();
        if (names.isEmpty())
            continue;
        if (const QString action = translated(button.hint); hints.empty() || hints.back().action != action)
            hints.push_back({{}, action});
        hints.back().keys << names;
    }
    return hints;
}

/// As when all have gamepads, and nobody has changed a button.
bool haveSameHints(const Seating& seating, const BoundNames& boundNames)
{
    const std::vector<KeyHint> first = hintsAt(seating, seating.places.front(), boundNames);
    const auto isSame = [](const KeyHint& one, const KeyHint& other) {
        return one.keys == other.keys && one.action == other.action;
    };
    return std::ranges::all_of(seating.places, [&](const Seating::Place& place) {
        return std::ranges::equal(hintsAt(seating, place, boundNames), first, isSame);
    });
}

/// A crowd's keys would not fit with their meanings, and each has seen their own on joining. People whose
/// gamepads have the same buttons are named together.
std::vector<KeyHint> crowdHints(const Seating& seating, const BoundNames& boundNames)
{
    std::vector<KeyHint> hints;
    for (const Seating::Place& place : seating.places) {
        QStringList names;
        for (const KeyHint& hint : hintsAt(seating, place, boundNames))
            names << hint.keys;
        if (const auto alike = std::ranges::find(hints, names, &KeyHint::keys); alike != hints.end())
            alike->action += ", " + playerNameAt(place);
        else if (!names.isEmpty())
            hints.push_back({names, playerNameAt(place)});
    }
    return hints;
}

} // namespace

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

std::vector<KeyHint> buttonHints(const Seating& seating, const BoundNames& boundNames)
{
    if (seating.places.empty())
        return {};
    if (seating.sharesKeys() || haveSameHints(seating, boundNames))
        return hintsAt(seating, seating.places.front(), boundNames);
    if (seating.places.size() > 2)
        return crowdHints(seating, boundNames);
    std::vector<KeyHint> hints;
    for (const Seating::Place& place : seating.places) {
        for (const KeyHint& hint : hintsAt(seating, place, boundNames)) {
            hints.push_back(
                {hint.keys,
                 QCoreApplication::translate("ButtonHints", "%1: %2").arg(playerNameAt(place), hint.action)});
        }
    }
    return hints;
}

} // namespace quarters
