// How a cup deals its heats and gives its points.
#include "app/formats/CupFormat.h"
#include "gamecore/game/Seats.h"
#include "gamecore/party/Heats.h"
#include "gamecore/party/Sides.h"
#include "tests/support/LanGame.h"
#include "tests/support/Levels.h"
#include "tests/support/SimulatedRoom.h"

#include <doctest/doctest.h>

#include <map>
#include <set>

namespace quarters::test {

namespace {

using party::Cup;
using party::CupTable;
using Entrants = std::vector<party::Entrant>;
using Heat = std::vector<std::size_t>;

Entrants entrantsInTeams(int count, int teams)
{
    Entrants all;
    for (int place = 0; place < count; ++place)
        all.push_back({{.key = static_cast<party::PersonKey>(place)},
                       std::string(1, static_cast<char>('A' + place)),
                       Color::Cyan,
                       teams == 0 ? 0 : 1 + place % teams});
    return all;
}

Cup cupOf(int levels, Cup::Form form = Cup::Form::Heats)
{
    return {"Trial", form, std::vector(levels, Cup::Level::of(briefBlockade()))};
}

/// A real match, in which everyone but the first seat's side resigns.
Match wonByTheFirst(const Entrants& seated)
{
    Setup setup = Setup::of(
        lanGame(), withSeats(lanGame(), roomyBlockade().setup.rules, static_cast<int>(seated.size())), 1);
    formSides(setup, seated);
    Match match(setup);
    Input leaving;
    for (int seat = 1; seat < match.format().seats; ++seat) {
        if (match.format().sideOf(seat) != match.format().sideOf(0))
            leaving.push_back({seat, leaveButton});
    }
    match.step(leaving);
    REQUIRE(match.isOver());
    return match;
}

/// Gives the heats of each round.
std::vector<std::vector<Heat>> playOut(Cup& cup, const Entrants& all, int seats)
{
    std::vector<std::vector<Heat>> rounds;
    while (!cup.isOver) {
        rounds.emplace_back();
        while (isAnyoneDue(cup, all)) {
            Entrants seated;
            for (const std::size_t place : rounds.back().emplace_back(nextHeat(cup, all, seats)))
                seated.push_back(all[place]);
            noteResult(cup, seated, wonByTheFirst(seated));
        }
        finishRound(cup);
    }
    return rounds;
}

} // namespace

TEST_CASE("Everyone plays each level of a cup, in heats that differ in size by one at most")
{
    for (int people = 2; people <= 17; ++people) {
        for (const int seats : {2, 3, 4, 8}) {
            CAPTURE(people);
            CAPTURE(seats);
            Cup cup = cupOf(2);
            for (const std::vector<Heat>& heats : playOut(cup, entrantsInTeams(people, 0), seats)) {
                const auto [smallest, largest] = std::ranges::minmax(heats, {}, &Heat::size);
                CHECK(std::ssize(heats) == (people + seats - 1) / seats);
                CHECK((smallest.size() >= 2 && largest.size() - smallest.size() <= 1
                       && std::ssize(largest) <= seats));
            }
            const CupTable table = tableOf(cup);
            CHECK(std::ssize(table.rows) == people);
            CHECK(std::ranges::all_of(
                table.rows, [](const CupTable::Row& row) { return row.pointsIn(0) && row.pointsIn(1); }));
        }
    }
}

TEST_CASE("In three rounds of duels, each of four people meets each of the others")
{
    Cup cup = cupOf(3);
    std::set<Heat> duels;
    for (const std::vector<Heat>& heats : playOut(cup, entrantsInTeams(4, 0), 2))
        duels.insert(heats.begin(), heats.end());
    CHECK(duels.size() == 6);
}

TEST_CASE("A place is worth its share of the rivals beaten, and a stand-in earns nothing")
{
    Cup three = cupOf(1);
    playOut(three, entrantsInTeams(3, 0), 2);
    const CupTable duels = tableOf(three);
    CHECK((duels.rows[0].names.front() == "A" && duels.rows[0].total() == 10));
    CHECK((duels.rows[1].place == 2 && duels.rows[2].place == 2 && duels.rows[2].total() == 0));

    Cup five = cupOf(1);
    playOut(five, entrantsInTeams(5, 0), 8);
    CHECK(tableOf(five).rows[0].total() == 10);
    CHECK(tableOf(five).rows[4].total() == 4); // It has tied with three of its four rivals.
}

TEST_CASE("Teams are spread over the heats, and a larger team gains nothing by its size")
{
    Cup cup = cupOf(2);
    const Entrants all = entrantsInTeams(7, 2);
    for (const std::vector<Heat>& heats : playOut(cup, all, 4)) {
        for (const Heat& heat : heats)
            CHECK(std::ranges::count_if(heat, [&](std::size_t place) { return all[place].team == 1; }) == 2);
    }
    const CupTable table = tableOf(cup);
    REQUIRE(table.rows.size() == 2);
    CHECK(table.rows[0].total() + table.rows[1].total() <= 2 * CupTable::pointsForAWin + 2);
    CHECK(table.rows[0].names.size() + table.rows[1].names.size() == 7);
}

TEST_CASE("A knock-out halves the field until one is left, and takes no latecomer")
{
    Cup cup = cupOf(1, Cup::Form::KnockOut);
    const std::vector<std::vector<Heat>> rounds = playOut(cup, entrantsInTeams(8, 0), 2);
    REQUIRE(rounds.size() == 3);
    CHECK((rounds[0].size() == 4 && rounds[1].size() == 2 && rounds[2].size() == 1));
    std::vector<int> places;
    for (const CupTable::Row& row : tableOf(cup).rows)
        places.push_back(row.place);
    CHECK((places == std::vector{1, 2, 3, 3, 5, 5, 5, 5}));

    cup.isOver = false;
    cup.rounds.back().clear();
    CHECK(nextHeat(cup, entrantsInTeams(9, 0), 8).size() == 2);
}

TEST_CASE(
    "A knock-out is closed after a first round that put nobody out, and a finalist can win by a walkover")
{
    Cup cup = cupOf(1, Cup::Form::KnockOut);
    const Entrants three = entrantsInTeams(3, 0);
    skipRound(cup, std::span(three).first(2));
    CHECK(!cup.isOver);
    CHECK((nextHeat(cup, three, 8) == Heat{0, 1}));
    skipRound(cup, std::span(three).subspan(1));
    CHECK(cup.isOver);
    CHECK(tableOf(cup).rows.front().names.front() == "B");
}

TEST_CASE("A change of teams does not rewrite what has been played")
{
    Cup cup = cupOf(2);
    const Entrants seated = entrantsInTeams(4, 2);
    noteResult(cup, seated, wonByTheFirst(seated));
    const CupTable before = tableOf(cup);
    updateNames(cup, entrantsInTeams(4, 3));
    CHECK(tableOf(cup) == before);
}

TEST_CASE("On a level for one, each plays alone and the results are compared")
{
    Cup cup = cupOf(1);
    const Entrants all = entrantsInTeams(3, 0);
    for (const int distance : {6, 2, 4}) {
        const Heat heat = nextHeat(cup, all, 1);
        REQUIRE(heat.size() == 1);
        const Preset level = straightLevel("A", distance);
        Match match(Setup::of(findGame(catalog(), level.game), level.rules, 1));
        while (!match.isOver())
            match.step({});
        noteResult(cup, {&all[heat.front()], 1}, match);
    }
    std::map<std::string, int> points;
    for (const CupTable::Row& row : tableOf(cup).rows)
        points[row.names.front()] = row.total();
    CHECK((points == std::map<std::string, int>{{"A", 0}, {"B", 10}, {"C", 5}}));
}

TEST_CASE("A cup goes on in a new room from its file, and every member sees the same table")
{
    const auto gather = [](SimulatedRoom& room) {
        for (const char* name : {"Ann", "Bob", "Cy", "Di"})
            room.add(name, 1, {.roundTripMs = 40});
    };
    SimulatedRoom before(roomyBlockade());
    gather(before);
    before.room().programme().addComputer("casual");
    before.room().programme().people().formTeams(2);
    before.room().programme().people().setTeam(1, 2);
    before.room().programme().holdCup(cupOf(2));
    before.run(10);
    REQUIRE((before.begin() && before.finish()));
    const CupTable halfway = before.members().back().room.cup();
    CHECK(halfway.round == 1);

    SimulatedRoom after(roomyBlockade());
    after.room().programme().holdCup(
        readCup(writeCup(before.room().programme().cup().value_or(Cup())), catalog()));
    gather(after);
    CHECK(after.members().back().room.cup() == halfway);
    REQUIRE((after.begin() && after.finish()));
    const CupTable& table = after.members().front().room.cup();
    CHECK((table.isOver && table.rows.size() == 2));
    CHECK((teamsIn(after.members().front().match().begin().plan.setup.rules) == NumberList{2, 2, 1, 2, 1}));
    for (const SimulatedMember& member : after.members())
        CHECK(member.room.cup() == table);
}

TEST_CASE("A latecomer whom the host starts without misses the round, and a broken-off heat is played again")
{
    SimulatedRoom room(roomyBlockade());
    SimulatedMember& host = room.add("Ann", 1, {});
    SimulatedMember& guest = room.add("Bob", 1, {});
    room.add("Late", 1, {});
    room.room().programme().holdCup(cupOf(2));
    room.run(10);
    REQUIRE(room.begin());
    room.room().breakOff();
    REQUIRE(room.finish());
    CHECK((host.room.cup().round == 0 && host.room.cup().rows.empty()));

    host.room.setReady(true);
    guest.room.setReady(true);
    room.run(10);
    room.room().startWithTheReady();
    room.run(10);
    REQUIRE(room.finish());
    const CupTable& table = host.room.cup();
    CHECK(table.round == 1);
    REQUIRE(table.rows.size() == 3);
    const auto late = std::ranges::find(table.rows, std::vector<std::string>{"Late"}, &CupTable::Row::names);
    CHECK(!late->pointsIn(0));
}

TEST_CASE("A damaged cup is refused with the key that is wrong")
{
    Cup cup = cupOf(1);
    playOut(cup, entrantsInTeams(2, 0), 2);
    const std::string file = writeCup(cup);
    CHECK(readCup(file, catalog()) == cup);
    for (const auto& [good, bad] : {std::pair("\"entrant\":1", "\"entrant\":2"),
                                    {"\"team\":0", "\"team\":9"},
                                    {"\"isOver\":true", "\"isOver\":[]"},
                                    {"\"format\":1", "\"format\":2"}}) {
        std::string damaged = file;
        damaged.replace(damaged.find(good), std::string_view(good).size(), bad);
        CHECK_THROWS_AS(readCup(damaged, catalog()), Refusal);
    }
}

} // namespace quarters::test
