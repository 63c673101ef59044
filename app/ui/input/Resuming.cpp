#include "app/ui/input/Resuming.h"

#include <algorithm>
#include <ranges>

namespace quarters {

namespace {

/// `held` is the seat's own, the oldest first.
void restateHeld(const std::vector<Button>& buttons, const Seating::Place& place,
                 const std::vector<HeldButton>& held, Buttons& pad)
{
    for (int index = 0; index < std::ssize(buttons); ++index) {
        const auto oldest = std::ranges::find(held, index, &HeldButton::button);
        if (oldest == held.end() || !oldest->isFromBeforeHalt)
            pad.set(index, false);
    }

    const auto charge
        = std::ranges::find_if(buttons, [](const Button& button) { return !button.heldFor.empty(); });
    const auto isCharged = [&](const HeldButton& button) {
        return charge != buttons.end() && button.forMs >= std::get<int>(place.options.at(charge->heldFor));
    };
    for (auto next = held.begin(); next != held.end(); ++next) {
        pad.set(next->button, true);
        if (isCharged(*next) && (next + 1 == held.end() || !isCharged(next[1])))
            pad.tap(charge - buttons.begin());
    }
}

} // namespace

Input inputOnResuming(const Seating& seating, std::vector<HeldButton> held, const Input& duringCountdown)
{
    std::ranges::stable_sort(held, std::greater(), &HeldButton::forMs);
    Input input;
    for (const Seating::Place& place : seating.places) {
        const std::vector<Button>& buttons = seating.game->buttons;
        std::vector<HeldButton> own = held;
        std::erase_if(own, [&place](const HeldButton& button) { return button.seat != place.seat; });
        Buttons pad(place.seat, input);
        restateHeld(buttons, place, own, pad);

        const auto newestFirst = std::views::reverse(duringCountdown);
        const auto turn = std::ranges::find_if(newestFirst, [&](const ButtonEvent& event) {
            return event.seat == place.seat && event.pressed && buttons[event.button].waitsItsTurn;
        });
        if (turn != newestFirst.end() && std::ranges::count(own, turn->button, &HeldButton::button) == 0)
            pad.tap(turn->button);
    }
    return input;
}

} // namespace quarters
