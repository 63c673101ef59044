// What every game in the catalog promises.
#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "gamecore/Catalog.h"
#include "gamecore/base/Words.h"
#include "gamecore/game/Ranks.h"
#include "gamecore/match/Playback.h"
#include "gamecore/match/Session.h"
#include "gamecore/rules/Fingerprint.h"
#include "gamecore/rules/Validation.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

#include <cstdlib>
#include <set>

namespace quarters::test {

namespace {

void forEveryGame(const std::function<void(const GameDefinition&)>& check)
{
    for (const GameDefinition* game : catalog()) {
        INFO(game->id);
        check(*game);
    }
}

/// The fields of a record are shown by their keys, and need no label.
void checkDescribed(const std::vector<Rule>& rules, bool areFields = false)
{
    std::set<std::string> keys;
    for (const Rule& rule : rules) {
        INFO(rule.key);
        CHECK(keys.insert(rule.key).second);
        CHECK((areFields || !rule.label.isEmpty()));
        CHECK(!rule.help.isEmpty());
        checkDescribed(rule.columns, areFields || rule.kind == RuleKind::Records);
    }
}

bool showTheSame(const Frame& a, const Frame& b)
{
    if (a.board.area() != b.board.area())
        return false;
    for (int y = 0; y < a.board.rows(); ++y) {
        for (int x = 0; x < a.board.columns(); ++x) {
            if (a.board.at({x, y}) != b.board.at({x, y}))
                return false;
        }
    }
    return static_cast<const FrameParts&>(a) == b;
}

/// Set QUARTERS_RULE_SETS for a long run.
std::uint64_t ruleSetsToTry()
{
    const char* wanted = std::getenv("QUARTERS_RULE_SETS");
    return parseWholeNumber(wanted != nullptr ? wanted : "").value_or(25);
}

Setup randomSetup(const GameDefinition& game, Random& random)
{
    const std::uint64_t seed = random.next();
    Setup setup = Setup::of(game, randomValues(game.rules, random), seed);
    for (int seat = 0; seat < setup.format().seats; ++seat)
        setup.options[seat] = randomValues(game.options, random);
    return setup;
}

/// The defaults, and the defaults with as many seats as any one number gives.
std::vector<Setup> setupsOfEachSize(const GameDefinition& game)
{
    std::vector<Setup> setups{setupOf(game)};
    for (const Rule& rule : game.rules.rules) {
        Setup setup = setups.front();
        if (rule.kind == RuleKind::Number)
            setup.rules[rule.key] = rule.maximum;
        if (setup.problems().empty() && setup.format().seats > setups.front().format().seats)
            setups.push_back(setup);
    }
    return setups;
}

/// Plays the original on, and then a copy from before with the same input.
void playOnBesideACopy(Session& original, Ticks ticks, Random& random, Frame& lasting)
{
    const Match& match = original.match();
    const std::uint64_t before = match.hash();
    Match copy = match;
    std::vector<Input> inputs;
    for (Ticks tick = 0; tick < ticks; ++tick) {
        original.step(inputs.emplace_back(randomInput(match, random)));
        if (tick % 7 == 0)
            match.draw(lasting);
    }
    CHECK(copy.hash() == before);

    const std::uint64_t after = match.hash();
    for (const Input& input : inputs)
        copy.step(input);
    CHECK(match.hash() == after);
    CHECK(copy.hash() == after);

    Frame fresh;
    copy.draw(fresh);
    match.draw(lasting);
    CHECK(fresh.width > 0);
    CHECK(showTheSame(fresh, lasting));
}

void checkSeatViews(const Frame& frame, int seats)
{
    REQUIRE(std::ssize(frame.seats) == seats);
    std::set<Color> colors{Color::Ink, Color::Muted};
    std::set<std::size_t> readouts;
    for (const SeatView& seat : frame.seats) {
        REQUIRE(colors.insert(seat.color).second);
        REQUIRE(seat.readout.value_or(frame.readouts.size()) < frame.readouts.size());
        REQUIRE(readouts.insert(*seat.readout).second);
        REQUIRE((!seat.label || *seat.label < frame.labels.size()));
        const Point focus = seat.focus.value_or(Point());
        REQUIRE((focus.x >= 0 && focus.x <= frame.width && focus.y >= 0 && focus.y <= frame.height));
    }
}

/// How well seat 1 does when it is that kind of player, or mashes buttons, against a masher.
std::int64_t meritOf(const GameDefinition& game, const std::string& kind)
{
    std::int64_t merit = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Match match(setupOf(game, {}, seed));
        Bots bots(match, {kind});
        Random random(seed);
        while (!match.isOver() && match.ticks() < 2 * ticksPerMinute) {
            Input input = randomInput(match, random);
            std::erase_if(input, [&](const ButtonEvent& event) { return event.seat == 0 && !kind.empty(); });
            bots.act(match, input);
            match.step(input);
        }
        merit += match.status().scores[0] - match.status().scores[1];
    }
    return merit;
}

} // namespace

