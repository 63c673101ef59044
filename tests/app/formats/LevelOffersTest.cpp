#include "app/wire/LevelOffers.h"

#include "app/wire/LanStream.h"
#include "tests/support/LanGame.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

Preset largeLevel()
{
    Preset level = party::Cup::Level::of(roomyBlockade()).preset;
    level.name = "Large";
    CellGrid walls(255, 255);
    walls.setFilled({254, 254}, true);
    level.rules["walls"] = walls;
    return level;
}

} // namespace

TEST_CASE("An offered level comes only once it is accepted, in parts that keep to a guest's limit")
{
    lan::OutgoingOffer guest;
    lan::IncomingOffers host;
    host.receive(1, guest.make(lanGame(), largeLevel()));
    CHECK(!host.takeFetch(1));
    CHECK_THROWS_AS(host.receive(1, party::Part{1, "{}"}), party::ConnectionError);

    host.answerWaiting(true);
    CHECK(!host.waiting());
    std::optional<party::Cup::Level> level;
    int parts = 0;
    while (const std::optional<party::Fetch> fetch = host.takeFetch(1)) {
        const party::Part part = guest.answer(*fetch).value_or(party::Part());
        CHECK(lan::writeMessage(part).size() <= lan::maxGuestMessageBytes);
        level = host.receive(1, part);
        ++parts;
    }
    CHECK(parts > 10);
    CHECK((level && level->preset == largeLevel()));
}

TEST_CASE("A level that is declined, or that was never offered, is not sent")
{
    lan::OutgoingOffer guest;
    CHECK(!guest.answer({0, 0}));
    lan::IncomingOffers host;
    host.receive(1, guest.make(lanGame(), largeLevel()));
    host.answerWaiting(false);
    CHECK(!guest.answer(host.takeFetch(1).value_or(party::Fetch{1, 0})));
    CHECK(guest.state() == lan::OutgoingOffer::State::Declined);
    CHECK(!guest.answer({1, 0}));
}

TEST_CASE("What arrives has to be a playable level of the game that was offered")
{
    for (const std::string file :
         {R"({"game":"snake"})", R"({"game":"blockade","rules":{"width":0}})", "#####"}) {
        lan::IncomingOffers host;
        host.receive(1, party::Offer{1, &lanGame(), "Trial", static_cast<std::uint32_t>(file.size())});
        host.answerWaiting(true);
        host.takeFetch(1);
        CHECK_THROWS_AS(host.receive(1, party::Part{1, file}), party::ConnectionError);
    }
}

} // namespace quarters::test
