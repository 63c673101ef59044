#include "gamecore/party/HostRoom.h"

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

HostRoom::HostRoom(const MatchPlan& plan, Seats seats) : m_seats(seats), m_firstSeed(plan.setup.seed)
{
    choose(plan);
}

void HostRoom::choose(const MatchPlan& plan)
{
    const GameDefinition& game = *plan.setup.game;
    for (std::string& kind : m_computers) {
        if (std::ranges::count(game.players, kind, &PlayerKind::key) == 0)
            kind = game.everydayPlayer;
    }
    m_choice = {m_choice.number + 1, &game, plan.presetName, plan.hint, plan.setup.rules};
    m_plans.clear();
}

void HostRoom::addComputer(const std::string& kind)
{
    if (std::ssize(m_computers) < maxSeats - 1)
        m_computers.push_back(m_choice.game->player(kind).key);
}

void HostRoom::removeComputer(int place)
{
    if (place < std::ssize(m_computers))
        m_computers.erase(m_computers.begin() + place);
}

MemberId HostRoom::admit(const Signup& signup)
{
    if (guestCount() == maxGuests)
        throw ConnectionError(Bye::Reason::Full);
    const MemberId id = m_nextId++;
    m_members[id].choice = signup.choice;
    take(id, signup);
    return id;
}

void HostRoom::receive(MemberId id, const Message& message)
{
    Member& member = m_members.at(id);
    const auto* presses = std::get_if<Presses>(&message);
    const auto* seen = std::get_if<Seen>(&message);
    if (const auto* signup = std::get_if<Signup>(&message)) {
        take(id, *signup);
    } else if (const auto* request = std::get_if<Request>(&message)) {
        take(id, *request);
    } else if (presses != nullptr && m_hostMatch && presses->match == m_matches
               && m_hostMatch->isPlayedBy(id)) {
        m_hostMatch->receive(id, *presses);
    } else if (seen != nullptr && seen->match == member.ticks.match()) {
        member.ticks.noteSeen(seen->ticks);
    } else if ((presses == nullptr && seen == nullptr)
               || ++member.strayMessages > TickSender::mostUnconfirmed) {
        throw ConnectionError::outOfTurn(); // A few may still be on their way when a match ends, but not so
                                            // many.
    }
    countResult();
}

void HostRoom::take(MemberId id, Signup signup)
{
    Signup& kept = m_members.at(id).signup;
    kept = {};
    for (Player& person : signup.people) {
        if (person.kind.empty())
            person.name = uniqueName(person.name);
        kept.people.push_back(std::move(person));
    }
    kept.name = kept.people.empty() ? uniqueName(signup.name) : kept.people.front().name;
    kept.choice = signup.choice;
    kept.readyAfter = signup.readyAfter;
    startIfAllAreReady();
}

void HostRoom::take(MemberId id, const Request& request)
{
    if (!isPlaying() || request.match != m_matches || !m_hostMatch->isPlayedBy(id))
        return;
    if (request.kind == Request::Kind::Resign)
        m_hostMatch->withdraw(id);
    else
        m_hostMatch->setPaused(request.kind == Request::Kind::Pause);
}

