// F1, Ctrl+, and Ctrl+L are about the game that shows, not one that waits underneath.
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QAbstractButton>
#include <QComboBox>

namespace quarters::test {

class GameOnScreenTest : public QObject {
    Q_OBJECT

    static void editTetris(Player& player)
    {
        player.tap(Qt::Key_E, Qt::ControlModifier);
        auto* games = player.find<QComboBox>("editedGame");
        games->setCurrentText("Tetris");
        emit games->activated(games->currentIndex());
    }

    static bool isTetrisChosen(Player& player)
    {
        const auto buttons = player.shell().currentPage()->findChildren<QAbstractButton*>();
        return std::ranges::any_of(buttons, [](const QAbstractButton* button) {
            return button->isChecked() && button->text() == "Tetris";
        });
    }

    static void expectTetris(Player& player)
    {
        player.tap(Qt::Key_F1);
        QCOMPARE(player.textOf("helpTitle"), "Tetris");
        player.tap(Qt::Key_Escape);
        for (const Qt::Key key : {Qt::Key_Comma, Qt::Key_L}) {
            player.tap(key, Qt::ControlModifier);
            QVERIFY(isTetrisChosen(player));
            player.tap(Qt::Key_Escape);
        }
    }

private slots:
    void init() { forgetUserData(); }

    void theEditorAndItsTestPlay()
    {
        Player player({.game = "snake"});
        editTetris(player);
        expectTetris(player);
        player.tap(Qt::Key_F5);
        QVERIFY(player.matchPage());
        expectTetris(player);
    }

    void aReplay()
    {
        Player player({.game = "snake"});
        const QTemporaryDir folder;
        const MatchPlan plan{setupOf(findGame(catalog(), "tetris"), {})};
        writeFileAtomically(folder.filePath("a.qreplay"), writeReplay(recordedGame(plan, 600)));
        player.shell().openFile(folder.filePath("a.qreplay"));
        QVERIFY(player.waitFor([&] { return player.shell().planOnScreen().setup.game->id == "tetris"; }));
        expectTetris(player);
    }

    void aTableOfTheLeaderboard()
    {
        Player player;
        player.tap(Qt::Key_L, Qt::ControlModifier);
        for (QAbstractButton* button : player.shell().currentPage()->findChildren<QAbstractButton*>()) {
            if (button->text() == "Tetris")
                button->click();
        }
        QVERIFY(player.waitFor([&] { return player.shell().planOnScreen().setup.game->id == "tetris"; }));
        player.tap(Qt::Key_F1);
        QCOMPARE(player.textOf("helpTitle"), "Tetris");
    }
};

QUARTERS_TEST(GameOnScreenTest)

} // namespace quarters::test

#include "GameOnScreenTest.moc"
