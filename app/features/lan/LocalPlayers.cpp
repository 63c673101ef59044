#include "app/features/lan/LocalPlayers.h"

#include "app/net/Identity.h"

#include <QSysInfo>

namespace quarters::lan {

QString computerName()
{
    return QSysInfo::machineHostName().section(u'.', 0, 0);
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

party::Hello LocalPlayers::hello() const
{
    const QString& name = m_joined.profiles().current().name;
    return {ownToken(), (name.isEmpty() ? computerName() : name).toStdString()};
}

party::MemberRoom::SignupSource LocalPlayers::signupSource() const
{
    return [this](const GameDefinition& game) { return signupFor(game); };
}

party::Signup LocalPlayers::signupFor(const GameDefinition& game) const
{
    party::Signup signup{.name = hello().name, .key = m_joined.keyOf({0, {}})};
    for (const JoinedPlayers::Person& person : m_joined.people()) {
        // Without a name of their own they share the owner's, and the room adds a number.
        const Seating::Place place = m_joined.placeOf(person, game);
        if (!m_isWatching)
            signup.people.push_back({&game,
                                     place.name.isEmpty() ? signup.name : place.name.toStdString(),
                                     {},
                                     place.options,
                                     m_joined.keyOf(person)});
    }
    return signup;
}

Seating LocalPlayers::seatingIn(const party::MemberMatch& match) const
{
    const Setup& setup = match.match().setup();
    Seating seating{.game = match.seats().empty() ? nullptr : setup.game, .isGathered = true};
    for (const int seat : match.seats()) {
        const int place = match.begin().seats[seat].place;
        // They may have left between signing up and the start.
        const JoinedPlayers::Person person
            = place < std::ssize(m_joined.people()) ? m_joined.people()[place] : JoinedPlayers::Person();
        seating.places.push_back(m_joined.placeOf(person, *setup.game, seat, setup.rules));
        seating.places.back().options = setup.options[seat];
        seating.places.back().lacksHints = match.match().format().isPuzzle;
        seating.places.back().name = QString::fromStdString(match.begin().seats[seat].name);
    }
    std::ranges::transform(match.begin().seats, std::back_inserter(seating.colors),
                           &party::Begin::Seat::color);
    return seating;
}

} // namespace quarters::lan
