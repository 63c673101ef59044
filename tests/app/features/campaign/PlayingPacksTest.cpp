// Playing a pack through, and comparing the results.
#include "app/formats/PackFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/ui/cards/CardList.h"
#include "tests/app/features/campaign/PackWindow.h"
#include "tests/support/qt/TestMain.h"

#include <QProgressDialog>
#include <QTableView>

namespace quarters::test {

class PlayingPacksTest : public QObject {
    Q_OBJECT

    static QStringList namesInStandings(Player& player)
    {
        QStringList names;
        const auto* table = player.find<QTableView>("group");
        for (int column = 0; table != nullptr && column < table->model()->columnCount(); ++column)
            names << table->model()->headerData(column, Qt::Horizontal).toString().simplified();
        return names;
    }

private slots:
    void init() { forgetUserData(); }

    void enterPlaysAPackThroughAndItsResultsReachTheAuthor()
    {
        QString results;
        {
            Player player;
            player.services().profiles.rename(firstProfile, "Bob");
            player.services().settings.set(setting::ghost, "author");
            QVERIFY(installPack(player, threeLevels()));
            for (const char* name : {"A", "Cellar", "C"}) {
                player.tap(Qt::Key_Return);
                QVERIFY(player.waitFor([&] {
                    return player.game() != nullptr && player.game()->ghost() != nullptr
                        && player.session()->plan().presetName == name;
                }));
                QVERIFY(playOut(player));
                QCOMPARE(player.textOf("medal"), "Author's medal");
            }
            player.tap(Qt::Key_Return);
            QVERIFY(player.find("groupPage") && !player.game());
            results = copiedBy(player, "copyResults");
        }
        forgetUserData();
        Player player;
        pasteCode(player, results);
        QVERIFY(waitForText(player, "notice", "is not installed"));
        QVERIFY(installPack(player, threeLevels()));
        pasteCode(player, results);
        QVERIFY(player.waitFor(
            [&] { return namesInStandings(player) == QStringList{"Ann 3 / 3", "Bob 3 / 3"}; }));
        player.tap(Qt::Key_Right);
        player.tap(Qt::Key_Return);
        QVERIFY(waitForText(player, "replayTitle", "Bob"));
        QCOMPARE(player.services().progress.levelsWon(threeLevels()), 0);
    }

    void theLobbyMovesOnAfterAWinAndTheNextGameRacesTheBest()
    {
        Player player;
        QVERIFY(installPack(player, threeLevels()));
        player.tap(Qt::Key_Return);
        QVERIFY(playOut(player));
        QVERIFY(player.game()->ghost() == nullptr);
        player.click("playAgain");
        QVERIFY(player.waitFor([&] { return player.game()->ghost() != nullptr; }));
        player.tap(Qt::Key_Escape);
        QVERIFY(waitForText(player, "choice", "2. Cellar"));
        player.tap(Qt::Key_Up);
        QVERIFY(player.find<CardList>("cards")
                    ->currentIndex()
                    .data(Qt::AccessibleDescriptionRole)
                    .toString()
                    .endsWith("Author's medal"));

        trigger(player, "removePack");
        player.click("confirm");
        QVERIFY(waitForPacks(player, {}));
        QVERIFY(player.waitFor([&] { return player.selection().level()->owner->isBuiltIn(); }));
        QCOMPARE(enteredResults().size(), 1);
    }

    void manyResultsShareOneDialogAndADamagedOneIsNamed()
    {
        constexpr int friends = 120;
        const std::string run = writeReplay(runOf(straightLevel("A")));
        QString message;
        for (int number = 1; number <= friends; ++number)
            message += codeOf(writeResults({threeLevels().name, "Ann", "P" + std::to_string(number), {run}}));
        message.remove(message.indexOf(u'\n') + 15, 1);
        Player player;
        QVERIFY(installPack(player, threeLevels()));
        pasteCode(player, message);
        QVERIFY(waitForText(player, "notice", "Code 2 of 120"));
        QVERIFY(player.shell().findChildren<QProgressDialog*>().size() <= 1);
        QVERIFY(player.waitFor([&] { return namesInStandings(player).size() == friends; }));
    }
};

QUARTERS_TEST(PlayingPacksTest)

} // namespace quarters::test

#include "PlayingPacksTest.moc"
