#include "app/features/preferences/ScreenWaker.h"

namespace quarters {

ScreenWaker::ScreenWaker(Matches& matches, ScreenSaver::Bus bus) : m_screenSaver(std::move(bus))
{
    connect(&matches, &Matches::opened, this, &ScreenWaker::follow);
}

void ScreenWaker::follow(const Driver& driver)
{
    const auto look = [this, &driver] { setRunning(driver, driver.phase() == Driver::Phase::Playing); };
    connect(&driver, &Driver::changed, this, look);
    connect(&driver, &Driver::closed, this, [this, &driver] { setRunning(driver, false); });
    look();
}

void ScreenWaker::setRunning(const Driver& driver, bool isRunning)
{
    if (isRunning)
        m_running.insert(&driver);
    else
        m_running.remove(&driver);
    m_screenSaver.setInhibited(!m_running.isEmpty());
}

} // namespace quarters
