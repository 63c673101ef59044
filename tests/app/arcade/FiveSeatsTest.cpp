// A game of five seats and ten buttons that the program has never heard of.
#include "app/features/leaderboard/ReplayDriver.h"
#include "app/formats/ReplayFormat.h"
#include "app/formats/ResultLine.h"
#include "gamecore/game/GameWrapper.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QComboBox>

namespace quarters::test {

namespace {

/// Each button is worth its number. The match ends when the first seat has 25.
class Heap {
public:
    static constexpr int seats = 5;

    struct Rules {
        int goal = 25;

        static void describe(RuleList<Rules>& list)
        {
            list.add(&Rules::goal, {.key = "goal", .minimum = 1, .maximum = 99});
        }
        MatchFormat format() const { return {.seats = seats}; }
    };

    using Options = NoOptions;

    Heap(const Rules& rules, const SeatOptions<Options>& /*options*/, std::uint64_t /*seed*/)
        : m_goal(rules.goal)
    {
    }

    void step(const Input& input, Events& /*events*/)
    {
        for (const ButtonEvent& event : input)
            m_status.scores[event.seat] += event.pressed ? event.button + 1 : 0;
        if (m_status.scores[0] >= m_goal)
            m_status.outcome = Outcome::Lost; // Only the ranks say who won.
    }
    Status status() const { return m_status; }
    void inspect(Inspection& /*fields*/) const {}

    void draw(Frame& frame) const
    {
        constexpr std::array colors{Color::Red, Color::Yellow, Color::Green, Color::Blue, Color::Pink};
        frame.width = 40;
        frame.height = 2 * seats;
        for (int seat = 0; seat < seats; ++seat) {
            const Rect place{static_cast<int>(m_status.scores[seat]) % frame.width, 2 * seat, 1, 1};
            frame.tiles.push_back({place, {TileShape::Block, colors[seat]}});
            frame.addSeatReadout(seat, colors[seat],
                                 {Text::number(seat + 1), Text::number(m_status.scores[seat]), colors[seat]});
            frame.seat(seat).focus = place.center();
        }
    }

private:
    int m_goal;
    Status m_status;
};

/// Brings its heap to ten times the number of seats before it, with the last button.
class Heaper {
public:
    Heaper(int seat, std::uint64_t /*seed*/) : m_seat(seat) {}

    void act(const Heap& game, Buttons& buttons) const
    {
        if (game.status().scores[m_seat] < std::int64_t{10} * m_seat)
            buttons.tap(9);
    }

private:
    int m_seat;
};

GameList withHeap()
{
    static const GameDefinition game = [] {
        GameDefinition heap{.id = "heap",
                            .title = Text::literal("Heap"),
                            .players = {definePlayer<Heap, Heaper>("casual", Text::literal("Casual"))},
                            .everydayPlayer = "casual"};
        for (int button = 0; button < 10; ++button)
            heap.buttons.push_back({"add" + std::to_string(button + 1),
                                    Text::number(button + 1),
                                    Text::literal("Add"),
                                    {static_cast<Control>(button)}});
        return defineGame<Heap>(heap);
    }();
    GameList games = catalog();
    games.push_back(&game);
    return games;
}

} // namespace

class FiveSeatsTest : public QObject {
    Q_OBJECT

    static bool shows(Player& player, const QString& label, const QString& words)
    {
        return player.waitFor([&] { return player.textOf(label).contains(words); });
    }

private slots:
    void itIsPlayedKeptContinuedRankedAndReplayedWithNoCodeInTheApp()
    {
        forgetUserData();
        const auto scores = std::array<std::int64_t, maxSeats>{19, 13, 20, 30, 40};
        {
            Player player({}, withHeap());
            player.services().settings.setPlayer(*withHeap().back(), 1, {});
            player.shell().resize(800, 600);
            for (int tab = 0; tab < 3; ++tab) // Past the packs and the daily level.
                player.tap(Qt::Key_Left);
            QCOMPARE(player.find<QComboBox>("seat5")->currentText(), "Computer: Casual");
            QVERIFY(!player.find("seat6"));
            player.tap(Qt::Key_Return);
            QVERIFY(player.waitFor(State::Playing));
            // The ninth and tenth buttons of the first person, and the second's ninth. S is also their
            // fourth.
            for (const Qt::Key key : {Qt::Key_F, Qt::Key_S, Qt::Key_3})
                player.tap(key);
            QVERIFY(player.waitFor([&] { return player.session()->match().status().scores == scores; }));
            QCOMPARE(player.matchPage()->area().playfield().frame().viewOf(4).color, Color::Pink);
            QVERIFY(player.shell().close());
        }

        Player player({}, withHeap());
        player.shell().resize(800, 600);
        QVERIFY(shows(player, "continue", "19 : 13 : 20 : 30"));
        player.tap(Qt::Key_C);
        QVERIFY(player.waitFor(State::Playing));
        QVERIFY(player.session()->match().status().scores == scores);
        player.tap(Qt::Key_Right);
        player.tap(Qt::Key_F);
        QVERIFY(player.waitFor(State::Over));
        QCOMPARE(player.textOf("overlayTitle"), "Casual 5 wins!");
        QStringList standings;
        for (const QLabel* cell : player.find("standings")->findChildren<QLabel*>())
            standings << cell->text();
        QCOMPARE(standings.mid(0, 3), (QStringList{"1", "Casual 5", "40"}));
        QCOMPARE(standings.mid(12), (QStringList{"5", "Player 2", "13"}));
        QVERIFY(shows(player, "place2", "Place 2 of 2") && shows(player, "place5", "Place 1 of 3"));
        QVERIFY(player.shell().rect().contains(player.find("place5")->mapTo(&player.shell(), QPoint())));
        const Match played = player.session()->match();
        QVERIFY(resultLine(played).ends_with(R"("ranks":[2,5,4,2,1]})"));

        ScoreStore store(withHeap(), dataFolder());
        const Entry best = store.entries(TableKey::of(player.session()->plan())).at(0);
        QCOMPARE(std::tuple(best.player.seat, best.place, best.seats, best.outcome),
                 std::tuple(0, 2, 5, Outcome::Lost));

        player.tap(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(player.waitFor([&] { return player.find("entries") != nullptr; }));
        player.tap(Qt::Key_Return);
        QVERIFY(shows(player, "replayDetail", "30 : 13 : 20 : 30 : 40"));
        player.tap(Qt::Key_End);
        QCOMPARE(player.matchPage()->driver().picture()->hash(), played.hash());
        QCOMPARE(player.shell().size(), QSize(800, 600));
    }
};

QUARTERS_TEST(FiveSeatsTest)

} // namespace quarters::test

#include "FiveSeatsTest.moc"
