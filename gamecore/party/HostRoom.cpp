#include "gamecore/party/HostRoom.h"

#include "gamecore/game/Ranks.h"
#include "gamecore/game/Seats.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace quarters::party {

HostRoom::HostRoom(const MatchPlan& plan, Seats seats)
    : m_seats(seats)
    , m_firstSeed(plan.setup.seed)
    , m_origin(hasChosenSeed(plan.origin) ? Origin::LanChosenSeed : Origin::Lan)
{
    choose(plan);
}

void HostRoom::choose(const MatchPlan& plan)
{
    const GameDefinition& game = *plan.setup.game;
    for (Computer& computer : m_computers) {
        if (std::ranges::count(game.players, computer.kind, &PlayerKind::key) == 0)
            computer.kind = game.everydayPlayer;
    }
    m_choice = {m_choice.number + 1, &game, plan.presetName, plan.briefing, plan.setup.rules};
    m_plans.clear();
}

void HostRoom::addComputer(const std::string& kind)
{
    constexpr int noMembersInstance = -1;
    if (std::ssize(m_computers) < maxSeats - 1)
        m_computers.push_back(
            {m_choice.game->player(kind).key, {.instance = noMembersInstance, .key = m_computersAdded++}});
}

void HostRoom::removeComputer(int place)
{
    if (place < std::ssize(m_computers))
        m_computers.erase(m_computers.begin() + place);
}

MemberId HostRoom::admit(Token token, const Signup& signup)
{
    if (guestCount() == maxGuests)
        throw ConnectionError(Bye::Reason::Full);
    const MemberId id = m_nextId++;
    m_members.emplace(id, Member{.token = token, .instance = freeInstanceOf(token), .choice = signup.choice});
    take(id, signup);
    return id;
}

int HostRoom::freeInstanceOf(Token token) const
{
    int instance = 0;
    const auto hasIt
        = [&](const Member& member) { return member.token == token && member.instance == instance; };
    while (std::ranges::any_of(std::views::values(m_members), hasIt))
        ++instance;
    return instance;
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
    Member& member = m_members.at(id);
    member.signup = std::move(signup);
    forgetThoseWhoLeft();
    Signup& kept = member.signup;
    for (Player& player : kept.people) {
        if (player.kind.empty())
            player.name = m_people.nameFor(member.personWith(player.key), player.name);
    }
    kept.name = kept.people.empty() ? m_people.nameFor(member.personWith(kept.key), kept.name)
                                    : kept.people.front().name;
    startIfAllAreReady();
}

void HostRoom::forgetThoseWhoLeft()
{
    std::set<PersonId> present;
    for (const Member& member : std::views::values(m_members)) {
        present.insert(member.personWith(member.signup.key));
        for (const Player& player : member.signup.people)
            present.insert(member.personWith(player.key));
    }
    m_people.forgetAllBut(present);
}

void HostRoom::take(MemberId id, const Request& request)
{
    if (!isPlaying() || request.match != m_matches)
        return;
    if (request.kind == Request::Kind::Pause)
        m_hostMatch->pause(id);
    else if (request.kind == Request::Kind::Resume)
        m_hostMatch->resume(id);
    else
        m_hostMatch->withdraw(id, Departure::Resigned);
}

void HostRoom::remove(MemberId id, Departure departure)
{
    if (isPlaying())
        m_hostMatch->withdraw(id, departure);
    m_members.erase(id);
    forgetThoseWhoLeft();
    countResult();
    startIfAllAreReady();
}

void HostRoom::resume()
{
    if (isPlaying())
        m_hostMatch->resume(hostId);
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
                found.push_back({id, member.personWith(person.key), person, member.lastMatch});
        }
    }
    for (const auto& [kind, person] : m_computers)
        found.push_back(
            {.person = person, .player = {m_choice.game, {}, kind, m_choice.game->options.defaults()}});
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
                         .origin = m_origin,
                         .briefing = m_choice.briefing};
    }
    return place->second;
}

std::vector<std::optional<int>> HostRoom::seatsFor(const std::vector<Candidate>& present) const
{
    return dealSeats(present, planFor(static_cast<int>(present.size())).setup.format().seats);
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
    const auto dealt = seatsFor(present);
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
    m_uncounted.clear();
    const auto dealt = seatsFor(present);
    for (std::size_t index = 0; index < present.size(); ++index) {
        if (!dealt[index])
            continue;
        const Candidate& player = present[index];
        m_uncounted.push_back(player.person);
        m_people.noteSeated(player.person);
        if (player.member)
            m_members.at(*player.member).lastMatch = m_matches;
    }
    m_hostMatch.emplace(std::move(begin));
    publish();
}

void HostRoom::countResult()
{
    if (!m_hostMatch || m_hostMatch->end() != End())
        return;
    const Match& match = m_hostMatch->match();
    for (int seat = 0; const PersonId& person : std::exchange(m_uncounted, {})) {
        m_people.countMatch(
            person, outcomeFor(seat, match.status(), match.format()) == Outcome::Won && !match.hasLeft(seat));
        ++seat;
    }
}

std::vector<MemberId> HostRoom::passTime(int ms)
{
    startIfAllAreReady(); // They may have become ready during the last match.
    if (m_seats == Seats::Fixed && isPlaying() && m_hostMatch->pausedMs() >= longestUnattendedPauseMs)
        resume();
    std::vector<MemberId> frozen = m_hostMatch ? m_hostMatch->passTime(ms) : std::vector<MemberId>();
    countResult();
    publish();
    return frozen;
}

void HostRoom::publish()
{
    const std::vector<Candidate> present = candidates(false);
    const auto dealt = seatsFor(present);
    auto seat = dealt.begin();
    Roster roster{.matches = m_matches, .pausedBy = m_hostMatch ? m_hostMatch->pausedBy() : std::nullopt};
    for (const auto& [id, member] : m_members) {
        Roster::Member listed{id, member.signup.name, {}, isReady(member), member.roundTripMs};
        for (const Player& person : member.signup.people)
            listed.people.push_back({person.name, *seat++, m_people.tallyOf(member.personWith(person.key))});
        if (isPlaying()) {
            listed.pausesLeft = m_hostMatch->pausesLeft(id);
            listed.mayResume = m_hostMatch->mayResume(id);
        }
        roster.members.push_back(std::move(listed));
    }
    for (const auto& [kind, person] : m_computers)
        roster.computers.push_back({kind, *seat++, m_people.tallyOf(person)});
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
