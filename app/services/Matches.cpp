#include "app/services/Matches.h"

#include <QCoreApplication>

#include <algorithm>

namespace quarters {

LocalDriver* Matches::makeWayFor(Session session, const QString& keptId)
{
    if (!std::ranges::all_of(m_playGuards, [](const auto& mayPlay) { return mayPlay(); }))
        return nullptr;
    const auto isTest = [](const Session& game) { return game.plan().origin == Origin::TestPlay; };
    while (localGame() != nullptr && (!isTest(session) || isTest(localGame()->session())))
        close(localGame());
    BotCommands commands = m_botCommands ? m_botCommands(session.match().definition()) : BotCommands();
    return new LocalDriver(std::move(session), keptId, std::move(commands));
}

void Matches::play(Session session, const QString& keptId, std::optional<Ghost> ghost)
{
    if (LocalDriver* driver = makeWayFor(std::move(session), keptId)) {
        if (ghost)
            driver->race(std::move(*ghost));
        open(driver);
    }
}

void Matches::playGathered(Session session, Seating seating, const QString& keptId)
{
    if (LocalDriver* driver = makeWayFor(std::move(session), keptId)) {
        driver->seat(std::move(seating));
        open(driver);
    }
}

void Matches::open(Driver* driver)
{
    driver->setParent(this);
    m_open << driver;
    emit opened(*driver);
}

void Matches::close(Driver* driver)
{
    if (!m_open.removeOne(driver))
        return;
    driver->leave();
    disconnect(driver, &Driver::changed, nullptr, nullptr); // Its peer may speak until it is deleted.
    emit driver->closed();
    if (!driver->isWindingUp()) {
        driver->deleteLater(); // One of its own buttons may be what closes it.
        return;
    }
    m_windingUp << driver;
    connect(driver, &Driver::woundUp, this, [this, driver] {
        m_windingUp.removeOne(driver);
        driver->deleteLater();
    });
}

void Matches::waitForClosed()
{
    while (!m_windingUp.isEmpty())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents | QEventLoop::ExcludeUserInputEvents);
}

void Matches::closeAll()
{
    while (!m_open.isEmpty())
        close(m_open.first());
}

LocalDriver* Matches::localGame() const
{
    LocalDriver* newest = nullptr;
    for (Driver* driver : m_open) {
        if (auto* local = qobject_cast<LocalDriver*>(driver))
            newest = local;
    }
    return newest;
}

} // namespace quarters
