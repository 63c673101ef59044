#include "app/wire/LanStream.h"
#include "gamecore/match/Playback.h"
#include "tests/support/LanGame.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

using namespace lan;

/// One side's session, and the bytes that are on their way to it.
struct Computer {
    lan::Session session;
    StreamReader reader;
    std::string arriving = preamble();

    Computer(const Offer& offer, int seat, std::uint64_t seed)
        : session(offer, lanPlayer("Guest"), seat, seed)
        , reader(catalog(), seat)
    {
    }

    Lockstep& lockstep() { return session.lockstep(); }

    void takeIn(std::size_t bytes = std::string::npos)
    {
        reader.append(std::string_view(arriving).substr(0, bytes));
        arriving.erase(0, bytes);
        while (const auto message = reader.next())
            session.receive(std::get<Message>(*message));
    }
};

struct TwoComputers {
    Computer host;
    Computer guest;

    explicit TwoComputers(const Offer& offer = lanOffer(), std::uint64_t seed = 1)
        : host(offer, hostSeat, seed)
        , guest(offer, guestSeat, 0)
    {
    }

    void send()
    {
        for (const Message& message : host.session.takeOutgoing())
            guest.arriving += framed(message);
        for (const Message& message : guest.session.takeOutgoing())
            host.arriving += framed(message);
    }

    void settle()
    {
        for (send(); !host.arriving.empty() || !guest.arriving.empty(); send()) {
            host.takeIn();
            guest.takeIn();
        }
    }

    void start()
    {
        host.session.sayReady();
        guest.session.sayReady();
        settle();
    }

    /// With nothing pressed.
    void play(Ticks ticks)
    {
        Input nothing;
        for (; ticks > 0 && host.session.isPlaying(); --ticks) {
            host.lockstep().commit(nothing);
            guest.lockstep().commit(nothing);
            settle();
            host.lockstep().step();
            guest.lockstep().step();
            settle();
        }
    }
};

/// What a seat presses in a tick depends on nothing else, so the network must not change the match.
Input pressesOf(std::uint64_t seed, int seat, Ticks tick)
{
    Random random(Hash().add(seed).add(seat).add(tick).value());
    Input input;
    while (random.chance(1, 6))
        Buttons(seat, input).tap(random.below(static_cast<int>(lanGame().buttons.size())));
    return input;
}

void actAtRandom(Computer& computer, std::uint64_t seed, Random& random)
{
    if (random.chance(2, 3))
        computer.takeIn(random.chance(1, 2) ? random.below(8) : random.below(200));
    if (!computer.session.isPlaying())
        return;
    Lockstep& lockstep = computer.lockstep();
    if (random.chance(1, lockstep.isPaused() ? 4 : 200))
        lockstep.setPaused(!lockstep.isPaused());
    Input input = pressesOf(seed, lockstep.seat(), lockstep.match().ticks() + lockstep.pending());
    lockstep.commit(input);
    while (random.chance(3, 4) && lockstep.step()) {
    }
}

TwoComputers playedOverBadNetwork(std::uint64_t seed)
{
    Random random(seed);
    TwoComputers both(lanOffer({"width=12", "height=9", "movesPerSecond=20",
                                "roundsToWin=" + std::to_string(1 + seed % 2)}),
                      seed);
    both.host.session.setRoundTrip(random.below(400'000));
    both.start();
    while (both.host.session.isPlaying() || both.guest.session.isPlaying()) {
        actAtRandom(random.chance(1, 2) ? both.host : both.guest, seed, random);
        both.send();
    }
    return both;
}

Match playedOnOneComputer(const Setup& setup)
{
    Match match(setup);
    while (!match.isOver()) {
        Input input = pressesOf(setup.seed, hostSeat, match.ticks());
        std::ranges::copy(pressesOf(setup.seed, guestSeat, match.ticks()), std::back_inserter(input));
        match.step(input);
    }
    return match;
}

std::string refusalAtHost(const std::vector<Message>& messages)
{
    TwoComputers both;
    both.start();
    return refusalOf([&] {
        for (const Message& message : messages)
            both.host.session.receive(message);
    });
}

} // namespace

TEST_CASE("1,000 matches with random delay, splitting and pauses end as they do on one computer")
{
    std::map<Outcome, int> outcomes;
    for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
        CAPTURE(seed);
        TwoComputers both = playedOverBadNetwork(seed);
        const Lockstep& host = both.host.lockstep();
        const Lockstep& guest = both.guest.lockstep();
        REQUIRE(host.match().hash() == guest.match().hash());
        REQUIRE(host.match().hash() == playedOnOneComputer(host.match().setup()).hash());
        REQUIRE(host.delay() == guest.delay());
        REQUIRE((host.replay() == guest.replay()));
        ++outcomes[host.status().outcome];
    }
    CHECK(outcomes[Outcome::Won] > 100);
    CHECK(outcomes[Outcome::Lost] > 100);
    CHECK(outcomes[Outcome::Playing] == 0);
}

