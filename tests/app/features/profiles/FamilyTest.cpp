// Several people at one window.
#include "app/store/files/Files.h"
#include "tests/app/features/leaderboard/Scene.h"
#include "tests/support/Levels.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"

#include <QApplication>

namespace quarters::test {

class FamilyTest : public QObject {
    Q_OBJECT

    static bool reaches(Player& player, const QString& name)
    {
        return player.waitFor([&] { return player.find(name) != nullptr && player.find(name)->hasFocus(); });
    }

    /// F2, then any name, then Enter.
    static bool changePerson(Player& player, const QString& newName = {})
    {
        player.tap(Qt::Key_F2);
        if (!player.waitFor([&] {
                return player.find("profileChooser") && player.find("profileChooser")->isActiveWindow();
            }))
            return false;
        player.type(newName);
        player.tap(Qt::Key_Return);
        player.shell().activateWindow();
        return reaches(player, "cards") && settle(player);
    }

    static bool settle(Player& player)
    {
        for (int round = 0; round < 3; ++round) { // An answer may lead to another request.
            player.services().scores.waitUntilIdle();
            QCoreApplication::processEvents();
        }
        return player.services().progress.isKnown();
    }

    static bool winTheLevel(Player& player)
    {
        player.tap(Qt::Key_Return);
        return player.waitFor([&] { return player.game() != nullptr; }) && settle(player)
            && reaches(player, "nextLevel");
    }

private slots:
    void init()
    {
        forgetUserData();
        writeFruitPresets();
    }

    void eachHasTheirOwnMedalsLevelAndGhostAndANewNameKeepsThem()
    {
        Player player;
        Services& services = player.services();
        const SharedPack pack
            = services.packs.packStore().install(packOf("Two", {straightLevel("A"), straightLevel("B", 5)}));
        services.packs.add(pack);
        services.profiles.rename(firstProfile, "Ada");
        player.selection().select(LevelRef{pack});
        QVERIFY(settle(player) && winTheLevel(player));
        player.click("back");
        QVERIFY(waitForText(player, "choice", "2. B"));

        QVERIFY(changePerson(player, "Bo"));
        QCOMPARE(player.textOf("profile").trimmed(), "Bo");
        QCOMPARE(player.textOf("choice"), "1. A");
        QCOMPARE(services.progress.levelsWon(pack->pack), 0);
        QVERIFY(winTheLevel(player));
        QVERIFY(player.game()->ghost() == nullptr);
        player.click("back");

        QVERIFY(changePerson(player));
        services.profiles.rename(firstProfile, "Eve");
        QVERIFY(settle(player));
        QCOMPARE(player.textOf("choice"), "2. B");
        QCOMPARE(enteredResults().join(' ').remove(QRegularExpression(" \\d+")), "Eve Bo");

        QVERIFY(changePerson(player, "Cy")); // Typed while another person's button has the focus.
        QCOMPARE(player.textOf("profile").trimmed(), "Cy");
        services.profiles.remove(firstProfile);
        QVERIFY(settle(player));
        QCOMPARE(enteredResults().size(), 2);
    }

    void aKeptGameIsItsPlayers()
    {
        Player player(playing("Endless"));
        Profiles& profiles = player.services().profiles;
        profiles.rename(firstProfile, "Ada");
        QVERIFY(player.waitFor(State::Playing));
        player.tap(Qt::Key_Right);
        QVERIFY(player.waitFor([&] { return player.session()->match().status().scores[0] > 0; }));
        profiles.choose(profiles.add("Bo")); // In mid-game, as the Settings page allows.
        QVERIFY(player.shell().isAtHome() && settle(player));
        QVERIFY(!player.find("continue") && !player.find("keptGames"));

        QVERIFY(changePerson(player));
        QVERIFY(waitForText(player, "continue", "Ada: Endless"));
        player.click("continue");
        QVERIFY(player.waitFor(State::Playing));
        player.game()->restart();
        QVERIFY(settle(player));
        QCOMPARE(scoresOnDisk().placing(1).value().entry.owner, firstProfile);
    }

    void theEditorRefusesANameThatIsTaken()
    {
        Player player;
        player.services().profiles.add("Bo");
        player.tap(Qt::Key_Comma, Qt::ControlModifier);
        player.click("general");
        player.click("editProfile");
        QVERIFY(reaches(player, "profileName"));
        player.type("bo");
        player.tap(Qt::Key_Return);
        QVERIFY(player.textOf("profileProblem").contains("already"));
        player.type("b");
        player.tap(Qt::Key_Return);
        QCOMPARE(player.textOf("profile").trimmed(), "bob");
    }

    void theCommandLineNamesThePersonForOneRun()
    {
        Player().services().profiles.add("Bo");
        QCOMPARE(Player({.profile = "bo"}).textOf("profile").trimmed(), "Bo");
        QCOMPARE(Player().textOf("profile").trimmed(), "Player 1");
        QVERIFY(mentions(refusalOf([] { const Player player({.profile = "Cy"}); }), "no profile \"Cy\""));
    }
};

QUARTERS_TEST(FamilyTest)

} // namespace quarters::test

#include "FamilyTest.moc"