TEST_CASE("every game describes itself, its buttons and its rules")
{
    forEveryGame([](const GameDefinition& game) {
        CHECK(!game.title.isEmpty());
        CHECK(!game.tagline.isEmpty());
        CHECK(!game.howToPlay.isEmpty());
        CHECK(std::ssize(game.buttons) <= maxButtons);
        CHECK_NOTHROW(game.player(game.everydayPlayer));
        checkDescribed(game.rules.rules);
        checkDescribed(game.options.rules);
        CHECK(Setup::of(game, game.rules.defaults(), 0).problems().empty());
    });
}

TEST_CASE("shipped presets validate, differ, round-trip, and include the defaults")
{
    forEveryGame([](const GameDefinition& game) {
        std::set<std::string> fingerprints;
        bool hasDefaults = false;
        for (const Preset& preset : shippedPresets(game)) {
            INFO(preset.name);
            CHECK(!preset.description.empty());
            CHECK(warningsAbout(game.rules, preset.rules).empty());
            CHECK(fingerprints.insert(fingerprint(game.rules, preset.rules)).second);
            CHECK(readPreset(writePreset(preset, game), catalog()) == preset);
            hasDefaults = hasDefaults || preset.rules == game.rules.defaults();
        }
        CHECK(hasDefaults);
    });
}

TEST_CASE("random rules survive random input, and copies and the replay match the original")
{
    forEveryGame([](const GameDefinition& game) {
        int copiedInMidGame = 0;
        for (std::uint64_t seed = 1; seed <= ruleSetsToTry(); ++seed) {
            CAPTURE(seed);
            Random random(seed);
            Session session({randomSetup(game, random)});
            const Match& match = session.match();
            Frame lasting;
            for (const Ticks ticks : {1, 10, 39, 100, 150, 200, 200}) {
                CAPTURE(match.ticks());
                copiedInMidGame += match.ticks() > 0 && !match.isOver() ? 1 : 0;
                playOnBesideACopy(session, ticks, random, lasting);
            }

            Playback playback(readReplay(writeReplay(session.replay()), catalog()));
            playback.runToEnd();
            CHECK(playback.match().hash() == match.hash());
        }
        CHECK(copiedInMidGame > 0);
    });
}

TEST_CASE("every frame gives each seat a colour and a readout of its own, and a focus while it plays")
{
    forEveryGame([](const GameDefinition& game) {
        for (const Setup& setup : setupsOfEachSize(game)) {
            const int seats = setup.format().seats;
            CAPTURE(seats);
            Random random(5);
            Frame frame;
            std::set<int> focused;
            for (Match match(setup); !match.isOver() && match.ticks() < 3 * ticksPerMinute;
                 match.step(randomInput(match, random))) {
                match.draw(frame);
                checkSeatViews(frame, seats);
                for (int seat = 0; seat < seats; ++seat) {
                    if (frame.viewOf(seat).focus)
                        focused.insert(seat);
                }
            }
            CHECK(std::ssize(focused) == seats);
        }
    });
}

