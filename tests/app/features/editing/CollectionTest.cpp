#include "app/store/files/Files.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QtTest>
#include <QtWidgets>

namespace quarters::test {

class CollectionTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_files;

    /// Two levels have one title, one has that of a built-in preset, and the second has a crate too many.
    QString collection()
    {
        writeFileAtomically(m_files.filePath("Mine.sok"),
                            "; Hall\n#########\n#@$    .#\n#########\n\n; Odd\n######\n#@$$.#\n######\n\n"
                            "; Hall\n#####\n#.$@#\n#####\n\n; Classic\n#####\n#@$.#\n#####\n\n"
                            "######\n#@$ .#\n######\n");
        return m_files.filePath("Mine.sok");
    }

    /// Opens the collection and answers its chooser. Gives what a message box said afterwards.
    QString openCollection(Player& player, const std::function<void(QDialog&)>& answer)
    {
        QString message;
        QTimer watch;
        connect(&watch, &QTimer::timeout, &watch, [&] {
            if (auto* chooser = player.find<QDialog>("pageChooser"))
                answer(*chooser);
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                message = box->text();
                box->accept();
            }
        });
        watch.start(5);
        player.shell().openFile(collection());
        player.shell().activateWindow();
        return message;
    }

    static void takeAll(QDialog& chooser) { chooser.findChild<QPushButton*>("takeAll")->click(); }

    static QStringList ownPresets(Player& player)
    {
        QStringList names;
        for (const PresetEntry& entry : player.services().presets.list(findGame(catalog(), "snake"))) {
            if (!entry.builtIn)
                names << entry.markedTitle();
        }
        return names;
    }

private slots:
    void init() { forgetUserData(); }

    void aLevelIsChosenByKeyboardAndADamagedOneCannotBe()
    {
        Player player;
        QString problem;
        bool couldTakeDamaged = true;
        openCollection(player, [&](QDialog& chooser) {
            auto* list = chooser.findChild<QListView*>();
            QTest::keyClick(list, Qt::Key_Right);
            problem = player.textOf("pageProblems");
            QTest::keyClick(list, Qt::Key_Return);
            couldTakeDamaged = !chooser.isVisible();
            QTest::keyClick(list, Qt::Key_5);
            QTest::keyClick(list, Qt::Key_Return);
        });
        QVERIFY2(problem.contains("level 2 of 5, \"Odd\""), qPrintable(problem));
        QVERIFY(!couldTakeDamaged);
        QCOMPARE(player.textOf("levelName"), "Mine 5");
        QCOMPARE(ownPresets(player), QStringList{"Mine 5"});
    }

    void eachLevelHasAPictureOfItsOwn()
    {
        Player player;
        QList<QImage> pictures;
        openCollection(player, [&](QDialog& chooser) {
            const auto* list = chooser.findChild<QListView*>();
            for (const int page : {2, 3}) { // These two differ only in where their things are.
                const auto icon = list->model()->index(page, 0).data(Qt::DecorationRole).value<QIcon>();
                pictures << icon.pixmap(list->iconSize()).toImage();
            }
            chooser.reject();
        });
        QVERIFY(pictures.at(0) != pictures.at(1));
        QVERIFY(ownPresets(player).isEmpty());
    }

    void takingAllKeepsTheirOrderReplacesNothingAndAddsNothingTwice()
    {
        Player player;
        const QString folder = player.services().presets.folderOf(findGame(catalog(), "snake"));
        ensureFolder(folder);
        const std::string own = R"({"game": "snake", "name": "hall"})";
        writeFileAtomically(folder + "/mine-1.json", own);

        const QStringList all{"Hall 2", "hall", "Hall 3", "Classic 2", "Mine 5"};
        QVERIFY(openCollection(player, takeAll).contains("level 2 of 5, \"Odd\""));
        QCOMPARE(ownPresets(player), all);
        QCOMPARE(player.textOf("levelName"), "Hall 2");
        QCOMPARE(player.textOf("levelNotes"), "Added 4 levels to your presets.");

        openCollection(player, takeAll);
        QCOMPARE(ownPresets(player), all);
        QVERIFY(player.textOf("levelNotes").endsWith("You had 4 levels already."));
        QCOMPARE(readFile(folder + "/mine-1.json", 1000), own);
    }

    void aHeldKeyRepeatsAMoveOrAnUndoInAPuzzle()
    {
        writeFileAtomically(m_files.filePath("long.sok"), "#.$@" + std::string(250, ' ') + "#\n");
        Player player({.file = m_files.filePath("long.sok"), .showsCard = true});
        player.tap(Qt::Key_Return);
        QVERIFY(player.waitFor(State::Playing));
        const auto moves = [&] { return player.session()->match().status().moves; };
        player.hold(Qt::Key_Right);
        QVERIFY(player.waitFor([&] { return moves() >= 4; }));
        player.release(Qt::Key_Right);
        player.hold(Qt::Key_Backspace);
        QVERIFY(player.waitFor([&] { return moves() == 0; }));
        player.release(Qt::Key_Backspace);

        player.tap(Qt::Key_Right);
        const Ticks later = player.session()->match().ticks() + ticksPerSecond / 2;
        QVERIFY(player.waitFor([&] { return player.session()->match().ticks() > later; }));
        QCOMPARE(moves(), 1);
    }
};

QUARTERS_TEST(CollectionTest)

} // namespace quarters::test

#include "CollectionTest.moc"
