#include "app/features/play/ResultSound.h"

#include "app/ui/play/ResultCard.h"
#include "gamecore/game/Verdict.h"

#include <utility>

namespace quarters {

namespace {

const Sound& tuneFor(Outcome outcome)
{
    if (outcome == Outcome::Draw)
        return verdict::drawn;
    return outcome == Outcome::Won ? verdict::won : verdict::lost;
}

} // namespace

ResultSound::ResultSound(Driver& driver) : QObject(&driver), m_driver(driver), m_phase(driver.phase())
{
    connect(&driver, &Driver::changed, this, &ResultSound::followDriver);
}

void ResultSound::followDriver()
{
    const Driver::Phase before = std::exchange(m_phase, m_driver.phase());
    if (m_phase != Driver::Phase::Over || before == Driver::Phase::Over)
        return;
    const MatchFormat format = m_driver.picture()->format();
    const Status result = m_driver.result();
    if (format.hasRivals() && result.isOver())
        emit sounded({.sounds = {tuneFor(outcomeHere(result, format, m_driver.seating()))}});
}

} // namespace quarters
