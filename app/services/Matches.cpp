#include "app/services/Matches.h"

#include <QCoreApplication>

#include <algorithm>

namespace quarters {

Matches::Matches(const Profiles& profiles, const Settings& settings)
    : m_profiles(profiles)
    , m_settings(settings)
{
    connect(&profiles, &Profiles::renamed, this, &Matches::followRenaming);
    connect(&profiles, &Profiles::currentChanged, this, [this] {
        while (localGame() != nullptr) // It is kept for the person who was playing it.
            close(localGame());
    });
}

Seating Matches::seatingFor(const MatchPlan& plan) const
{
    Seating seating = Seating::of(plan);
    std::vector<Participant> people{{m_profiles.current().name, m_profiles.current().id}};
    for (int person = 1; person < std::ssize(seating.places); ++person)
        people.push_back(m_profiles.participantNamed(m_settings.get(setting::nameAtKeys(person))));
    people = withoutRepeats(std::move(people));
    for (std::size_t person = 0; person < seating.places.size(); ++person) {
        seating.places[person].name = people[person].name;
        seating.places[person].owner = people[person].owner;
    }
    return seating;
}

void Matches::followRenaming(const Participant& before, const QString& name)
{
    for (Driver* driver : std::as_const(m_open)) {
        if (auto* local = qobject_cast<LocalDriver*>(driver)) {
            Seating seating = local->seating();
            for (Seating::Place& place : seating.places) {
                if (place.owner == before.owner && place.name == before.name)
                    place.name = name;
            }
            local->seat(std::move(seating));
        }
    }
}

LocalDriver* Matches::makeDriver(Session session, Seating seating, const QString& keptId)
{
    if (!std::ranges::all_of(m_playGuards, [](const auto& mayPlay) { return mayPlay(); }))
        return nullptr;
    const auto isTest = [](const Session& game) { return isTestPlay(game.plan().origin); };
    while (localGame() != nullptr && (!isTest(session) || isTest(localGame()->session())))
        close(localGame());
    BotCommands commands = m_botCommands ? m_botCommands(session.match().definition()) : BotCommands();
    auto* driver = new LocalDriver(std::move(session), keptId, std::move(commands));
    if (!seating.isGathered) {
        connect(driver, &LocalDriver::restarted, this,
                [this, driver] { driver->seat(seatingFor(driver->session().plan())); });
    }
    driver->seat(std::move(seating));
    return driver;
}

void Matches::play(Session session, std::optional<Ghost> ghost)
{
    Seating seating = seatingFor(session.plan());
    if (LocalDriver* driver = makeDriver(std::move(session), std::move(seating), {})) {
        if (ghost)
            driver->race(std::move(*ghost));
        open(driver);
    }
}

void Matches::playSeated(Session session, Seating seating, const QString& keptId)
{
    if (LocalDriver* driver = makeDriver(std::move(session), std::move(seating), keptId))
        open(driver);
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
