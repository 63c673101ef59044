#include "tests/support/SimulatedParty.h"

#include "app/formats/CupFormat.h"
#include "app/formats/ReplayFormat.h"
#include "gamecore/match/Playback.h"
#include "tests/support/LanGame.h"
#include "tests/support/SimulatedRoom.h"
#include "tests/support/SourceTree.h"

namespace quarters::test {

namespace {

/// The levels of the cups that are shipped, which all have things and logic.
const std::vector<party::Cup::Level>& partyLevels()
{
    static const auto levels = [] {
        std::vector<party::Cup::Level> all;
        for (const auto& file : filesBelow(sourcePath("resources/cups")))
            std::ranges::copy(readCup(contentsOf(file), catalog()).levels, std::back_inserter(all));
        return all;
    }();
    return levels;
}

void perhapsHarm(SimulatedRoom& room, SimulatedMember& guest, Random& random)
{
    const Ticks outage = random.between(ticksPerSecond, 12 * ticksPerSecond);
    const int mishap = random.below(20);
    if (mishap < 2)
        room.cut(guest, mishap == 0 ? party::Departure::Left : party::Departure::Lost);
    else if (mishap == 2)
        guest.isFrozen = true;
    else if (mishap == 3)
        guest.match().request(party::Request::Kind::Resign);
    else if (mishap < 12)
        room.takeLinkDown(guest, outage);
    else if (mishap < 16)
        room.takeHostsLinkDown(outage);
}

std::string differenceIn(SimulatedRoom& room)
{
    const party::MemberMatch& atHost = room.members().front().match();
    const Replay replay = atHost.replay();
    for (const SimulatedMember& member : room.members()) {
        if (!member.isGone && !member.isFrozen
            && (member.match().replay() != replay || member.match().end() != atHost.end()))
            return "The records differ.";
    }
    Playback playback(readReplay(writeReplay(replay), catalog()));
    playback.runToEnd();
    return playback.match().status() == atHost.match().status() ? "" : "The replay ends otherwise.";
}

} // namespace

SimulatedParty simulateParty(std::uint64_t seed)
{
    Random random(seed);
    MatchPlan plan = partyLevels().at(seed % partyLevels().size()).plan();
    plan.setup.seed = seed;
    if (plan.setup.rules.contains("timeLimitSeconds"))
        plan.setup.rules["timeLimitSeconds"] = 20;
    SimulatedRoom room(plan);
    const auto anyLink = [&] {
        return SimulatedRoom::Link{random.below(300),
                                   random.below(4) == 0 ? random.below(400) : random.below(30)};
    };
    const SimulatedMember& host = room.add("Host", 1, {});
    std::vector<SimulatedMember*> guests;
    for (int count = random.between(1, 6); count > 0; --count)
        guests.push_back(&room.add("Guest", random.between(1, 2), anyLink()));
    if (random.chance(1, 2))
        room.room().programme().addComputer(plan.setup.game->everydayPlayer);
    room.room().programme().people().formTeams(random.chance(1, 2) ? 2 : 0);
    room.room().setWaitsForAll(random.chance(1, 4));
    if (!room.begin())
        return {"It did not begin."};

    for (SimulatedMember* guest : guests) {
        room.run(random.below(3 * ticksPerSecond));
        perhapsHarm(room, *guest, random);
    }
    if (room.room().isPlaying()) {
        if (SimulatedMember& late = room.add("Late", 0, anyLink());
            !room.runUntil([&] { return late.room.match() != nullptr; }, ticksPerSecond))
            room.cut(late, party::Departure::Left); // It was over by then.
    }
    if (!room.finish())
        return {"It did not end."};
    return {differenceIn(room), host.match().hasResult(), room.returns()};
}

} // namespace quarters::test
