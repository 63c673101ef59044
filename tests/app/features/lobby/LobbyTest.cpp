#include "app/store/files/Files.h"
#include "app/ui/play/Demo.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

namespace quarters::test {

class LobbyTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetUserData(); }

    void arrowsChooseAndEnterPlays()
    {
        Player player;
        player.tap(Qt::Key_Right);
        player.tap(Qt::Key_Right);
        player.tap(Qt::Key_Space);
        player.tap(Qt::Key_Down);
        const Preset chosen = player.services().presets.list(*catalog()[2])[1].preset;
        player.tap(Qt::Key_Return);
        QVERIFY(player.session());
        QVERIFY(player.session()->plan().setup.rules == chosen.rules);
    }

    void anySeatCanBeAPersonOrAComputer()
    {
        Player player;
        player.tap(Qt::Key_Space);
        player.tap(Qt::Key_Right);
        QVERIFY(player.selection().plan().lineup == Lineup({"", "smart"}));
        QTest::keyClick(player.find("seat1"), Qt::Key_End);
        QTest::keyClick(player.find("seat2"), Qt::Key_Home);
        QTest::keyClick(player.find("seat2"), Qt::Key_Down);
        const MatchPlan plan = player.selection().plan();
        QVERIFY(plan.lineup == Lineup({plan.setup.game->players.back().key, ""}));
        QCOMPARE(std::get<std::string>(plan.setup.options[1].at("steering")), "turns");
    }

    void aButtonThatTheRulesSwitchOffIsNotOffered()
    {
        const auto offersHold = [](const QString& preset) {
            Player player({.game = "tetris", .preset = preset});
            const auto hints = player.services().input.hints(Seating::of(player.session()->plan()));
            return std::ranges::count(hints, "Hold", &KeyHint::action) > 0;
        };
        QVERIFY(offersHold("Marathon"));
        QVERIFY(!offersHold("Classic"));
    }

    void theChoiceAndTheWindowAreRemembered()
    {
        QString path;
        {
            Player player;
            player.tap(Qt::Key_Space);
            player.tap(Qt::Key_Right);
            player.tap(Qt::Key_End);
            path = player.selection().preset().path;
            player.shell().resize(790, 580);
            QVERIFY(player.shell().close());
        }
        Player player;
        QCOMPARE(&player.selection().game(), catalog()[1]);
        QVERIFY(!player.selection().level());
        QCOMPARE(player.selection().preset().path, path);
        QCOMPARE(player.shell().size(), QSize(790, 580));
    }

    void noPageMakesASmallWindowGrow()
    {
        Player player;
        player.shell().resize(800, 600);
        for (const Qt::Key key : {Qt::Key_E, Qt::Key_L, Qt::Key_Comma, Qt::Key_K}) {
            player.tap(key, Qt::ControlModifier);
            QVERIFY(!player.find("lobby"));
            QVERIFY(player.shell().minimumSizeHint().width() <= 800);
            player.tap(Qt::Key_Escape);
            QCOMPARE(player.shell().size(), QSize(800, 600));
        }
    }

    void aBrokenPresetShowsItsCauseAndCannotBePlayed()
    {
        ensureFolder(dataFolder() + "/presets/snake");
        writeFileAtomically(dataFolder() + "/presets/snake/mine.json",
                            R"({"game": "snake", "rules": {"width": 999}})");
        Player player;
        player.tap(Qt::Key_Up);
        QVERIFY(player.textOf("description").startsWith("width: 999 is out of range"));
        player.tap(Qt::Key_Return);
        QVERIFY(!player.session());
    }

    void onlyTheSelectedCardPlaysAndItIsSilent()
    {
        Player player;
        const auto running
            = [&] { return std::ranges::count_if(player.shell().findChildren<Demo*>(), &Demo::isRunning); };
        const Playfield* picture = player.find<Playfield>("demo");
        const auto readouts = picture->frame().readouts;
        QVERIFY(player.waitFor([&] { return picture->frame().readouts != readouts; }));
        QCOMPARE(running(), 1);
        QVERIFY(!player.services().speaker.isAwake());
        player.shell().showMinimized();
        QVERIFY(player.waitFor([&] { return running() == 0; }));
    }

    void aFileThatCannotBeOpenedSaysWhy()
    {
        Player player;
        player.shell().openFile("<b>nowhere.json");
        QVERIFY(player.textOf("notice").contains("Cannot read <b>nowhere.json"));
        QCOMPARE(player.find<QLabel>("notice")->textFormat(), Qt::PlainText);
    }
};

QUARTERS_TEST(LobbyTest)

} // namespace quarters::test

#include "LobbyTest.moc"
