#include "app/features/play/HintPlan.h"

#include <algorithm>

namespace quarters {

bool undoes(const Button& button)
{
    return std::ranges::count(button.controls, Control::Undo) > 0;
}

namespace {

/// It has more moves than that if the game cannot go so far back.
Session takenBackTo(std::int64_t moves, const Replay& replay, const Match& match)
{
    const std::vector<Button>& buttons = match.definition().buttons;
    Input undo;
    Buttons(0, undo).tap(std::ranges::find_if(buttons, undoes) - buttons.begin());
    Session session(replay, match);
    session.step(match.releases(0));
    for (std::int64_t left = match.status().moves - moves; left > 0; --left)
        session.step(undo);
    return session;
}

} // namespace

HintPlan hintPlanOf(const solver::Win& win, Match from)
{
    HintPlan plan;
    for (const Ticks end : win.moveEnds) {
        HintMove& move = plan.emplace_back(HintMove{solver::positionOf(from)});
        for (Input input; from.ticks() < end && !from.isOver(); input.clear()) {
            appendEventsAt(from.ticks(), win.replay.inputs, input);
            from.step(input);
            for (const ButtonEvent& event : from.lastInput()) {
                if (event.pressed)
                    move.buttons.push_back(event.button);
            }
        }
        move.after = std::make_shared<const Match>(from);
    }
    return plan;
}

WayBack findWayBack(const Replay& replay, const Match& lost, const solver::Settings& settings)
{
    WayBack way{lost.status().moves};
    // Whatever came before a position that can be won can be won too, so halving finds the last one.
    for (std::int64_t stride = 1; way.lostFrom > way.winnableAt.value_or(-1) + 1; stride *= 2) {
        const std::int64_t moves = way.winnableAt ? (*way.winnableAt + way.lostFrom) / 2
                                                  : std::max<std::int64_t>(0, way.lostFrom - stride);
        const Session earlier = takenBackTo(moves, replay, lost);
        if (earlier.match().status().moves != moves || settings.shouldStop())
            break;
        const solver::Answer answer = solver::solveFrom(earlier.replay(), earlier.match(), settings);
        if (answer.verdict() == solver::Verdict::Unknown)
            break;
        if (answer.win) {
            way.winnableAt = moves;
            way.plan = hintPlanOf(*answer.win, earlier.match());
        } else {
            way.lostFrom = moves;
        }
    }
    return way;
}

} // namespace quarters
