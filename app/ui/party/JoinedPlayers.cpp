#include "app/ui/party/JoinedPlayers.h"

#include "app/store/text/Names.h"
#include "gamecore/match/Match.h"

#include <algorithm>
#include <numeric>

namespace quarters {

namespace {

Setting<QString> rememberedNameAt(const JoinedPlayers::Person& person)
{
    return person.pad ? setting::nameAtPad(*person.pad) : setting::nameAtKeys(person.keySet);
}

} // namespace

JoinedPlayers::JoinedPlayers(const Profiles& profiles, Settings& settings, LocalInput& input)
    : m_profiles(profiles)
    , m_settings(settings)
    , m_localInput(input)
{
    connect(&profiles, &Profiles::changed, this, [this] {
        m_nameAtFirstKeys.reset();
        emit changed();
    });
}

Participant JoinedPlayers::wishAt(const Person& person) const
{
    if (person.keySet != 0)
        return m_profiles.participantNamed(m_settings.get(rememberedNameAt(person)));
    return m_profiles.participantNamed(m_nameAtFirstKeys.value_or(m_profiles.current().shownName()));
}

Participant JoinedPlayers::participantAt(const Person& person) const
{
    // Several controls may remember one profile. The first keys get it, or else those that joined first.
    std::vector<Person> order = m_people;
    if (!has(person))
        order.push_back(person);
    std::ranges::stable_partition(order, [](const Person& one) { return one.keySet == 0; });
    std::vector<Participant> wishes;
    std::ranges::transform(order, std::back_inserter(wishes),
                           [this](const Person& one) { return wishAt(one); });
    return withoutRepeats(wishes).at(std::ranges::find(order, person) - order.begin());
}

party::PersonKey JoinedPlayers::keyOf(const Person& person) const
{
    const OwnerId owner = participantAt(person).owner;
    const QString controls
        = QStringLiteral("keys %1, pad %2").arg(person.keySet).arg(person.pad.value_or(-1));
    return party::personKeyFor((owner != guestOwner ? owner : controls).toStdString());
}

void JoinedPlayers::setName(const Person& person, const QString& name)
{
    if (person.keySet == 0)
        m_nameAtFirstKeys = name;
    else
        m_settings.set(rememberedNameAt(person), tidyName(name));
    emit namesChanged();
}

bool JoinedPlayers::has(const Person& person) const
{
    return std::ranges::count(m_people, person) > 0;
}

void JoinedPlayers::add(const Person& person)
{
    if (has(person) || std::ssize(m_people) == maxSeats)
        return;
    m_people.push_back(person);
    emit changed();
}

void JoinedPlayers::remove(const Person& person)
{
    if (std::erase(m_people, person) > 0)
        emit changed();
}

bool JoinedPlayers::steersWithTwoKeys() const
{
    return m_twoKeys.value_or(
        std::ranges::count_if(m_people, [](const Person& person) { return !person.pad; }) > 2);
}

void JoinedPlayers::setSteersWithTwoKeys(bool twoKeys)
{
    m_twoKeys = twoKeys;
    emit changed();
}

Seating::Place JoinedPlayers::placeOf(const Person& person, const GameDefinition& game, int seat,
                                      RuleValues rules) const
{
    const Participant who = participantAt(person);
    Seating::Place place{.seat = seat,
                         .keySet = person.keySet,
                         .rules = std::move(rules),
                         .pad = person.pad,
                         .name = who.name,
                         .owner = who.owner};
    if (const Profile* profile = m_profiles.withId(who.owner))
        place.options = m_settings.optionsUnder(profile->settingsPrefix(), game, 0);
    else
        place.options = person.pad ? Settings::initialOptions(game) : m_settings.options(game, person.keySet);
    if (const Rule* option = game.buttonOption();
        option != nullptr && !person.pad && (m_twoKeys || steersWithTwoKeys())) {
        const auto [fewest, most] = std::ranges::minmax(option->choices, {}, [&](const Choice& choice) {
            return std::ranges::count(game.buttons, choice.key, &Button::choice);
        });
        place.options[option->key] = steersWithTwoKeys() ? fewest.key : most.key;
    }
    return place;
}

std::optional<int> JoinedPlayers::setWith(PhysicalKey key, const GameDefinition& game) const
{
    // The first set comes last, because its key for slowing down also steers in the second set.
    for (int set = KeyBindings::defaultSets - 1; set >= 0; --set) {
        for (const Button& button : game.buttons) {
            if (std::ranges::any_of(m_localInput.bindings().keys(game, set, button),
                                    [key](PhysicalKey bound) { return bound.overlaps(key); }))
                return set;
        }
    }
    return std::nullopt;
}

QString JoinedPlayers::controlsOf(const Person& person, const GameDefinition& game) const
{
    if (person.pad)
        return tr("Gamepad %1").arg(*person.pad + 1);
    return m_localInput.steeringOf(game, placeOf(person, game));
}

std::optional<Seating> JoinedPlayers::seatAgainIn(const MatchPlan& plan, std::span<const QString> names) const
{
    MatchPlan again = plan;
    Seating seating = seatIn(again, m_people, plan.setup.game->everydayPlayer);
    const int seats = plan.setup.format().seats;
    bool isTheirs = seats > 1
        && std::ssize(seating.places)
            == std::ranges::count(std::span(plan.lineup).first(seats), std::string());
    for (Seating::Place& place : seating.places) {
        isTheirs = isTheirs && plan.lineup[place.seat].empty() && names[place.seat] == place.name;
        place.options = plan.setup.options[place.seat];
    }
    return isTheirs ? std::optional(seating) : std::nullopt;
}

Seating JoinedPlayers::seatIn(MatchPlan& plan, std::span<const Person> people,
                              const std::string& computer) const
{
    const GameDefinition& game = *plan.setup.game;
    Frame start;
    Match(plan.setup).draw(start);
    std::vector<int> seats(plan.setup.format().seats);
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_sort(seats, {},
                             [&](int seat) { return start.viewOf(seat).focus.value_or(Point()).x; });

    Seating seating{.game = &game, .isGathered = true};
    for (const Person& person : people.first(std::min(people.size(), seats.size())))
        seating.places.push_back(placeOf(person, game, 0, plan.setup.rules));
    std::ranges::stable_sort(seating.places, {}, [&](const Seating::Place& place) {
        return m_localInput.bindings().sideOf(game, place).value_or(std::numeric_limits<double>::max());
    });
    plan.lineup.fill({});
    std::fill_n(plan.lineup.begin(), seats.size(), computer);
    const std::size_t gaps = std::max<std::size_t>(2, seating.places.size()) - 1;
    for (std::size_t index = 0; Seating::Place & place : seating.places) {
        place.seat
            = seats[index++ * (seats.size() - 1) / gaps]; // From edge to edge, with the computer between.
        plan.lineup[place.seat].clear();
        plan.setup.options[place.seat] = place.options;
    }
    std::ranges::sort(seating.places, {}, &Seating::Place::seat);
    return seating;
}

} // namespace quarters
