#include "gamecore/match/Rest.h"

namespace quarters {

int ticksAtRest(const Match& match, int most)
{
    Match ahead = match;
    Frame frame;
    frame.showsMotion = true;
    ahead.draw(frame);
    const FrameParts now = frame;
    for (int ticks = 0; ticks < most; ++ticks) {
        ahead.step({});
        ahead.draw(frame);
        if (!ahead.lastEvents().isEmpty() || ahead.isOver() || !frame.board.changedCells().empty()
            || now != frame)
            return ticks;
    }
    return most;
}

} // namespace quarters
