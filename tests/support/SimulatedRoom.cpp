#include "tests/support/SimulatedRoom.h"

#include "app/formats/ReplayFormat.h"
#include "gamecore/match/Playback.h"
#include "tests/support/LanGame.h"

namespace quarters::test {

SimulatedRoom::Wire::Wire(lan::Side towards, Link link) : m_link(link), m_reader(catalog(), towards)
{
    m_reader.append(lan::preamble());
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

void SimulatedRoom::tick()
{
    const auto msAt = [](Ticks ticks) { return static_cast<int>(ticks * 1000 / ticksPerSecond); };
    const int now = msAt(++m_ticks);
    for (Member& member : m_members) {
        if (member.isGone || member.isFrozen)
            continue;
        for (const party::Message& message : member.down.arrivals(now))
            member.room.receive(message);
        playAt(member);
        member.up.send(member.room.takeOutgoing(), now, m_random);
    }
    for (Member& member : m_members) {
        for (const party::Message& message :
             member.isGone ? std::vector<party::Message>() : member.up.arrivals(now)) {
            if (member.id)
                m_room.receive(*member.id, message);
            else
                member.id = m_room.admit(member.token, std::get<party::Signup>(message));
        }
    }
    for (const party::MemberId frozen : m_room.passTime(now - msAt(m_ticks - 1)))
        cut(*std::ranges::find(m_members, std::optional(frozen), &Member::id), party::Departure::Lost);
    for (Member& member : m_members) {
        if (member.id && !member.isGone)
            member.down.send(m_room.takeOutgoing(*member.id), now, m_random);
    }
}

void SimulatedRoom::playAt(Member& member)
{
    if (!member.room.isPlaying() || !member.match().hasSeats() || member.room.roster().pausedBy)
        return;
    party::MemberMatch& match = member.match();
    if (std::exchange(member.handsMatch, &match) != &match) {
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

namespace {

void perhapsHarm(SimulatedRoom& room, SimulatedRoom::Member& guest, Random& random)
{
    if (const int mishap = random.below(10); mishap < 2)
        room.cut(guest, mishap == 0 ? party::Departure::Left : party::Departure::Lost);
    else if (mishap == 2)
        guest.isFrozen = true;
    else if (mishap == 3)
        guest.match().request(party::Request::Kind::Resign);
}

} // namespace

std::string faultOfASimulatedParty(std::uint64_t seed)
{
    Random random(seed);
    const GameDefinition& game = *catalog()[seed % catalog().size()];
    Setup setup = Setup::of(game, game.rules.defaults(), seed);
    for (const auto& [rule, value] :
         {std::pair("timeLimitSeconds", 20), {"roundsToWin", 2}, {"comeBackSeconds", 1}}) {
        if (setup.rules.contains(rule))
            setup.rules[rule] = value;
    }
    SimulatedRoom room({setup});
    const auto anyLink = [&] {
        return SimulatedRoom::Link{random.below(300),
                                   random.below(4) == 0 ? random.below(400) : random.below(30)};
    };
    SimulatedRoom::Member& host = room.add("Host", 1, {});
    std::vector<SimulatedRoom::Member*> guests;
    for (int count = random.between(1, 6); count > 0; --count)
        guests.push_back(&room.add("Guest", random.between(1, 2), anyLink()));
    if (random.chance(1, 2))
        room.room().addComputer(game.everydayPlayer);
    if (!room.begin())
        return "It did not begin.";

    for (SimulatedRoom::Member* guest : guests) {
        room.runUntil([] { return false; }, random.below(2 * ticksPerSecond));
        perhapsHarm(room, *guest, random);
    }
    if (room.room().isPlaying()) {
        if (SimulatedRoom::Member& late = room.add("Late", 0, anyLink());
            !room.runUntil([&] { return late.room.match() != nullptr; }, ticksPerSecond))
            room.cut(late, party::Departure::Left); // It was over by then.
    }
    if (!room.finish())
        return "It did not end.";

    const Replay replay = host.match().replay();
    for (const SimulatedRoom::Member& member : room.members()) {
        if (!member.isGone && !member.isFrozen
            && (member.match().replay() != replay || member.match().end() != host.match().end()))
            return "The records differ.";
    }
    Playback playback(readReplay(writeReplay(replay), catalog()));
    playback.runToEnd();
    return playback.match().status() == host.match().match().status() ? "" : "The replay ends otherwise.";
}

} // namespace quarters::test
