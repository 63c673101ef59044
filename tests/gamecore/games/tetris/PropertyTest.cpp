#include <rapidcheck/detail/TestListenerAdapter.h>

#include "tests/gamecore/games/tetris/Boards.h"
#include "tests/support/Property.h"

#include <set>

namespace quarters::tetris {

namespace {

std::int64_t cellsLockedIn(const Well& well)
{
    std::int64_t count = 0;
    for (const std::string& row : well.lettersFrom(-well.hiddenRows()))
        count += well.width() - std::ranges::count(row, Well::empty);
    return count;
}

/// Narrow wells, in which mashing clears lines, with random handling.
void checkWhileMashing(std::uint64_t seed, const std::function<void(const Tetris&)>& check)
{
    Random random(seed);
    const std::string width = "width=" + std::to_string(random.between(4, 7));
    const std::string speed = gravity(random.pick(Words{"0", "200", "16.667", "0.833"}));
    Setup setup = test::setupOf(definition(), {width, speed, "height=30", "garbageRows=3"}, seed);
    setup.options[0] = test::randomValues(definition().options, random);
    for (Match match(setup); !match.isOver() && match.ticks() < 1500;) {
        match.step(test::randomInput(match, random));
        check(gameOf(match));
    }
}

std::string dealt(const Rules& rules, std::uint64_t seed, int count)
{
    Dealer dealer(rules, seed);
    std::string letters(count, ' ');
    std::ranges::generate(letters, [&] { return letterOf(dealer.deal()); });
    return letters;
}

} // namespace

TEST_CASE("cells are conserved, and no full row stays")
{
    std::int64_t mostLines = 0;
    CHECK(test::holdsForAll(
        [&](std::uint64_t seed) {
            checkWhileMashing(seed, [&](const Tetris& game) {
                const Well& well = game.well();
                const int garbage = 3 * (well.width() - 1);
                RC_ASSERT(cellsLockedIn(well)
                          == garbage + 4 * game.piecesLocked() - well.width() * game.lines());
                for (int y = well.top(); y < well.height(); ++y)
                    RC_ASSERT(well.row(y) != well.fullRow());
                mostLines = std::max(mostLines, game.lines());
            });
        },
        50));
    CHECK(mostLines > 2);
}

TEST_CASE("a piece never overlaps the stack or leaves the well")
{
    CHECK(test::holdsForAll([](std::uint64_t seed) {
        checkWhileMashing(seed, [](const Tetris& game) {
            for (const Cell cell : game.piece().cells())
                RC_ASSERT(!game.isPlaying() || !game.well().isFilled(cell));
        });
    }));
}

TEST_CASE("after the start pieces, each bag has all seven")
{
    CHECK(test::holdsForAll([](std::uint64_t seed) {
        const std::string letters = dealt({.startPieces = "TTO"}, seed, 3 + 10 * shapeCount);
        RC_ASSERT(letters.starts_with("TTO"));
        std::set<std::string> orders;
        for (std::size_t at = 3; at < letters.size(); at += shapeCount) {
            RC_ASSERT(std::ranges::is_permutation(letters.substr(at, shapeCount), shapeLetters));
            orders.insert(letters.substr(at, shapeCount));
        }
        RC_ASSERT(orders.size() > 5U);
    }));
}

TEST_CASE("plain random dealing is even, and has runs that no bag has")
{
    const std::string letters = dealt({.dealing = Dealing::Random}, 1, 7000);
    for (const char letter : shapeLetters) {
        CHECK(std::abs(std::ranges::count(letters, letter) - 1000) < 120);
        CHECK(test::mentions(letters, std::string(3, letter)));
    }
}

} // namespace quarters::tetris