std::string HostRoom::uniqueName(const std::string& name) const
{
    const auto isTaken = [this](const std::string& wanted) {
        return std::ranges::any_of(std::views::values(m_members), [&](const Member& member) {
            return member.signup.name == wanted
                || std::ranges::count(member.signup.people, wanted, &Player::name) > 0;
        });
    };
    // The name is shortened, so that no length limit cuts off the number that is added to it.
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

void HostRoom::remove(MemberId id, Departure departure)
{
    if (isPlaying() && m_hostMatch->isPlayedBy(id)) {
        const MatchFormat& format = m_hostMatch->match().format();
        departure == Departure::Lost&& format.hasRivals() && format.seats == 2 ? m_hostMatch->breakOff()
                                                                               : m_hostMatch->withdraw(id);
    }
    m_members.erase(id);
    countResult();
    startIfAllAreReady();
}

void HostRoom::breakOff()
{
    if (isPlaying())
        m_hostMatch->breakOff();
}

void HostRoom::setRoundTrip(MemberId id, int ms)
{
    m_members.at(id).roundTripMs = ms;
}

bool HostRoom::isReady(const Member& member) const
{
    return member.signup.readyAfter == m_matches && member.signup.choice == m_choice.number
        && std::ranges::all_of(member.signup.people,
                               [this](const Player& person) { return person.game == m_choice.game; });
}

std::vector<Candidate> HostRoom::candidates(bool onlyTheReady) const
{
    std::vector<Candidate> found;
    for (const auto& [id, member] : m_members) {
        for (const Player& person : member.signup.people) {
            if (!onlyTheReady || isReady(member))
                found.push_back({id, person, member.lastMatch});
        }
    }
    for (const std::string& kind : m_computers)
        found.push_back({.player = {m_choice.game, {}, kind, m_choice.game->options.defaults()}});
    return found;
}

const MatchPlan& HostRoom::planFor(int candidates) const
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

bool HostRoom::canStart(const std::vector<Candidate>& present) const
{
    const auto count = static_cast<int>(present.size());
    const bool hasCompany = m_seats == Seats::Fixed ? m_matches == 0 : count > 1 || guestCount() > 0;
    return !isPlaying() && hasCompany && count > 0 && present.front().member
        && count >= planFor(count).setup.format().seats;
}

bool HostRoom::canStartWithTheReady() const
{
    return canStart(candidates(true));
}

void HostRoom::startWithTheReady()
{
    if (canStartWithTheReady())
        start(candidates(true));
}

void HostRoom::startIfAllAreReady()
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

void HostRoom::start(const std::vector<Candidate>& present)
{
    Begin begin = seated(planFor(static_cast<int>(present.size())), present);
    begin.plan.setup.seed = m_firstSeed + m_matches;
    begin.match = ++m_matches;
    for (const Begin::Seat& seat : begin.seats) {
        if (seat.member)
            m_members.at(*seat.member).lastMatch = m_matches;
    }
    m_hostMatch.emplace(std::move(begin));
    m_isCounted = false;
    publish();
}

void HostRoom::countResult()
{
    if (isPlaying() || std::exchange(m_isCounted, true) || !m_hostMatch || m_hostMatch->end() != End())
        return;
    const Match& match = m_hostMatch->match();
    const Begin& begin = m_hostMatch->begin();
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

std::vector<MemberId> HostRoom::passTime(int ms)
{
    startIfAllAreReady(); // They may have become ready during the last match.
    std::vector<MemberId> frozen = m_hostMatch ? m_hostMatch->passTime(ms) : std::vector<MemberId>();
    countResult();
    publish();
    return frozen;
}

void HostRoom::publish()
{
    const std::vector<Candidate> present = candidates(false);
    const auto dealt = dealSeats(present, planFor(static_cast<int>(present.size())).setup.format().seats);
    const auto tallyOf
        = [this](const std::string& key) { return m_tallies.contains(key) ? m_tallies.at(key) : Tally(); };
    auto seat = dealt.begin();
    Roster roster{.matches = m_matches, .isPaused = m_hostMatch && m_hostMatch->isPaused()};
    for (const auto& [id, member] : m_members) {
        roster.members.push_back({id, member.signup.name, {}, isReady(member), member.roundTripMs});
        for (const Player& person : member.signup.people)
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
        ++m_rosterVersion;
    }
}

std::vector<Message> HostRoom::takeOutgoing(MemberId id)
{
    Member& member = m_members.at(id);
    std::vector<Message> messages;
    if (member.rosterVersion != m_rosterVersion
        && std::ranges::count(m_roster.members, id, &Roster::Member::id) > 0) {
        member.rosterVersion = m_rosterVersion;
        if (std::exchange(member.choice, m_choice.number) != m_choice.number)
            messages.emplace_back(m_choice);
        m_roster.you = id;
        messages.emplace_back(m_roster);
        m_roster.you = hostId;
    }
    if (!m_hostMatch || member.rosterVersion == 0) // A member needs its id from the roster first.
        return messages;
    // A match that has ended is sent only to its players, unless it is the only match of this room.
    if (member.ticks.match() != m_matches
        && (isPlaying() || member.lastMatch == m_matches || m_seats == Seats::Fixed)) {
        member.ticks = TickSender(m_matches);
        member.strayMessages = 0;
        messages.emplace_back(m_hostMatch->begin());
    }
    if (member.ticks.match() == m_matches)
        member.ticks.extend(*m_hostMatch, messages);
    return messages;
}

} // namespace quarters::party
