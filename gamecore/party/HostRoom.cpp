#include "gamecore/party/HostRoom.h"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <utility>

namespace quarters::party {

HostRoom::HostRoom(const MatchPlan& plan, Seats seats, int longestAbsenceMs)
    : m_programme(plan, seats)
    , m_firstSeed(plan.setup.seed)
    , m_origin(hasChosenSeed(plan.origin) ? Origin::LanChosenSeed : Origin::Lan)
    , m_longestAbsenceMs(longestAbsenceMs)
{
}

MemberId HostRoom::admit(Token token, const Signup& signup)
{
    if (guestCount() == maxGuests)
        throw ConnectionError(Bye::Reason::Full);
    const MemberId id = m_nextId++;
    m_members.emplace(id,
                      Member{.token = token,
                             .instance = freeInstanceOf(token),
                             .predecessor = absentMemberLike(token, signup),
                             .choice = signup.choice});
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

std::optional<MemberId> HostRoom::absentMemberLike(Token token, const Signup& signup) const
{
    for (const auto& [id, member] : m_members) {
        if (member.awayMs && member.token == token && member.signup.key == signup.key)
            return id;
    }
    return std::nullopt;
}

std::optional<MemberId> HostRoom::memberReplacedBy(Token token, const Signup& signup) const
{
    const std::optional<MemberId> absent = absentMemberLike(token, signup);
    return absent && isPlaying() && m_matches.back().isPlayedBy(*absent) ? std::nullopt : absent;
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
    } else if (presses != nullptr && isPlaying() && presses->match == m_matchesBegun
               && m_matches.back().isPlayedBy(id)) {
        m_matches.back().receive(id, *presses);
    } else if (seen != nullptr && seen->match == member.ticks.match()) {
        member.ticks.noteSeen(seen->ticks);
    } else if ((presses == nullptr && seen == nullptr)
               || ++member.strayMessages > TickSender::mostUnconfirmed) {
        // A few may still be on their way when a match ends, but not so many.
        throw ConnectionError::outOfTurn();
    }
    countResult();
}

void HostRoom::take(MemberId id, Signup signup)
{
    Member& member = m_members.at(id);
    member.signup = signup;
    member.asSent = std::move(signup);
    noteWhoIsPresent();
    Signup& kept = member.signup;
    RoomPeople& people = m_programme.people();
    for (Player& player : kept.people) {
        people.enrol(member.personWith(player.key));
        if (player.kind.empty())
            player.name = people.nameFor(member.personWith(player.key), player.name);
    }
    kept.name = kept.people.empty() ? people.nameFor(member.personWith(kept.key), kept.name)
                                    : kept.people.front().name;
    startIfAllAreReady();
}

void HostRoom::noteWhoIsPresent()
{
    std::set<PersonId> present;
    for (const Member& member : std::views::values(m_members)) {
        present.insert(member.personWith(member.signup.key));
        for (const Player& player : member.signup.people)
            present.insert(member.personWith(player.key));
    }
    for (const Candidate& computer : m_programme.computers())
        present.insert(computer.entrant.id);
    m_programme.people().setPresent(std::move(present));
}

void HostRoom::take(MemberId id, const Request& request)
{
    if (!isPlaying() || request.match != m_matchesBegun)
        return;
    if (request.kind == Request::Kind::Pause)
        m_matches.back().pause(id);
    else if (request.kind == Request::Kind::Resume)
        m_matches.back().resume(id);
    else
        m_matches.back().withdraw(id, Departure::Resigned);
}

void HostRoom::noteAway(MemberId id)
{
    std::optional<int>& awayMs = m_members.at(id).awayMs;
    awayMs = awayMs.value_or(0);
    if (isPlaying())
        m_matches.back().noteAway(id);
}

void HostRoom::takeBack(MemberId id, const Return& from)
{
    const HostMatch* match = matchNumbered(from.match);
    if (from.match > m_matchesBegun
        || (match != nullptr && (from.ticks ? *from.ticks > match->match().ticks() : !match->end())))
        throw ConnectionError::outOfTurn();
    if (isPlaying() && m_matches.back().hasReturnedTooOften(id))
        throw ConnectionError(Bye::Reason::PlaceGone);
    for (Member& other : std::views::values(m_members))
        other.predecessor = other.predecessor == id ? std::nullopt : other.predecessor;
    noteAway(id); // The host may not have noticed yet.
    Member& member = m_members.at(id);
    member.awayMs.reset();
    member.choice = from.choice;
    member.rosterVersion = 0;
    member.cupVersion = 0;
    member.ticks = from.ticks ? TickSender(from.match, *from.ticks) : TickSender::completed(from.match);
    if (isPlaying())
        m_matches.back().noteBack(id);
}

void HostRoom::remove(MemberId id, Departure departure)
{
    if (isPlaying())
        m_matches.back().withdraw(id, departure);
    const int instance = m_members.extract(id).mapped().instance;
    for (auto& [other, member] : m_members) {
        if (member.predecessor == id) { // It becomes the same people again, with their names and points.
            member.instance = instance;
            take(other, member.asSent);
        }
    }
    noteWhoIsPresent();
    countResult();
    startIfAllAreReady();
}

void HostRoom::setWaitsForAll(bool waits)
{
    m_waitsForAll = waits;
    if (isPlaying())
        m_matches.back().setWaitsForAll(waits);
}

void HostRoom::resume()
{
    if (isPlaying())
        m_matches.back().resume(hostId);
}

void HostRoom::breakOff()
{
    if (isPlaying())
        m_matches.back().breakOff();
}

void HostRoom::setRoundTrip(MemberId id, int ms)
{
    m_members.at(id).roundTripMs = ms;
}

bool HostRoom::isReady(const Member& member) const
{
    return !member.awayMs && member.signup.readyAfter == m_matchesBegun
        && member.signup.choice == choice().number
        && std::ranges::all_of(member.signup.people,
                               [this](const Player& person) { return person.game == choice().game; });
}

bool HostRoom::isReady(const Candidate& candidate) const
{
    return !candidate.member || isReady(m_members.at(*candidate.member));
}

Candidates HostRoom::candidates(bool onlyTheReady) const
{
    Candidates found;
    for (const auto& [id, member] : m_members) {
        for (int place = 0; const Player& person : member.signup.people) {
            if (!onlyTheReady || isReady(member))
                found.push_back(m_programme.candidate(id, place++, member.personWith(person.key), person));
        }
    }
    std::ranges::move(m_programme.computers(), std::back_inserter(found));
    return found;
}

bool HostRoom::canStart(const Candidates& present) const
{
    const bool hasCompany
        = m_programme.seats() == Seats::Fixed ? m_matchesBegun == 0 : present.size() > 1 || guestCount() > 0;
    if (isPlaying() || !hasCompany)
        return false;
    const Candidates players = m_programme.playersAmong(present);
    return !players.empty() && players.front().member
        && std::ssize(players) == m_programme.planFor(players.size()).setup.format().seats;
}

bool HostRoom::canStartWithTheReady() const
{
    return canStart(candidates(true));
}

void HostRoom::startWithTheReady()
{
    if (!canStartWithTheReady())
        return;
    Candidates missing = m_programme.playersAmong(candidates(false));
    std::erase_if(missing, [this](const Candidate& one) { return isReady(one); });
    const Candidates players = m_programme.playersAmong(candidates(true));
    m_programme.noteMissing(missing);
    start(players);
}

void HostRoom::startIfAllAreReady()
{
    // A host who only watches may still be choosing.
    if (isPlaying() || !m_members.contains(hostId) || !isReady(m_members.at(hostId)))
        return;
    const Candidates present = candidates(m_programme.seats() == Seats::Fixed);
    const Candidates players = m_programme.playersAmong(present);
    if (std::ranges::all_of(players, [this](const Candidate& one) { return isReady(one); })
        && canStart(present))
        start(players);
}

void HostRoom::start(const Candidates& players)
{
    Begin begin = seated(m_programme.planFor(players.size()), players);
    begin.plan.origin = m_origin;
    begin.plan.setup.seed = m_firstSeed + m_matchesBegun;
    begin.match = ++m_matchesBegun;
    m_programme.noteBegun(players, begin.match);
    m_isCounted = false;
    if (m_matches.size() > 1)
        m_matches.pop_front();
    m_matches.emplace_back(std::move(begin)).setWaitsForAll(m_waitsForAll);
    const auto isAPerson = [](const Candidate& one) { return one.player.kind.empty(); };
    if (m_programme.seats() == Seats::Fitted && std::ranges::none_of(players, isAPerson))
        m_matches.back().keepToClock();
    publish();
}

void HostRoom::countResult()
{
    if (!m_matches.empty() && m_matches.back().end() == End() && !std::exchange(m_isCounted, true)) {
        m_programme.noteResult(m_matches.back().match(), candidates(false));
        publish(); // So that the table is there when the members hear of the end.
    }
}

HostRoom::Overdue HostRoom::passTime(int ms)
{
    noteWhoIsPresent();
    startIfAllAreReady(); // They may have become ready during the last match.
    if (m_programme.seats() == Seats::Fixed && isPlaying()
        && m_matches.back().pausedMs() >= longestUnattendedPauseMs)
        resume();
    Overdue overdue{.frozen = isPlaying() ? m_matches.back().passTime(ms) : std::vector<MemberId>()};
    for (auto& [id, member] : m_members) {
        if (member.awayMs)
            *member.awayMs += ms;
        if (member.awayMs >= m_longestAbsenceMs)
            overdue.lost.push_back(id);
    }
    countResult();
    publish();
    return overdue;
}

void HostRoom::publish()
{
    const Candidates present = candidates(false);
    m_programme.follow(present);
    if (std::exchange(m_cupVersion, m_programme.cupVersion()) != m_programme.cupVersion()) {
        const std::optional<Cup>& cup = m_programme.cup();
        m_table = cup ? tableOf(*cup) : CupTable();
    }

    const HostMatch* match = isPlaying() ? &m_matches.back() : nullptr;
    Roster roster{.matches = m_matchesBegun,
                  .pausedBy = match != nullptr ? match->pausedBy() : std::nullopt,
                  .isWaiting = match != nullptr && match->isWaiting()};
    for (const auto& [id, member] : m_members) {
        roster.members.push_back({.id = id,
                                  .name = member.signup.name,
                                  .isReady = isReady(member),
                                  .roundTripMs = member.roundTripMs,
                                  .pausesLeft = match != nullptr ? match->pausesLeft(id) : 0,
                                  .mayResume = match != nullptr && match->mayResume(id),
                                  .isAway = member.awayMs.has_value()});
    }
    m_programme.listPeople(present, roster);
    const bool isChoiceNew = std::ranges::any_of(std::views::values(m_members), [this](const Member& member) {
        return member.choice != choice().number && !member.awayMs;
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
    // A member needs its id from the roster first.
    if (member.awayMs || std::ranges::count(m_roster.members, id, &Roster::Member::id) == 0)
        return messages;
    if (std::exchange(member.cupVersion, m_cupVersion) != m_cupVersion)
        messages.emplace_back(m_table);
    if (std::exchange(member.rosterVersion, m_rosterVersion) != m_rosterVersion) {
        if (std::exchange(member.choice, choice().number) != choice().number)
            messages.emplace_back(choice());
        m_roster.you = id;
        messages.emplace_back(m_roster);
        m_roster.you = hostId;
    }
    if (!m_matches.empty())
        addTicks(id, messages);
    return messages;
}

void HostRoom::addTicks(MemberId id, std::vector<Message>& messages)
{
    Member& member = m_members.at(id);
    const HostMatch& last = m_matches.back();
    if (member.ticks.match() != m_matchesBegun) {
        // A player hears its match out before the next. A spectator skips ahead.
        const HostMatch* unfinished = matchNumbered(member.ticks.match());
        if (unfinished != nullptr && unfinished->hasSeatFor(id)) {
            member.ticks.extend(*unfinished, id, messages);
            if (!member.ticks.isComplete())
                return;
        }
        // A match that has ended is sent only to its players, unless it is the only match of this room.
        if (!isPlaying() && !last.hasSeatFor(id) && m_programme.seats() != Seats::Fixed)
            return;
        member.ticks = TickSender(m_matchesBegun);
        member.strayMessages = 0;
        messages.emplace_back(last.begin());
    }
    member.ticks.extend(last, id, messages);
}

const HostMatch* HostRoom::matchNumbered(std::uint32_t number) const
{
    const auto found
        = std::ranges::find(m_matches, number, [](const HostMatch& match) { return match.begin().match; });
    return found != m_matches.end() ? &*found : nullptr;
}

} // namespace quarters::party
