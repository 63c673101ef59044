// A game that the program has never heard of, written by the recipe in docs/development/architecture.md.
#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "gamecore/base/Random.h"
#include "gamecore/game/GameWrapper.h"
#include "gamecore/match/Playback.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QSpinBox>

namespace quarters::test {

namespace {

/// Push a block to the end of a track.
class Shove {
public:
    enum class Key : std::uint8_t { Push };

    struct Rules {
        int track = 3;

        static void describe(RuleList<Rules>& list)
        {
            list.group(phrase("Shove", "Track"));
            list.add(&Rules::track,
                     {.key = "track",
                      .label = phrase("Shove", "Length"),
                      .help = phrase("Shove", "How far to push."),
                      .minimum = 1,
                      .maximum = 9});
        }
    };

    using Options = NoOptions;

    Shove(const Rules& rules, const SeatOptions<Options>& /*options*/, std::uint64_t /*seed*/)
        : m_track(rules.track)
    {
    }

    void step(const Input& input, Events& /*events*/)
    {
        m_place += static_cast<int>(std::ranges::count(input, true, &ButtonEvent::pressed));
    }
    Status status() const { return {m_place >= m_track ? Outcome::Won : Outcome::Playing, {m_place}}; }
    void inspect(Inspection& fields) const { fields.show("place", m_place); }

    void draw(Frame& frame) const
    {
        frame.width = m_track + 1;
        frame.height = 1;
        frame.tiles.push_back({{m_place, 0, 1, 1}, {TileShape::Block, Color::Orange}});
    }

private:
    int m_track;
    int m_place = 0;
};

class Shover {
public:
    Shover(int /*seat*/, std::uint64_t seed) : m_random(seed) {}

    void act(const Shove& /*game*/, Buttons& buttons)
    {
        if (m_random.chance(1, 30))
            buttons.tap(Shove::Key::Push);
    }

private:
    Random m_random;
};

const GameDefinition& shoveDefinition()
{
    static const GameDefinition game = defineGame<Shove>({
        .id = "shove",
        .title = phrase("Shove", "Shove"),
        .tagline = phrase("Shove", "Push the block home."),
        .howToPlay = phrase("Shove", "Each press moves the block one step."),
        .buttons = {{"push", phrase("Shove", "Push"), phrase("Shove", "Push"), {Control::Action}}},
        .players = {definePlayer<Shove, Shover>("casual", phrase("Players", "Casual"))},
        .everydayPlayer = "casual",
    });
    return game;
}

} // namespace

class SixthGameTest : public QObject {
    Q_OBJECT

private slots:
    void itIsEditedPlayedRankedAndReplayedWithNoCodeInTheApp()
    {
        forgetUserData();
        GameList games = catalog();
        games.push_back(&shoveDefinition());
        Player player({}, games);
        for (std::size_t tab = 1; tab < games.size(); ++tab)
            player.tap(Qt::Key_Right);
        player.tap(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(player.find<QSpinBox>("track"));
        QCOMPARE(player.find<QSpinBox>("track")->maximum(), 9);
        player.tap(Qt::Key_E, Qt::ControlModifier);

        player.tap(Qt::Key_Return);
        QVERIFY(player.waitFor(State::Playing));
        for (int push = 0; push < 3; ++push)
            player.tap(Qt::Key_Space);
        QVERIFY(player.waitFor(State::Over));
        QCOMPARE(player.textOf("overlayTitle"), "Victory!");

        Playback playback(readReplay(writeReplay(player.session()->replay()), games));
        playback.runToEnd();
        QCOMPARE(playback.match().status().scores[0], 3);

        player.click("back");
        QVERIFY(player.waitFor([&] { return player.textOf("best").startsWith(u'3'); }));
    }
};

QUARTERS_TEST(SixthGameTest)

} // namespace quarters::test

#include "SixthGameTest.moc"