TEST_CASE(
    "the picture under the countdown shows each player's figure, and no number that could be a second count")
{
    for (const GameDefinition* game : catalog()) {
        for (const Setup& setup : setupsOfEachSize(*game)) {
            INFO(game->id, " for ", setup.format().seats);
            Frame frame;
            Match(setup).draw(frame);
            for (const Label& label : frame.labels)
                CHECK(label.text.english().find_first_not_of("123456789") != std::string::npos);
            const int playing = setup.format().kind == MatchKind::TakeTurns ? 1 : setup.format().seats;
            for (int seat = 0; seat < playing; ++seat) {
                REQUIRE(frame.seat(seat).focus);
                const Point focus = *frame.seat(seat).focus;
                const bool isOnAGrid = frame.board.cellSize() > 0 || !frame.tiles.empty();
                const bool hasSprite = std::ranges::any_of(frame.sprites, [&](const Sprite& sprite) {
                    return std::abs(sprite.topLeft.x - focus.x) < sprite.bitmap.width
                        && std::abs(sprite.topLeft.y - focus.y) < sprite.bitmap.height;
                });
                CHECK((isOnAGrid || hasSprite
                       || std::ranges::count(frame.outlines, focus, &Outline::center) > 0));
            }
        }
    }
}

TEST_CASE("computer players cope with random rules, and play the same way twice")
{
    forEveryGame([](const GameDefinition& game) {
        Random random(7);
        for (const PlayerKind& kind : game.players) {
            INFO(kind.key);
            for (int round = 0; round < 4; ++round) {
                const Setup setup = randomSetup(game, random);
                CHECK(playedBy(setup, {kind.key, kind.key}, 120).hash()
                      == playedBy(setup, {kind.key, kind.key}, 120).hash());
            }
        }
    });
}

// No step follows the end, so a game need not stay finished by itself. MatchTest checks that none does.
TEST_CASE("every game ends under random input, in a state that can be copied, drawn, ranked and replayed")
{
    forEveryGame([](const GameDefinition& game) {
        for (const Setup& setup : setupsOfEachSize(game)) {
            Session session({setup});
            const Match& match = session.match();
            Random random(3);
            while (!match.isOver() && match.ticks() < 10 * ticksPerHour)
                session.step(randomInput(match, random));
            REQUIRE(match.isOver());
            CHECK(match.game().clone()->status() == match.status());
            CHECK(outcomeFor(0, match.status(), match.format()) == match.status().outcome);

            Playback playback(session.replay());
            playback.runToEnd();
            CHECK(playback.match().status() == match.status());
            Frame played;
            Frame replayed;
            match.draw(played);
            playback.match().draw(replayed);
            checkSeatViews(played, match.format().seats);
            CHECK(showTheSame(played, replayed));
        }
    });
}

TEST_CASE("a lone player's loss ends on a falling sound, and no end among rivals on a rising one")
{
    const auto slopeOf = [](const Sound& sound) {
        if (sound.notes > 1)
            return sound.semitones[sound.notes - 1] - sound.semitones[0];
        return sound.toHz > 0 ? sound.toHz - sound.fromHz : 0;
    };
    forEveryGame([&](const GameDefinition& game) {
        for (const Setup& setup : setupsOfEachSize(game)) {
            Match match(setup);
            Random random(3);
            while (!match.isOver())
                match.step(randomInput(match, random));
            const std::vector<Sound>& sounds = match.lastEvents().sounds;
            CHECK(std::ranges::none_of(
                sounds, [&](const Sound& sound) { return sound.notes > 2 && slopeOf(sound) > 0; }));
            if (!match.format().hasRivals()) {
                REQUIRE(match.status().outcome == Outcome::Lost);
                CHECK(std::ranges::any_of(sounds, [&](const Sound& sound) { return slopeOf(sound) < 0; }));
            }
        }
    });
}

TEST_CASE("every shipped race that is lost says how far it came")
{
    int races = 0;
    forEveryGame([&](const GameDefinition& game) {
        for (const Preset& preset : shippedPresets(game)) {
            INFO(preset.name);
            Match match(Setup::of(game, preset.rules, 1));
            // A goal that sentences decide has no measure.
            if (match.format().ranking != Ranking::FastestWin || !preset.briefing.goal.empty())
                continue;
            ++races;
            Random random(3);
            while (!match.isOver())
                match.step(randomInput(match, random));
            Frame frame;
            match.draw(frame);
            CHECK(!frame.progress.isEmpty());
        }
    });
    CHECK(races > 0);
}

TEST_CASE("the everyday and the best computer player beat random play")
{
    forEveryGame([](const GameDefinition& game) {
        const std::int64_t mashing = meritOf(game, "");
        CHECK(meritOf(game, game.everydayPlayer) > mashing);
        CHECK(meritOf(game, game.players.back().key) > mashing);
    });
}

} // namespace quarters::test
