#include "gamecore/party/Room.h"

#include "gamecore/game/Ranks.h"
#include "gamecore/game/Seats.h"

#include <algorithm>
#include <ranges>

namespace quarters::party {
namespace {

/// No name has a line break in it, so this is nobody's.
std::string tallyKeyOfComputer(std::size_t place, const std::string& kind)
{
    return std::to_string(place) + '\n' + kind;
}

} // namespace

Room::Room(const MatchPlan& plan, Seats seats) : m_seats(seats), m_firstSeed(plan.setup.seed)
{
    choose(plan);
}

void Room::choose(const MatchPlan& plan)
{
    const GameDefinition& game = *plan.setup.game;
    for (std::string& kind : m_computers) {
        if (std::ranges::count(game.players, kind, &PlayerKind::key) == 0)
            kind = game.everydayPlayer;
    }
    m_choice = {m_choice.number + 1, &game, plan.presetName, plan.hint, plan.setup.rules};
    m_plans.clear();
}

void Room::addComputer(const std::string& kind)
{
    if (std::ssize(m_computers) < maxSeats - 1)
        m_computers.push_back(m_choice.game->player(kind).key);
}

void Room::removeComputer(int place)
{
    if (place < std::ssize(m_computers))
        m_computers.erase(m_computers.begin() + place);
}

MemberId Room::admit(const Wish& wish)
{
    if (guestCount() == maxGuests)
        throw Breach(Bye::Reason::Full);
    const MemberId id = m_nextId++;
    m_members[id].choice = wish.choice;
    take(id, wish);
    return id;
}

void Room::receive(MemberId id, const Message& message)
{
    Member& member = m_members.at(id);
    const auto* presses = std::get_if<Presses>(&message);
    const auto* seen = std::get_if<Seen>(&message);
    if (const auto* wish = std::get_if<Wish>(&message)) {
        take(id, *wish);
    } else if (const auto* request = std::get_if<Request>(&message)) {
        take(id, *request);
    } else if (presses != nullptr && m_relay && presses->match == m_matches && m_relay->isPlayedBy(id)) {
        m_relay->receive(id, *presses);
    } else if (seen != nullptr && seen->match == member.briefing.match()) {
        member.briefing.noteSeen(seen->ticks);
    } else if ((presses == nullptr && seen == nullptr) || ++member.strayMessages > Briefing::mostUnseen) {
        throw Breach::outOfTurn(); // So many cannot have been on their way when its match ended.
    }
    countResult();
}

void Room::take(MemberId id, Wish wish)
{
    Wish& kept = m_members.at(id).wish;
    kept = {};
    for (Player& person : wish.people) {
        if (person.kind.empty())
            person.name = uniqueName(person.name);
        kept.people.push_back(std::move(person));
    }
    kept.name = kept.people.empty() ? uniqueName(wish.name) : kept.people.front().name;
    kept.choice = wish.choice;
    kept.readyAfter = wish.readyAfter;
    startIfAllAreReady();
}

void Room::take(MemberId id, const Request& request)
{
    if (!isPlaying() || request.match != m_matches || !m_relay->isPlayedBy(id))
        return;
    if (request.kind == Request::Kind::Resign)
        m_relay->withdraw(id);
    else
        m_relay->setPaused(request.kind == Request::Kind::Pause);
}

std::string Room::uniqueName(const std::string& name) const
{
    const auto isTaken = [this](const std::string& wanted) {
        return std::ranges::any_of(std::views::values(m_members), [&](const Member& member) {
            return member.wish.name == wanted
                || std::ranges::count(member.wish.people, wanted, &Player::name) > 0;
        });
    };
    // With room for the number, so that no length limit cuts it off again.
    constexpr std::size_t mostKept = 16;
    std::size_t kept = std::min(name.size(), mostKept);
    while (kept > 0 && kept < name.size() && (static_cast<unsigned char>(name[kept]) & 0xc0U) == 0x80U)
        --kept;
    const std::string shortened = name.substr(0, kept);
    std::string unique = name;
    for (int number = 2; isTaken(unique); ++number)
        unique = shortened + ' ' + std::to_string(number);
    return unique;
}

void Room::remove(MemberId id, Parting parting)
{
    if (isPlaying() && m_relay->isPlayedBy(id)) {
        const MatchFormat& format = m_relay->match().format();
        parting == Parting::Lost&& format.hasRivals() && format.seats == 2 ? m_relay->breakOff()
                                                                           : m_relay->withdraw(id);
    }
    m_members.erase(id);
    countResult();
    startIfAllAreReady();
}

void Room::breakOff()
{
    if (isPlaying())
        m_relay->breakOff();
}

void Room::setRoundTrip(MemberId id, int ms)
{
    m_members.at(id).roundTripMs = ms;
}

bool Room::isReady(const Member& member) const
{
    return member.wish.readyAfter == m_matches && member.wish.choice == m_choice.number
        && std::ranges::all_of(member.wish.people,
                               [this](const Player& person) { return person.game == m_choice.game; });
}

std::vector<Candidate> Room::candidates(bool onlyTheReady) const
{
    std::vector<Candidate> found;
    for (const auto& [id, member] : m_members) {
        for (const Player& person : member.wish.people) {
            if (!onlyTheReady || isReady(member))
                found.push_back({id, person, member.lastMatch});
        }
    }
    for (const std::string& kind : m_computers)
        found.push_back({.player = {m_choice.game, {}, kind, m_choice.game->options.defaults()}});
    return found;
}

const MatchPlan& Room::planFor(int candidates) const
{
    const auto [place, isNew] = m_plans.try_emplace(std::min(candidates, maxSeats));
    if (isNew) {
        const GameDefinition& game = *m_choice.game;
        RuleValues rules
            = m_seats == Seats::Fixed ? m_choice.rules : withSeats(game, m_choice.rules, candidates);
        place->second = {.setup = Setup::of(game, std::move(rules), 0),
                         .presetName = m_choice.presetName,
                         .origin = Origin::Lan,
                         .hint = m_choice.hint};
    }
    return place->second;
}

bool Room::canStart(const std::vector<Candidate>& present) const
{
    const auto count = static_cast<int>(present.size());
    const bool hasCompany = m_seats == Seats::Fixed ? m_matches == 0 : count > 1 || guestCount() > 0;
    return !isPlaying() && hasCompany && count > 0 && present.front().member
        && count >= planFor(count).setup.format().seats;
}

bool Room::canStartWithTheReady() const
{
    return canStart(candidates(true));
}

void Room::startWithTheReady()
{
    if (canStartWithTheReady())
        start(candidates(true));
}

void Room::startIfAllAreReady()
{
    std::vector<Candidate> present = candidates(m_seats == Seats::Fixed);
    if (!canStart(present))
        return;
    const auto dealt = dealSeats(present, planFor(static_cast<int>(present.size())).setup.format().seats);
    for (std::size_t index = 0; index < present.size(); ++index) {
        if (const std::optional<MemberId> id = present[index].member;
            id && dealt[index] && !isReady(m_members.at(*id)))
            return;
    }
    // A host who only watches may still be choosing.
    if (isReady(m_members.at(hostId)))
        start(present);
}

void Room::start(const std::vector<Candidate>& present)
{
    Begin begin = seated(planFor(static_cast<int>(present.size())), present);
    begin.plan.setup.seed = nextSeed();
    begin.match = ++m_matches;
    for (const Begin::Seat& seat : begin.seats) {
        if (seat.member)
            m_members.at(*seat.member).lastMatch = m_matches;
    }
    m_relay.emplace(std::move(begin));
    m_isCounted = false;
    publish();
}

void Room::countResult()
{
    if (isPlaying() || std::exchange(m_isCounted, true) || !m_relay || m_relay->end() != End())
        return;
    const Match& match = m_relay->match();
    const Begin& begin = m_relay->begin();
    std::size_t computers = 0;
    for (int seat = 0; const auto& [member, name] : begin.seats) {
        Tally& tally = m_tallies[member ? name : tallyKeyOfComputer(computers++, begin.plan.lineup[seat])];
        ++tally.matches;
        tally.wins
            += outcomeFor(seat, resultOf(match), match.format()) == Outcome::Won && !match.hasLeft(seat) ? 1
                                                                                                         : 0;
        ++seat;
    }
}

std::vector<MemberId> Room::passTime(int ms)
{
    startIfAllAreReady(); // They may have been so since the last match was still going on.
    std::vector<MemberId> frozen = m_relay ? m_relay->passTime(ms) : std::vector<MemberId>();
    countResult();
    publish();
    return frozen;
}

void Room::publish()
{
    const std::vector<Candidate> present = candidates(false);
    const auto dealt = dealSeats(present, planFor(static_cast<int>(present.size())).setup.format().seats);
    const auto tallyOf
        = [this](const std::string& key) { return m_tallies.contains(key) ? m_tallies.at(key) : Tally(); };
    auto seat = dealt.begin();
    Roster roster{.matches = m_matches, .isPaused = m_relay && m_relay->isPaused()};
    for (const auto& [id, member] : m_members) {
        roster.members.push_back({id, member.wish.name, {}, isReady(member), member.roundTripMs});
        for (const Player& person : member.wish.people)
            roster.members.back().people.push_back({person.name, *seat++, tallyOf(person.name)});
    }
    for (const std::string& kind : m_computers)
        roster.computers.push_back(
            {kind, *seat++, tallyOf(tallyKeyOfComputer(roster.computers.size(), kind))});
    const bool isChoiceNew = std::ranges::any_of(std::views::values(m_members), [this](const Member& member) {
        return member.choice != m_choice.number;
    });
    if (roster != m_roster || isChoiceNew) {
        m_roster = std::move(roster);
        ++m_edition;
    }
}

std::vector<Message> Room::takeOutgoing(MemberId id)
{
    Member& member = m_members.at(id);
    std::vector<Message> messages;
    if (member.edition != m_edition && std::ranges::count(m_roster.members, id, &Roster::Member::id) > 0) {
        member.edition = m_edition;
        if (std::exchange(member.choice, m_choice.number) != m_choice.number)
            messages.emplace_back(m_choice);
        m_roster.you = id;
        messages.emplace_back(m_roster);
        m_roster.you = hostId;
    }
    if (!m_relay || member.edition == 0) // It has to know first who it is.
        return messages;
    // One who comes after the end has missed nothing, except the only match there will be.
    if (member.briefing.match() != m_matches
        && (isPlaying() || member.lastMatch == m_matches || m_seats == Seats::Fixed)) {
        member.briefing = Briefing(m_matches);
        member.strayMessages = 0;
        messages.emplace_back(m_relay->begin());
    }
    if (member.briefing.match() == m_matches)
        member.briefing.extend(*m_relay, messages);
    return messages;
}

} // namespace quarters::party
