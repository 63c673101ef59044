#include "gamecore/solver/action/MoveMaker.h"

#include <algorithm>

namespace quarters::solver {

namespace {

/// The presses of one move, each as soon as it is due and the hand can make it.
class PressesInTurn {
public:
    PressesInTurn(const std::vector<Press>& presses, Ticks now)
        : m_next(presses.begin())
        , m_end(presses.end())
        , m_lastPress(now)
    {
    }

    bool areDone(Ticks now) const { return m_next == m_end && std::ranges::max(m_heldUntil) <= now; }

    void work(Hand& hand, Ticks now, Input& input)
    {
        while (isDue(now) && m_next->holdTicks > 0 && hand.holds(m_next->button))
            moveOn(now);
        for (int button = 0; button < maxButtons; ++button) {
            if (hand.holds(button) && m_heldUntil[button] <= now)
                hand.release(button, now, input);
        }
        if (isDue(now) && hand.press(m_next->button, now, input))
            moveOn(now);
    }

private:
    bool isDue(Ticks now) const { return m_next != m_end && now >= m_lastPress + m_next->after; }

    void moveOn(Ticks now)
    {
        m_heldUntil[m_next->button] = now + m_next->holdTicks;
        m_lastPress = now;
        ++m_next;
    }

    std::vector<Press>::const_iterator m_next;
    std::vector<Press>::const_iterator m_end;
    Ticks m_lastPress;
    std::array<Ticks, maxButtons> m_heldUntil{};
};

/// Does what the computer player asks for, as far as the hand can.
void obeyComputer(Bot& computer, Line& line, Input& input)
{
    Input wishes;
    computer.act(line.match.game(), wishes);
    std::bitset<maxButtons> staysDown;
    for (const ButtonEvent& wish : wishes)
        staysDown[wish.button] = wish.pressed;
    for (int button = 0; button < maxButtons; ++button) {
        if (line.hand.holds(button) && !staysDown[button])
            line.hand.release(button, line.match.ticks(), input);
    }
    for (const ButtonEvent& wish : wishes) {
        if (wish.pressed)
            line.hand.press(wish.button, line.match.ticks(), input);
    }
}

} // namespace

bool makeMove(const ActionMove& move, const ActionGuide& guide, std::uint64_t seed, Line& line,
              const std::function<bool()>& shouldStop)
{
    const Match& match = line.match;
    const std::int64_t turn = guide.turnOf(match.game());
    const Ticks end = match.ticks() + move.mostTicks;
    const auto computer = move.endsWithComputer ? match.definition().players.back().create(0, seed) : nullptr;
    PressesInTurn presses(move.presses, match.ticks());
    ++line.moves;
    for (Input input; match.ticks() < end && !match.isOver(); input.clear()) {
        const Ticks now = match.ticks();
        if (Hand::isOnGrid(now)) {
            if (shouldStop())
                return false;
            if (computer && presses.areDone(now))
                obeyComputer(*computer, line, input);
            else
                presses.work(line.hand, now, input);
        }
        line.step(input);
        if (guide.turnOf(match.game()) != turn) {
            line.hand.notePiece(now);
            break;
        }
    }
    return true;
}

} // namespace quarters::solver