TEST_CASE("The replay of a LAN match checks")
{
    const Replay replay = playedOverBadNetwork(7).guest.lockstep().replay();
    CHECK(replay.plan.origin == Origin::Lan);
    CHECK_NOTHROW(Playback(replay).runToEnd());
}

TEST_CASE("The input delay follows the round trip, and is at most 50 ms on a LAN")
{
    CHECK(Lockstep::delayFor(200) == ticksFromMs(33));
    CHECK(Lockstep::delayFor(60'000) == ticksFromMs(50));
    CHECK(Lockstep::delayFor(200'000) == 7);
    CHECK(Lockstep::delayFor(4'000'000) == Lockstep::maxDelay);
}

TEST_CASE("A match starts only when both are ready, and so does a rematch")
{
    TwoComputers both;
    for (int match = 1; match <= 2; ++match) {
        both.guest.session.sayReady();
        both.settle();
        CHECK(both.host.session.isReady(guestSeat));
        CHECK_FALSE(both.host.session.isPlaying());
        both.start();
        CHECK(both.guest.session.matchesStarted() == match);
        CHECK(both.guest.lockstep().match().setup().seed == match);
        both.play(ticksPerHour);
        CHECK(both.guest.lockstep().isFinished());
    }
}

TEST_CASE("A side that hears nothing is held")
{
    TwoComputers both;
    both.start();
    Lockstep& host = both.host.lockstep();
    Input nothing;
    for (int tick = 0; tick < 100; ++tick)
        host.commit(nothing);
    CHECK(host.pending() == host.delay() + 1);
    CHECK_FALSE(host.step());
}

TEST_CASE("Presses past a tick's limit wait for the next")
{
    TwoComputers both;
    both.start();
    Input input(Presses::maxEvents + 3);
    both.guest.lockstep().commit(input);
    CHECK(input.size() == 3);
    CHECK_NOTHROW(both.settle());
}

TEST_CASE("Pauses that cross on the wire leave both sides alike")
{
    TwoComputers both;
    both.start();
    both.host.lockstep().setPaused(true);
    both.guest.lockstep().setPaused(true);
    both.settle();
    CHECK_FALSE(both.host.lockstep().canCommit());
    CHECK_FALSE(both.guest.lockstep().canCommit());
    both.guest.lockstep().setPaused(false);
    both.settle();
    CHECK(both.host.lockstep().canCommit());
}

TEST_CASE("Resigning loses, even while paused, and resigning together is a draw")
{
    TwoComputers both;
    both.start();
    both.play(10);
    Outcome expected = Outcome::Won;
    SUBCASE("paused")
    {
        both.host.lockstep().setPaused(true);
    }
    SUBCASE("together")
    {
        both.host.lockstep().resign();
        expected = Outcome::Draw;
    }
    both.guest.lockstep().resign();
    both.settle();
    CHECK(both.host.lockstep().status().outcome == expected);
    CHECK(both.guest.lockstep().status().outcome == expected);
    CHECK(both.host.lockstep().replay().resultOf(both.host.lockstep().match()).outcome == expected);
    CHECK((both.host.lockstep().replay() == both.guest.lockstep().replay()));
}

TEST_CASE("A resignation counts though the other side is gone, and a match that was running does not")
{
    TwoComputers both;
    both.start();
    both.play(10);
    both.guest.lockstep().resign();
    both.host.lockstep().finishAlone();
    CHECK(!both.host.lockstep().isFinished());

    for (const Message& message : both.guest.session.takeOutgoing())
        both.host.session.receive(message);
    for (Lockstep* side : {&both.host.lockstep(), &both.guest.lockstep()}) {
        side->finishAlone();
        CHECK(side->status().outcome == Outcome::Won);
        CHECK(side->replay().resigned[guestSeat]);
    }
}

TEST_CASE("A resignation that crosses the end of the game changes nothing")
{
    const Offer offer = lanOffer({"roundsToWin=1"});
    const Match expected = playedBy(Setup::of(lanGame(), offer.rules, 1), {}, ticksPerHour);
    TwoComputers both(offer);
    both.start();
    both.play(expected.ticks() - 1);
    Input nothing;
    both.host.lockstep().commit(nothing);
    both.guest.lockstep().commit(nothing);
    both.guest.lockstep().resign();
    both.settle();
    CHECK((both.host.lockstep().status() == expected.status()));
    CHECK((both.guest.lockstep().status() == expected.status()));
}

TEST_CASE("The preview shows a side's own press at once, but no crash before it is certain")
{
    TwoComputers both(lanOffer({"movesPerSecond=60", "roundsToWin=1"}));
    both.start();
    Lockstep& host = both.host.lockstep();
    Input input;
    Buttons(hostSeat, input).tap(lanButton("up"));
    const Cell start = shown<Cells>(host.match(), "heads")[hostSeat];
    host.commit(input);
    CHECK((shown<Cells>(host.preview(), "heads")[hostSeat] == Cell{start.x, start.y - 1}));
    CHECK(host.match().ticks() == 0);

    int timesHeldBack = 0;
    while (!host.match().isOver()) {
        host.commit(input);
        const Match ahead = host.preview();
        REQUIRE_FALSE(ahead.isOver());
        timesHeldBack += ahead.ticks() < host.match().ticks() + host.pending() ? 1 : 0;
        both.play(1);
    }
    CHECK(timesHeldBack > 0);
}

TEST_CASE("The preview holds back a crash that changes no score")
{
    TwoComputers both(lanOffer({"movesPerSecond=60", "starts=[[2,5],[6,5]]"}));
    both.start();
    Lockstep& host = both.host.lockstep();
    Input nothing;
    host.commit(nothing);
    host.commit(nothing);
    REQUIRE(host.pending() == 2);
    CHECK(host.preview().ticks() == 1);
}

TEST_CASE("The last button is taken, and the one after it refused")
{
    const auto count = static_cast<int>(lanGame().buttons.size());
    CHECK(refusalAtHost({Presses{0, {{guestSeat, count - 1}}}}).empty());
    CHECK(mentions(refusalAtHost({Presses{0, {{guestSeat, count}}}}), "not its own"));
}

TEST_CASE("Two sides that differ stop, during the match or at its end")
{
    TwoComputers both;
    both.guest = Computer(lanOffer({"width=31"}), guestSeat, 0);
    both.start();
    const std::string cause = Breach::explained(Bye::Reason::OutOfStep).english();
    SUBCASE("during")
    {
        CHECK(refusalOf([&] { both.play(Lockstep::checkPeriod); }) == cause);
    }
    SUBCASE("at the end")
    {
        both.guest.lockstep().resign();
        CHECK(refusalOf([&] { both.settle(); }) == cause);
    }
    CHECK(both.host.lockstep().status().outcome == Outcome::Playing);
    CHECK(refusalAtHost({Stop{}}) == cause);
}

TEST_CASE("Messages out of turn are refused")
{
    const std::vector<std::vector<Message>> cases{
        {Ready{}},
        {Start{1, 2}},
        {Welcome{}},
        {lanOffer()},
        {lanPlayer("Again")},
        {Presses{1}},
        {Presses{0}, Presses{0}},
        {Presses{0}, Presses{1}, Presses{2}, Presses{3}},
        {Check{Lockstep::checkPeriod}},
        {Pause{2}},
        {Result{}},
        {Stop{true}, Presses{0}},
        {Stop{true}, Stop{true}},
    };
    for (std::size_t index = 0; index < cases.size(); ++index) {
        CAPTURE(index);
        CHECK(mentions(refusalAtHost(cases[index]), "out of turn"));
    }
    CHECK(refusalAtHost({Presses{0}, Presses{1}, Presses{2}}).empty());

    TwoComputers both;
    CHECK_THROWS_AS(both.guest.session.receive(Start{1, 2}), Breach);
    CHECK_THROWS_AS(both.host.session.receive(Presses{0}), Breach);
    both.guest.session.sayReady();
    both.guest.session.receive(Ready{});
    CHECK_THROWS_AS(both.guest.session.receive(Ready{}), Breach);
    CHECK_THROWS_AS(both.guest.session.receive(Start{1, Lockstep::maxDelay + 1}), Breach);
}

TEST_CASE("Input for the other's seat, or for no button, is refused")
{
    CHECK(mentions(refusalAtHost({Presses{0, {{hostSeat, 0}}}}), "not its own"));
    CHECK(mentions(refusalAtHost({Presses{0, {{guestSeat, maxButtons}}}}), "not its own"));
}

} // namespace quarters::test
