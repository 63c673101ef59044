#include "gamecore/games/tetris/Handling.h"

#include "gamecore/games/tetris/Well.h"

namespace quarters::tetris {

void Handling::describe(RuleList<Handling>& list)
{
    const Text ms = phrase("Tetris", "ms");
    const Text instant = phrase("Tetris", "Instant");

    list.group(phrase("Tetris", "Handling"));
    list.add(&Handling::repeatDelayMs,
             {.key = "repeatDelayMs",
              .label = phrase("Tetris", "Repeat delay (DAS)"),
              .help = phrase("Tetris", "How long Left or Right is held before the piece starts to slide."),
              .unit = ms,
              .minimum = 17,
              .maximum = 500});
    list.add(&Handling::repeatMs,
             {.key = "repeatMs",
              .label = phrase("Tetris", "Repeat rate (ARR)"),
              .help = phrase("Tetris", "The time for each column while the piece slides."),
              .unit = ms,
              .maximum = 200,
              .minimumMeans = instant});
    list.add(&Handling::softDropDelayMs,
             {.key = "softDropDelayMs",
              .label = phrase("Tetris", "Soft-drop delay"),
              .help = phrase("Tetris", "How long Down is held before it moves more than one row."),
              .unit = ms,
              .maximum = 500});
    list.add(&Handling::softDropMs,
             {.key = "softDropMs",
              .label = phrase("Tetris", "Soft-drop speed"),
              .help = phrase("Tetris", "The time for each row while Down is held."),
              .unit = ms,
              .maximum = 200,
              .minimumMeans = instant});
    list.add(&Handling::softDropOnce,
             {.key = "softDropOnce",
              .label = phrase("Tetris", "Soft drop stops at each piece"),
              .help = phrase("Tetris", "The next piece needs a new press of Down.")});
    list.add(&Handling::initialTurn,
             {.key = "initialTurn",
              .label = phrase("Tetris", "Initial rotation (IRS)"),
              .help = phrase("Tetris", "A turn key that is down as a piece enters turns it at once.")});
    list.add(&Handling::initialHold,
             {.key = "initialHold",
              .label = phrase("Tetris", "Initial hold (IHS)"),
              .help = phrase("Tetris", "If Hold is down as a piece enters, it is held at once.")});
}

HeldKeys::HeldKeys(const Handling& handling)
    : m_left{ticksFromMs(handling.repeatDelayMs), ticksFromMs(handling.repeatMs)}
    , m_right(m_left)
    , m_down{ticksFromMs(handling.softDropDelayMs), ticksFromMs(handling.softDropMs)}
    , m_softDropOnce(handling.softDropOnce)
    , m_initialTurn(handling.initialTurn)
    , m_initialHold(handling.initialHold)
{
}

void HeldKeys::note(Key key, bool pressed)
{
    const auto heldFor = pressed ? std::optional<Ticks>(0) : std::nullopt;
    if (key == Key::Down) {
        m_down.heldFor = heldFor;
    } else if (key == Key::Left || key == Key::Right) {
        (key == Key::Left ? m_left : m_right).heldFor = heldFor;
        if (pressed)
            m_leftIsNewer = key == Key::Left;
    } else if (key == Key::Charge && pressed) {
        m_left.skipDelay();
        m_right.skipDelay();
    } else if (key == Key::Hold ? m_initialHold
                                : m_initialTurn
                       && (key == Key::Rotate || key == Key::RotateBack || key == Key::Rotate180)) {
        const unsigned bit = 1U << static_cast<unsigned>(key);
        m_downForEntry = pressed ? m_downForEntry | bit : m_downForEntry & ~bit;
    }
}

int HeldKeys::turnsAtOnce() const
{
    return ((isDownForEntry(Key::Rotate) ? 1 : 0) + (isDownForEntry(Key::Rotate180) ? 2 : 0)
            + (isDownForEntry(Key::RotateBack) ? 3 : 0))
        % 4;
}

void HeldKeys::restartSoftDrop()
{
    note(Key::Down, m_down.heldFor.has_value());
}

void HeldKeys::nextPiece()
{
    if (m_softDropOnce)
        m_down.heldFor.reset();
}

Repeats HeldKeys::advance()
{
    // The older direction keeps counting, so that it resumes without a second delay.
    const int leftwards = m_left.advance();
    const int rightwards = m_right.advance();
    const bool goesLeft = m_left.heldFor && (m_leftIsNewer || !m_right.heldFor);
    return {goesLeft ? -leftwards : rightwards, m_down.advance()};
}

int HeldKeys::Repeater::advance()
{
    if (!heldFor)
        return 0;
    // The press itself was this tick's step, so the first repeat is a tick later at the soonest.
    const Ticks repeatingFor = (*heldFor)++ - std::max(delayTicks, 1);
    if (repeatingFor < 0)
        return 0;
    if (periodTicks == 0)
        return Well::maxHeight + Well::maxHiddenRows;
    return repeatingFor % periodTicks == 0 ? 1 : 0;
}

void HeldKeys::Repeater::skipDelay()
{
    // The press was a step, so the next is due one period after it.
    if (heldFor)
        heldFor = std::max<Ticks>(*heldFor, std::max(delayTicks, 1) + (periodTicks > 1 ? 1 : 0));
}

void HeldKeys::inspect(Inspection& fields) const
{
    fields.hide("heldKeys", m_left.heldFor.value_or(-1), m_right.heldFor.value_or(-1),
                m_down.heldFor.value_or(-1), m_leftIsNewer);
    if (m_downForEntry != 0)
        fields.hide("downForEntry", m_downForEntry);
}

} // namespace quarters::tetris
