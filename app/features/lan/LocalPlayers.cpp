#include "app/features/lan/LocalPlayers.h"

#include <QSysInfo>

namespace quarters::lan {

QString computerName()
{
    return QSysInfo::machineHostName().section(u'.', 0, 0);
}

QString playerName(const Profiles& profiles)
{
    const QString& chosen = profiles.current().name;
    return chosen.isEmpty() ? computerName() : chosen;
}

LocalPlayers::LocalPlayers(Services& services)
    : m_settings(services.settings)
    , m_joined(services.profiles, services.settings, services.input)
{
    reset();
    connect(&m_joined, &JoinedPlayers::changed, this, &LocalPlayers::changed);
    connect(&m_joined, &JoinedPlayers::namesChanged, this, &LocalPlayers::changed);
    connect(&m_settings, &Settings::changed, this, &LocalPlayers::changed);
}

void LocalPlayers::setWatching(bool watching)
{
    m_isWatching = watching;
    emit changed();
}

void LocalPlayers::reset()
{
    m_isWatching = false;
    while (!m_joined.people().empty())
        m_joined.remove(JoinedPlayers::Person(m_joined.people().back()));
    m_joined.add({0, {}});
}

party::Signup LocalPlayers::signupFor(const GameDefinition& game) const
{
    party::Signup signup{.name = playerName(m_joined.profiles()).toStdString()};
    for (const JoinedPlayers::Person& person : m_joined.people()) {
        // Without a name of their own they share the owner's, and the room adds a number.
        const Seating::Place place = m_joined.placeOf(person, game);
        if (!m_isWatching)
            signup.people.push_back(
                {&game, place.name.isEmpty() ? signup.name : place.name.toStdString(), {}, place.options});
    }
    return signup;
}

Seating LocalPlayers::seatingIn(const party::MemberMatch& match) const
{
    const Setup& setup = match.match().setup();
    Seating seating{.game = match.seats().empty() ? nullptr : setup.game, .isGathered = true};
    for (std::size_t index = 0; index < std::min(match.seats().size(), m_joined.people().size()); ++index) {
        const int seat = match.seats()[index];
        seating.places.push_back(m_joined.placeOf(m_joined.people()[index], *setup.game, seat, setup.rules));
        seating.places.back().options = setup.options[seat];
        seating.places.back().name = QString::fromStdString(match.begin().seats[seat].name);
    }
    return seating;
}

} // namespace quarters::lan
