#include "tests/support/SimulatedRoom.h"

#include "tests/support/LanGame.h"

#include <ranges>

namespace quarters::test {

SimulatedRoom::Wire::Wire(lan::Side towards, Link link)
    : m_towards(towards)
    , m_link(link)
    , m_reader(catalog(), towards)
{
    m_reader.append(lan::preamble());
}

void SimulatedRoom::Wire::renew()
{
    *this = Wire(m_towards, m_link);
}

void SimulatedRoom::Wire::send(const std::vector<party::Message>& messages, int now, Random& random)
{
    std::string bytes;
    for (const party::Message& message : messages)
        bytes += lan::framed(message);
    while (!bytes.empty()) {
        const int size = random.chance(1, 4) ? 1 + random.below(static_cast<int>(bytes.size()))
                                             : static_cast<int>(bytes.size());
        m_pieces.emplace_back(now + m_link.roundTripMs / 2 + random.below(1 + m_link.jitterMs),
                              bytes.substr(0, size));
        bytes.erase(0, size);
    }
}

std::vector<party::Message> SimulatedRoom::Wire::arrivals(int now)
{
    std::vector<party::Message> messages;
    for (; !m_pieces.empty() && m_pieces.front().first <= now; m_pieces.pop_front()) {
        m_reader.append(m_pieces.front().second);
        while (const auto message = m_reader.next())
            messages.push_back(*message);
    }
    return messages;
}

SimulatedRoom::Member& SimulatedRoom::add(const std::string& name, int people, Link link,
                                          std::optional<party::Token> token)
{
    Member& member
        = m_members.emplace_back(Member{party::MemberRoom(m_room.choice(), peopleCalled(name, people)),
                                        {lan::Side::Host, link},
                                        {lan::Side::Guest, link},
                                        token.value_or(m_members.size())});
    runUntil([&] { return !member.room.roster().members.empty(); });
    return member;
}

void SimulatedRoom::cut(Member& member, party::Departure departure)
{
    if (!std::exchange(member.isGone, true))
        m_room.remove(member.id.value(), departure);
}

void SimulatedRoom::takeLinkDown(Member& member, Ticks ticks)
{
    member.downSince = isUp(member) ? m_ticks : member.downSince;
    member.downUntil = std::max(member.downUntil, m_ticks + ticks);
}

void SimulatedRoom::takeHostsLinkDown(Ticks ticks)
{
    for (Member& member : m_members | std::views::drop(1))
        takeLinkDown(member, ticks);
}

void SimulatedRoom::closeConnection(Member& member)
{
    if (member.isGone || !std::exchange(member.hasConnection, false))
        return;
    member.up.renew();
    member.down.renew();
    member.isCallingAgain = true;
    member.room.prepareReturn();
    m_room.noteAway(member.id.value());
}

void SimulatedRoom::tickMember(Member& member, int now)
{
    constexpr Ticks silence = Ticks{4} * ticksPerSecond;
    if (!isUp(member) && m_ticks - member.downSince >= silence)
        closeConnection(member);
    if (member.isGone || member.isFrozen)
        return;
    if (isUp(member) && !std::exchange(member.hasConnection, true))
        member.up.send({member.room.prepareReturn().value()}, now, m_random);
    for (const party::Message& message :
         isUp(member) ? member.down.arrivals(now) : std::vector<party::Message>()) {
        member.isCallingAgain = false;
        member.room.receive(message);
    }
    playAt(member);
    if (!member.isCallingAgain)
        member.up.send(member.room.takeOutgoing(), now, m_random);
}

void SimulatedRoom::receiveFrom(Member& member, const party::Message& message)
{
    if (!member.id) {
        member.id = m_room.admit(member.token, std::get<party::Signup>(message));
        member.room.receive(party::Ticket{member.token});
    } else if (const auto* request = std::get_if<party::Return>(&message)) {
        m_room.takeBack(*member.id, *request);
        ++m_returns;
    } else {
        m_room.receive(*member.id, message);
    }
}

void SimulatedRoom::tick()
{
    const auto msAt = [](Ticks ticks) { return static_cast<int>(ticks * 1000 / ticksPerSecond); };
    const int now = msAt(++m_ticks);
    for (Member& member : m_members)
        tickMember(member, now);
    for (Member& member : m_members) {
        for (const party::Message& message :
             isUp(member) ? member.up.arrivals(now) : std::vector<party::Message>())
            receiveFrom(member, message);
    }
    const auto memberWith = [this](party::MemberId id) -> Member& {
        return *std::ranges::find(m_members, std::optional(id), &Member::id);
    };
    const auto [frozen, lost] = m_room.passTime(now - msAt(m_ticks - 1));
    for (const party::MemberId id : frozen)
        closeConnection(memberWith(id));
    for (const party::MemberId id : lost)
        cut(memberWith(id), party::Departure::Lost);
    for (Member& member : m_members) {
        if (member.id && !member.isGone)
            member.down.send(m_room.takeOutgoing(*member.id), now, m_random);
    }
}

void SimulatedRoom::playAt(Member& member)
{
    if (!member.room.isPlaying() || !member.match().hasSeats() || member.room.roster().pausedBy
        || member.room.roster().isWaiting)
        return;
    party::MemberMatch& match = member.match();
    if (const std::pair now(match.begin().match, match.lastRewind().number);
        std::exchange(member.handsMatch, now) != now) {
        Lineup lineup;
        for (const int seat : match.seats())
            lineup[seat] = match.match().definition().everydayPlayer;
        member.hands = Bots(match.match(), lineup);
    }
    member.ticksHeldUp += match.canCommit() ? 0 : 1;
    for (int due = match.isBehind() ? 2 : 1; due > 0 && match.canCommit(); --due) {
        if (member.isSteered)
            member.hands.act(match.picture(), member.pressed);
        match.commit(member.pressed);
    }
}

bool SimulatedRoom::runUntil(const std::function<bool()>& isDone, Ticks limit)
{
    for (; limit > 0 && !isDone(); --limit)
        tick();
    return isDone();
}

bool SimulatedRoom::begin()
{
    for (Member& member : m_members)
        member.room.setReady(true);
    return runUntil(
        [this] {
            return std::ranges::all_of(m_members, [](const Member& member) {
                return member.isGone || (member.room.isPlaying() && member.match().match().ticks() > 0);
            });
        },
        3 * ticksPerSecond);
}

bool SimulatedRoom::finish()
{
    return runUntil([this] {
        return std::ranges::all_of(m_members, [](const Member& member) {
            return member.isGone || member.isFrozen || (member.room.match() && !member.room.isPlaying());
        });
    });
}

} // namespace quarters::test
