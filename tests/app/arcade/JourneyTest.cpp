// A newcomer's first visit, through the real widgets and from the keyboard alone.
#include "app/store/files/Files.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QApplication>
#include <QDialog>
#include <QSpinBox>
#include <QTableView>

namespace quarters::test {

class JourneyTest : public QObject {
    Q_OBJECT

    static void setRule(Player& player, const QString& key, const QString& value)
    {
        QVERIFY(player.find(key));
        for (int tabs = 0; tabs < 60 && !player.find(key)->hasFocus(); ++tabs)
            player.tap(Qt::Key_Tab);
        player.tap(Qt::Key_A, Qt::ControlModifier);
        player.type(value);
        player.tap(Qt::Key_Tab);
        QCOMPARE(player.find<QSpinBox>(key)->value(), value.toInt());
    }

    static void saveAs(Player& player, const QString& name)
    {
        QTimer typist;
        connect(&typist, &QTimer::timeout, &typist, [&] {
            // Until it is active, keys still go to the window behind it.
            if (QWidget* dialog = QApplication::activeModalWidget();
                dialog != nullptr && dialog->isActiveWindow()) {
                QTest::keyClicks(dialog->focusWidget(), name);
                QTest::keyClick(dialog, Qt::Key_Return);
            }
        });
        typist.start(10);
        player.tap(Qt::Key_S, Qt::ControlModifier);
        player.shell().activateWindow(); // As a window manager would.
        QVERIFY(QTest::qWaitForWindowActive(&player.shell()));
    }

    /// Steers by the picture: down to the fruit's row, then along it.
    static void chaseFruit(Player& player)
    {
        Frame frame;
        player.session()->match().draw(frame);
        const TileBoard& board = frame.board;
        std::map<TileShape, int> rowOf;
        for (int y = 0; y < board.rows(); ++y) {
            for (int x = 0; x < board.columns(); ++x)
                rowOf[board.at({x, y}).shape] = y;
        }
        QTest::keyClick(&player.matchPage()->area(),
                        rowOf[TileShape::Head] == rowOf[TileShape::Fruit] ? Qt::Key_Right : Qt::Key_Down);
    }

    static QStringList topRow(Player& player)
    {
        const auto* table = player.find<QTableView>("entries");
        QStringList cells;
        for (int column = 0; table != nullptr && column < table->model()->columnCount(); ++column)
            cells << table->model()->index(0, column).data().toString();
        return cells;
    }

private slots:
    void editSavePlayAndFindTheScoreAfterARestart()
    {
        startWithReleasedDefaults();
        QString score;
        {
            Player player;
            player.tap(Qt::Key_E, Qt::ControlModifier);
            setRule(player, "width", "10");
            setRule(player, "height", "8");
            setRule(player, "growthWait", "30");
            saveAs(player, "Tight");
            QCOMPARE(QDir(dataFolder() + "/presets/snake").entryList({"*.json"}).size(), 1);
            player.tap(Qt::Key_Escape);
            player.tap(Qt::Key_Return);

            QVERIFY(player.session());
            QCOMPARE(player.matchPage()->area().playfield().frame().board.columns(), 10);
            const auto chasing = connect(
                player.matchPage()->findChild<GameLoop*>(), &GameLoop::frame, this, [&] {
                    if (player.state() == State::Playing && player.session()->match().status().scores[0] == 0)
                        chaseFruit(player);
                });
            QVERIFY(player.waitFor(State::Over));
            disconnect(chasing);
            score = player.textOf("overlayFigure");
            QVERIFY(score.toInt() > 0);
            QVERIFY(player.waitFor([&] { return player.find("playAgain")->hasFocus(); }));
            player.tap(Qt::Key_F2);
            player.type("Ada");
            player.tap(Qt::Key_Return);
            QVERIFY(player.shell().close());
        }

        Player player;
        QCOMPARE(player.selection().preset().title(), "Tight");
        QCOMPARE(std::get<int>(player.selection().preset().preset.rules.at("growthWait")), 30);
        player.tap(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(player.waitFor([&] { return topRow(player).contains("Ada"); }));
        QVERIFY(topRow(player).contains(score));
    }
};

QUARTERS_TEST(JourneyTest)

} // namespace quarters::test

#include "JourneyTest.moc"
