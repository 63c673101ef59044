#include "app/features/preferences/SoundSettings.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "app/ui/cards/CardList.h"
#include "app/ui/play/Demo.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

namespace quarters::test {

class LobbyTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetUserData(); }

    void enterAlonePlaysTheFirstLevelThatHasNoMedal()
    {
        const SharedPack campaign = PackStore(catalog()).campaignOf(*catalog().front());
        for (const std::size_t index : {0, 1, 3}) {
            Replay run = readReplay(campaign->pack.levels[index].proof, catalog());
            run.plan.lineup = {};
            run.plan.origin = Origin::Ordinary;
            ScoreStore(catalog(), dataFolder()).enter({run, checkReplay(run).result(), {}, {firstProfile}});
        }
        Player player;
        player.tap(Qt::Key_Return);
        QVERIFY(player.waitFor(State::CountingDown));
        QVERIFY(player.session()->plan().presetName == campaign->pack.levels[2].preset.name);
    }

    void typingFiltersAndEscapeShowsAllAgain()
    {
        Player player;
        const QAbstractItemModel* cards = player.find<CardList>("cards")->model();
        QVERIFY(
            player.waitFor([&] { return player.services().packs.ofGame(*catalog().front()).size() == 2; }));
        const int all = cards->rowCount();
        player.type("QQ");
        player.tap(Qt::Key_Return);
        QVERIFY(cards->rowCount() == 0 && !player.session());
        player.tap(Qt::Key_Escape);
        QCOMPARE(cards->rowCount(), all);
        QVERIFY(player.textOf("choice").startsWith("1. "));
        player.type("mara"); // The word starts with the key that mutes, and is found in another game.
        player.tap(Qt::Key_Right);
        player.tap(Qt::Key_Right);
        player.tap(Qt::Key_Return);
        QVERIFY(player.session()->plan().presetName == "Marathon");
        QVERIFY(!player.services().settings.get(setting::muted));
    }

    void aNameMatchesBeforeOtherWords()
    {
        Player player;
        player.tap(Qt::Key_Right);
        player.tap(Qt::Key_Right);
        const QAbstractItemModel* cards = player.find<CardList>("cards")->model();
        QStringList titles;
        for (int row = 0; row < cards->rowCount(); ++row)
            titles << cards->index(row, 0).data().toString();
        QVERIFY(titles.contains("NES")); // Many goals have these letters, in "lines".
        for (const QString& title : titles) {
            player.type(title.section(". ", -1).toLower());
            QCOMPARE(player.textOf("choice"), title);
            player.tap(Qt::Key_Escape);
        }
        player.type("line");
        QVERIFY(cards->rowCount() > 5);
    }

    void theComputerPlaysALevelOnlyOnceItIsWon()
    {
        const SharedPack campaign = PackStore(catalog()).campaignOf(*catalog().front());
        Replay run = readReplay(campaign->pack.levels[0].proof, catalog());
        run.plan.lineup = {};
        run.plan.origin = Origin::Ordinary;
        ScoreStore(catalog(), dataFolder()).enter({run, checkReplay(run).result(), {}, {firstProfile}});
        Player player;
        const Demo* demo = player.find<Playfield>("demo")->findChild<Demo*>();
        QVERIFY(player.waitFor([&] { return player.textOf("choice").startsWith("2. "); }));
        QVERIFY(!demo->isRunning());
        player.tap(Qt::Key_Up);
        QVERIFY(demo->isRunning());

        player.tap(Qt::Key_Right);
        QVERIFY(!demo->isRunning());
        player.tap(Qt::Key_Right);
        for (const auto& [preset, plays] :
             {std::pair("marathon", true), {"perfect clear", false}, {"versus", true}}) {
            player.type(preset);
            QVERIFY(player.textOf("choice").startsWith(preset, Qt::CaseInsensitive));
            QCOMPARE(demo->isRunning(), plays);
            player.tap(Qt::Key_Escape);
        }
    }

    void theDailyLevelIsTwoKeysAway()
    {
        Player player;
        player.tap(Qt::Key_Left);
        player.tap(Qt::Key_Left);
        QCOMPARE(player.textOf("choice"), "Today");
        player.tap(Qt::Key_Return);
        QVERIFY(player.waitFor(State::CountingDown));
        QVERIFY(player.session()->plan().presetName.starts_with("Daily 2"));
    }

    void everyTabFitsASmallWindowInEveryLanguage()
    {
        for (const char* language : {"en", "de", "es", "fr"}) {
            Settings().set(setting::language, language);
            Player player;
            for (int round = 0; round < 2; ++round, player.tap(Qt::Key_Space)) {
                for (std::size_t tab = 0; tab < catalog().size() + 2; ++tab, player.tap(Qt::Key_Right)) {
                    QCoreApplication::processEvents();
                    QCOMPARE(player.shell().minimumSizeHint().expandedTo({800, 600}), QSize(800, 600));
                }
            }
        }
    }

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

    void aNewPlayerGetsTheRecommendedPresetsAndALookIntoTheEditorKeepsTheLevel()
    {
        Player player;
        QVERIFY(player.selection().preset().preset.name == "Meadow");
        QVERIFY(player.selection().level());
        player.tap(Qt::Key_E, Qt::ControlModifier);
        player.tap(Qt::Key_Escape);
        QVERIFY(player.shell().isAtHome() && player.selection().level());
    }

    void makingAPageShowsNoSecondWindow()
    {
        struct Watcher : QObject {
            QSet<QObject*> shown;
            bool eventFilter(QObject* watched, QEvent* event) override
            {
                if (event->type() == QEvent::Show && watched->isWidgetType()
                    && static_cast<QWidget*>(watched)->isWindow())
                    shown << watched;
                return false;
            }
        } watcher;
        qApp->installEventFilter(&watcher);
        Player player;
        for (const Qt::Key page : {Qt::Key_E, Qt::Key_L, Qt::Key_K, Qt::Key_Comma}) {
            player.tap(page, Qt::ControlModifier);
            player.shell().goHome();
        }
        QCOMPARE(watcher.shown, QSet<QObject*>{&player.shell()});
    }

    void onlyTheSelectedCardPlaysAndItIsSilent()
    {
        Settings().set(setting::musicVolume, 0);
        Player player;
        player.tap(Qt::Key_Space);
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
