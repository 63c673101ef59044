#include "app/ui/input/PadBindings.h"

#include "app/ui/input/StoredBinding.h"

#include <algorithm>
#include <array>

namespace quarters {

namespace {

std::vector<PadButton> defaultPadButtons(const Button& button)
{
    static constexpr std::array byControl{
        PadButton::Left,          PadButton::Right,        PadButton::Up,        PadButton::Down,
        PadButton::South,         PadButton::East,         PadButton::West,      PadButton::North,
        PadButton::RightShoulder, PadButton::LeftShoulder, PadButton::LeftStick, PadButton::RightStick};
    static_assert(byControl.size() == static_cast<std::size_t>(Control::Redo) + 1);
    std::vector<PadButton> defaults;
    std::ranges::transform(button.controls, std::back_inserter(defaults),
                           [](Control control) { return byControl[static_cast<std::size_t>(control)]; });
    return defaults;
}

QString padGroupOf(const QString& prefix, const GameDefinition& game)
{
    return prefix + QString::fromStdString("gamepad/" + game.id);
}

StoredBinding<PadButton> storedPadButtons(Settings& settings, const QString& prefix,
                                          const GameDefinition& game, const Button& button)
{
    return {settings, padGroupOf(prefix, game) + u'/' + QString::fromStdString(button.key), padButtonStoredAs,
            defaultPadButtons(button)};
}

} // namespace

std::vector<PadButton> PadBindings::buttons(const GameDefinition& game, const Button& button) const
{
    return storedPadButtons(m_settings, m_settings.personalPrefix(), game, button).sources();
}

void PadBindings::bind(const GameDefinition& game, const Button& button, int slot, PadButton padButton)
{
    storedPadButtons(m_settings, m_settings.personalPrefix(), game, button).bind(slot, padButton);
    emit changed();
}

void PadBindings::unbind(const GameDefinition& game, const Button& button, int slot)
{
    storedPadButtons(m_settings, m_settings.personalPrefix(), game, button).unbind(slot);
    emit changed();
}

void PadBindings::reset(const GameDefinition& game)
{
    m_settings.reset(padGroupOf(m_settings.personalPrefix(), game));
    emit changed();
}

std::vector<const Button*> PadBindings::usesOf(PadButton padButton, const Seating& seating,
                                               const Seating::Place& place) const
{
    std::vector<const Button*> uses;
    for (const Button& button : seating.game->buttons) {
        if (place.has(button) && std::ranges::count(chosenAt(seating, place, button), padButton) > 0)
            uses.push_back(&button);
    }
    return uses;
}

std::vector<PadButton> PadBindings::buttonsAt(const Seating& seating, const Seating::Place& place,
                                              const Button& button) const
{
    std::vector<PadButton> own = chosenAt(seating, place, button);
    if (button.asksForHint) // It costs the medal.
        std::erase_if(own, [&](PadButton padButton) { return usesOf(padButton, seating, place).size() > 1; });
    return own;
}

std::vector<PadButton> PadBindings::chosenAt(const Seating& seating, const Seating::Place& place,
                                             const Button& button) const
{
    if (seating.sharesKeys() && !seating.isGathered)
        return buttons(*seating.game, button);
    if (place.owner == guestOwner)
        return defaultPadButtons(button);
    const Profile owner{.id = place.owner};
    return storedPadButtons(m_settings, owner.settingsPrefix(), *seating.game, button).sources();
}

} // namespace quarters
