#include "gamecore/solver/findings/HeldKeys.h"

#include "gamecore/logic/OfferedButtons.h"
#include "gamecore/match/Medals.h"
#include "gamecore/match/Session.h"
#include "gamecore/solver/common/Hand.h"

#include <algorithm>

namespace quarters::solver {

namespace {

bool isForPlaying(const Button& button, const Setup& setup)
{
    const bool isHelp = button.asksForHint || button.controls.empty()
        || button.controls.front() == Control::Undo || button.controls.front() == Control::Redo;
    return !isHelp && logic::isOffered(button, setup.rules, setup.options.front());
}

bool workAgainstEachOther(const Button& first, const Button& second)
{
    // Turns that wait for a snake's moves are made one after the other.
    const auto controls = std::minmax(first.controls.front(), second.controls.front());
    return !first.waitsItsTurn && controls.first == Control::Left && controls.second == Control::Right;
}

/// In a puzzle, the window presses the last key that went down again and again.
bool repeats(const Button& button, const Setup& setup)
{
    return !button.repeatsWith.empty() && std::get<bool>(setup.rules.at(button.repeatsWith));
}

} // namespace

std::vector<KeysHeld> keysWorthHolding(const Setup& setup)
{
    constexpr std::size_t mostKeys = 3;
    const std::vector<Button>& buttons = setup.game->buttons;
    std::vector<KeysHeld> all{{}};
    for (std::size_t next = 0; next < all.size() && all[next].size() < mostKeys; ++next) {
        for (int button = 0; button < std::ssize(buttons); ++button) {
            KeysHeld keys = all[next];
            const auto clashes = [&](int held) {
                return held == button || workAgainstEachOther(buttons[held], buttons[button]);
            };
            // A third turn of a snake would be steering, and for other games the order of three matters
            // little.
            const bool isTooMuch
                = keys.size() == 2 && (buttons[button].waitsItsTurn || button < keys[1] || keys[1] < keys[0]);
            if (!isForPlaying(buttons[button], setup) || isTooMuch || std::ranges::any_of(keys, clashes))
                continue;
            keys.push_back(button);
            all.push_back(std::move(keys));
        }
    }
    all.erase(all.begin());
    return all;
}

std::optional<Replay> winByHolding(const MatchPlan& plan, const KeysHeld& keys, Ticks until,
                                   const std::function<bool()>& shouldStop)
{
    Session session(plan);
    const Match& match = session.match();
    Hand hand(match, std::nullopt);
    const bool lastRepeats = !keys.empty() && repeats(match.definition().buttons[keys.back()], plan.setup);
    std::size_t down = 0;
    for (Input input; !match.isOver() && match.ticks() < until; input.clear()) {
        if (shouldStop())
            return std::nullopt;
        if (down < keys.size()) {
            down += hand.press(keys[down], match.ticks(), input) ? 1 : 0;
        } else if (lastRepeats) {
            hand.release(keys.back(), match.ticks(), input);
            hand.press(keys.back(), match.ticks(), input);
        }
        session.step(input);
    }
    return quarters::Win::of(match) ? std::optional(session.replay()) : std::nullopt;
}

} // namespace quarters::solver
