#include "gamecore/grid/SteeringOptions.h"

namespace quarters {

void SteeringOptions::describe(RuleList<SteeringOptions>& list)
{
    list.add(&SteeringOptions::steering,
             {.key = "steering",
              .label = phrase("Grid", "Steering"),
              .help
              = phrase("Grid",
                       "Four keys that point the way, or two that turn the snake to its own left and right."),
              .choices = {{"compass", phrase("Grid", "Four keys")}, {"turns", phrase("Grid", "Two keys")}}});
}

std::vector<Button> steeringButtonsWith(const std::vector<Button>& own)
{
    std::vector<Button> buttons;
    const auto add = [&](const char* key, const Text& label, Control control, bool turns = false) {
        buttons.push_back({.key = key,
                           .label = label,
                           .hint = turns ? phrase("Grid", "Turn") : phrase("Grid", "Steer"),
                           .controls = {control},
                           .option = "steering",
                           .choice = turns ? "turns" : "compass",
                           .waitsItsTurn = true});
    };
    add("up", phrase("Grid", "Up"), Control::Up);
    add("right", phrase("Grid", "Right"), Control::Right);
    add("down", phrase("Grid", "Down"), Control::Down);
    add("left", phrase("Grid", "Left"), Control::Left);
    buttons.insert(buttons.end(), own.begin(), own.end());
    add("turnLeft", phrase("Grid", "Turn left"), Control::Left, true);
    add("turnRight", phrase("Grid", "Turn right"), Control::Right, true);
    return buttons;
}

} // namespace quarters
