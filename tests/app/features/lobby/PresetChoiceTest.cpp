#include "app/shell/ChoicePicker.h"
#include "app/store/files/Files.h"
#include "app/ui/cards/CardList.h"
#include "tests/app/features/leaderboard/Scene.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QTemporaryDir>

#include <array>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace quarters::test {

class PresetChoiceTest : public QObject {
    Q_OBJECT

    static std::string presetText(const char* game, const QString& name, int width)
    {
        return QString(R"({"game": "%1", "name": "%2", "rules": {"width": %3}})")
            .arg(game, name)
            .arg(width)
            .toStdString();
    }

    static QString stored(const QString& name, int width)
    {
        const QString folder = dataFolder() + "/presets/snake/";
        ensureFolder(folder);
        writeFileAtomically(folder + name + ".json", presetText("snake", name, width));
        return folder + name + ".json";
    }

    static int widthOf(const MatchPlan& plan) { return std::get<int>(plan.setup.rules.at("width")); }

private slots:
    void init() { forgetUserData(); }

    void aFileOnTheCommandLineIsHostedAndNotRemembered()
    {
        const QTemporaryDir folder;
        writeFileAtomically(folder.filePath("duel.json"), presetText("blockade", "Duel", 21));
        {
            Player player({.preset = folder.filePath("duel.json"), .host = true, .port = 0});
            const auto labels = player.shell().currentPage()->findChildren<QLabel*>();
            QCOMPARE(std::ranges::count(labels, "Blockade: Duel", &QLabel::text), 1);
            player.tap(Qt::Key_Escape);
            QCOMPARE(player.find<CardList>("cards")->currentIndex().data().toString(), "Duel");
            QCOMPARE(widthOf(player.selection().plan()), 21);
        }
        QCOMPARE(Player().selection().preset().title(), "Classic");
    }

    void aPipeIsReadOnce()
    {
#ifdef Q_OS_LINUX
        std::array<int, 2> ends{};
        const std::string text = presetText("snake", "Piped", 23);
        QCOMPARE(pipe(ends.data()), 0);
        QCOMPARE(write(ends[1], text.data(), text.size()), std::ssize(text));
        close(ends[1]);
        Player player({.preset = QString("/dev/fd/%1").arg(ends[0])});
        QCOMPARE(widthOf(player.session()->plan()), 23);
        player.tap(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(player.find<QComboBox>("editedPreset")->currentText(), "Piped");
        close(ends[0]);
#else
        QSKIP("It needs /dev/fd.");
#endif
    }

    void aMendedPresetPlaysWhenItIsChosen()
    {
        stored("Mine", 9000);
        Player player;
        stored("Mine", 24);
        player.tap(Qt::Key_Up);
        QCOMPARE(player.find<CardList>("cards")->currentIndex().data().toString(), "Mine");
        QCOMPARE(widthOf(player.selection().plan()), 24);
    }

    void playReadsTheChosenFileAgain()
    {
        stored("Mine", 20);
        Player player({.preset = "Mine"});
        stored("Mine", 9000);
        player.click("play");
        QVERIFY(player.session() == nullptr);
        QCOMPARE(player.find<CardList>("cards")->currentIndex().data().toString(), "Mine (broken)");
        stored("Mine", 24);
        player.tap(Qt::Key_Return);
        QVERIFY(player.session() != nullptr);
        QCOMPARE(widthOf(player.session()->plan()), 24);
    }

    void noOtherPresetStartsInPlaceOfOneThatHasGone()
    {
        const QString path = stored("Mine", 20);
        Player player({.preset = "Mine"});
        QVERIFY(QFile::remove(path));
        player.tap(Qt::Key_Return);
        QVERIFY(player.session() == nullptr);
        QCOMPARE(player.find<CardList>("cards")->currentIndex().data().toString(), "Classic");
    }

    void noPartyOrRoomPlaysOtherRulesInPlaceOfTheChosenOnes()
    {
        for (const QString command : {"party", "host"}) {
            const QString path = stored("Mine", 20);
            Player player({.preset = "Mine", .port = 0});
            stored("Mine", 9000);
            player.shell().findChild<QAction*>(command)->trigger();
            QVERIFY(player.shell().isAtHome() && player.textOf("notice").contains("out of range"));
            QVERIFY(mentions(refusalOf([&] { player.selection().plan(); }), "out of range"));

            stored("Mine", 20);
            player.selection().readPresetAgain();
            QVERIFY(QFile::remove(path));
            player.shell().findChild<QAction*>(command)->trigger();
            QVERIFY(player.shell().isAtHome() && player.textOf("notice").contains("no longer there"));
        }
    }

    void aBrokenPresetInFreePlayIsNotWhatACampaignsRoomOpensOn()
    {
        stored("Mine", 20);
        Player player({.preset = "Mine"});
        stored("Mine", 9000);
        player.selection().select(LevelRef{player.services().packs.campaignOf(player.selection().game())});
        QCOMPARE(ChoicePicker::firstChoice(player.shell()).value().presetName, "Fruit race");
    }

    void aBrokenPresetShowsNoScoreOfTheDefaultRules()
    {
        scoresOnDisk().enter(snakeGame("Ada", 600));
        const QString broken = stored("Mine", 9000);
        Player player({.preset = "Classic"});
        QVERIFY(waitForText(player, "best", "Ada"));
        player.selection().select(player.selection().game(), broken);
        player.services().scores.waitUntilIdle();
        QCoreApplication::processEvents();
        QCOMPARE(player.textOf("best"), "–");
    }

    void theFocusComingBackShowsAMendedPreset()
    {
        stored("Mine", 9000);
        Player player;
        player.tap(Qt::Key_Up);
        QWidget elsewhere;
        elsewhere.show();
        QVERIFY(QTest::qWaitForWindowActive(&elsewhere, patienceMs));
        stored("Mine", 24);
        player.shell().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&player.shell(), patienceMs));
        QCOMPARE(player.find<CardList>("cards")->currentIndex().data().toString(), "Mine");
        QVERIFY(player.find("play")->isEnabled());
    }

    void aGameStartsWithoutTheOtherPresetsAndTheLobbyListsThemLater()
    {
        for (int number = 100; number < 200; ++number)
            stored(QString::number(number), number);
        Player player({.game = "snake", .preset = "150"});
        Selection& selection = player.selection();
        QCOMPARE(widthOf(player.session()->plan()), 150);
        QVERIFY(selection.presets().back().builtIn && !selection.presetCache().isReading(selection.game()));

        player.shell().goBack();
        const auto* cards = player.find<CardList>("cards");
        QCOMPARE(cards->currentIndex().data().toString(), "150");
        QVERIFY(player.waitFor([&] { return cards->model()->rowCount() > 100; }));
        QCOMPARE(cards->currentIndex().data().toString(), "150");
        player.tap(Qt::Key_Down);
        QCOMPARE(widthOf(selection.plan()), 151);
    }
};

QUARTERS_TEST(PresetChoiceTest)

} // namespace quarters::test

#include "PresetChoiceTest.moc"
