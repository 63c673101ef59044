#include "app/store/files/Files.h"
#include "app/store/scores/Entry.h"
#include "editor/painter/GridCanvas.h"
#include "gamecore/levels/DrawingText.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QtTest>
#include <QtWidgets>

using namespace quarters;
using namespace quarters::test;

// On one line, because moc takes a # in a raw string of several lines for a directive.
constexpr std::string_view shutLevel
    = R"({"game": "snake", "rules": {"rankBy": "time", "fixedSeed": 7, "walls": [".#", "#*#", ".#"]}})";

class OpeningTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_files;

    QString friendsLevel()
    {
        writeFileAtomically(m_files.filePath("gift.json"),
                            R"({"game": "snake", "name": "Gift", "author": "<b>Ada",
            "hint": "Straight on & on", "rules": {"width": 9, "height": 4, "starts": [[0, 0]], "walls": [".....*"]}})");
        return m_files.filePath("gift.json");
    }

    static void paste(Player& player, const QString& text)
    {
        QApplication::clipboard()->setText(text);
        player.tap(Qt::Key_V, Qt::ControlModifier);
    }

    static QString pictureIn(Player& player)
    {
        const auto* canvas = player.shell().findChild<GridCanvas*>();
        return QString::fromStdString(writeRows(Clip::of(canvas->editor().context().drawing).flattened()))
            .simplified();
    }

    /// Lets the action run while its dialog is accepted, after that has been done to it.
    static bool withDialog(Player& player, const char* name, const std::function<void(QDialog&)>& answer,
                           const std::function<void()>& action)
    {
        bool wasAsked = false;
        QTimer watch;
        connect(&watch, &QTimer::timeout, &watch, [&] {
            if (auto* dialog = player.find<QDialog>(name)) {
                answer(*dialog);
                dialog->accept();
                player.shell().activateWindow();
                wasAsked = true;
            }
        });
        watch.start(5);
        action();
        return player.waitFor([&] { return wasAsked; });
    }

private slots:
    void init() { forgetUserData(); }

    void aLevelThatIsOpenedShowsItsCardAndIsPlayedForTheLeaderboard()
    {
        Player player({.file = friendsLevel(), .showsCard = true});
        QCOMPARE(player.textOf("levelName"), "Gift");
        QCOMPARE(player.textOf("levelAuthor"), "Snake, by <b>Ada");
        QCOMPARE(player.textOf("levelGoal"), "Eat 1 fruit");
        player.tap(Qt::Key_Return);
        QVERIFY(player.waitFor(State::CountingDown));
        QCOMPARE(player.textOf("goal"), "Eat 1 fruit");
        QCOMPARE(player.textOf("hint"), "Straight on & on");
        QCOMPARE(categoryOf(player.session()->plan(), 0), Category::Ordinary);
        QVERIFY(player.waitFor(State::Over));
        QCOMPARE(player.textOf("overlayTitle"), "Victory!");

        player.click("back");
        player.click("editLevel");
        player.unfold("hint");
        QCOMPARE(player.find<QLineEdit>("hint")->text(), "Straight on & on");
        player.tap(Qt::Key_Escape);
        QVERIFY(player.shell().isAtHome());
        QCOMPARE(player.selection().preset().title(), "Gift");
        QCOMPARE(player.textOf("choiceGoal"), "Eat 1 fruit");
    }

    void theCardAndTheFormTellTheTermsAndWhatCannotBeWon()
    {
        writeFileAtomically(m_files.filePath("shut.json"), shutLevel);
        Player player({.file = m_files.filePath("shut.json"), .showsCard = true});
        QCOMPARE(player.textOf("levelTerms"), "Rank by: Time · Fixed seed: 7");
        QVERIFY(player.textOf("levelWarnings").contains("cannot be won"));
        player.click("editLevel");
        QVERIFY(player.textOf("firstProblem").contains("cannot be won"));
    }

    void aDroppedLevelShowsItsCard()
    {
        Player player;
        player.drop(friendsLevel());
        QVERIFY(player.waitFor([&] { return player.find("levelCard") != nullptr; }));
        QCOMPARE(player.textOf("levelName"), "Gift");
    }

    void aPlainFileArgumentAndTheEditorOpenForEditing()
    {
        Player player({.file = friendsLevel()});
        QVERIFY(player.find("editorPage") != nullptr);
        writeFileAtomically(m_files.filePath("rows.txt"), "#....\n.....\n.....\n....#\n");
        player.shell().openFile(m_files.filePath("rows.txt"));
        QVERIFY(player.find("levelCard") == nullptr);
        QCOMPARE(pictureIn(player), "#.... ..... ..... ....#");
    }

    void aTestPlayStartsAtOnceAndLeavesItsPath()
    {
        Player player({.file = friendsLevel()});
        player.unfold("walls");
        player.click("walls");
        player.tap(Qt::Key_F5);
        QVERIFY(!player.matchPage()->isCountingDown());
        QVERIFY(player.waitFor(State::Over));
        player.click("back");
        QVERIFY2(player.textOf("advice").startsWith("Test play: won after 0:00.3"),
                 qPrintable(player.textOf("advice")));

        auto* canvas = player.shell().findChild<GridCanvas*>();
        const auto onTheWay = [&] {
            return canvas->viewport()->grab().toImage().pixel(canvas->areaOf(Cell{1, 0}).center().toPoint());
        };
        const QRgb withPath = onTheWay();
        player.click("hideTrace");
        QVERIFY(onTheWay() != withPath);

        player.tap(Qt::Key_F5);
        QVERIFY(player.waitFor(State::Over));
        player.click("back");
        player.tap(Qt::Key_V); // Flipped, it is no longer the level that was won.
        QVERIFY(!player.textOf("advice").contains("won"));
    }

    void aPastedCodeAsksForItsPageAndShowsACard()
    {
        Player player;
        const auto takeSecond = [](QDialog& dialog) {
            auto* list = dialog.findChild<QListView*>();
            list->setCurrentIndex(list->model()->index(1, 0));
        };
        QVERIFY(withDialog(player, "pageChooser", takeSecond, [&] { paste(player, "v115@vhBRQJAAA"); }));
        QVERIFY(player.waitFor([&] { return player.find("levelCard") != nullptr; }));
        QCOMPARE(std::get<CellGrid>(player.selection().preset().preset.rules.at("startBoard")).symbols(),
                 "...IIII...");
    }

    void aLevelPastedIntoTheEditorIsOneStepOfTheOpenPreset()
    {
        Player player({.file = friendsLevel()});
        player.unfold("walls");
        player.click("walls");
        const QString before = pictureIn(player);
        paste(player, "5 5\n#####\n#1  #\n#   #\n#  2#\n#####\n");
        QVERIFY(player.waitFor([&] { return pictureIn(player) == "##### #1..# #...# #..2# #####"; }));
        QCOMPARE(player.find<QComboBox>("editedPreset")->currentText(), "Gift");
        player.tap(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(pictureIn(player), before);
    }

    void aDrawingInOtherCharactersAsksForItsLegend()
    {
        Player player({.file = friendsLevel()});
        player.unfold("walls");
        player.click("walls");
        std::vector<bool> couldImport;
        const auto fillIn = [&](QDialog& dialog) {
            for (const auto& [name, meaning] : {std::pair("meaningOf1", "Wall"),
                                                {"meaningOfS", "Start cell"},
                                                {"meaningOf0", "Empty cell"}}) {
                dialog.findChild<QComboBox*>(name)->setCurrentText(meaning);
                couldImport.push_back(dialog.findChild<QPushButton*>("accept")->isEnabled());
            }
        };
        QVERIFY(withDialog(player, "legendDialog", fillIn,
                           [&] { paste(player, "111111\n100S01\n100001\n111111"); }));
        QCOMPARE(couldImport, (std::vector{false, false, true}));
        QVERIFY(player.waitFor([&] { return pictureIn(player) == "###### #..1.# #....# ######"; }));
    }

    void aGameThatCannotTakeAPastedDrawingSaysSo()
    {
        writeFileAtomically(m_files.filePath("rocks.json"), R"({"game": "asteroids", "name": "Rocks"})");
        Player player({.file = m_files.filePath("rocks.json")});
        const auto isTold = [&](const QString& words) {
            return player.waitFor([&] { return player.textOf("notice").contains(words); });
        };
        player.shell().setFocus(); // The table of waves would take the paste for itself.
        paste(player, "#####\n#...#\n#...#\n#####");
        QVERIFY(isTold("Asteroids has no drawing."));
        paste(player, "v115@vhAAgH");
        QVERIFY(isTold("This is a level of Tetris, and you are editing Asteroids."));
        QCOMPARE(player.find<QComboBox>("editedPreset")->currentText(), "Rocks");
        QVERIFY(!runCli({"presets"}).output.contains("Imported level"));
    }

    void theLargestPictureIsRead()
    {
        // At 64 bits a pixel this is beyond what Qt reads unless it is told to.
        QImage picture(6000, 6000, QImage::Format_RGBA64);
        picture.fill(Qt::black);
        QVERIFY(picture.save(m_files.filePath("large.png"), nullptr, 80));
        picture = {};
        QCOMPARE(Opened::file(m_files.filePath("large.png")).picture.size(), QSize(6000, 6000));
    }

    void aPictureBecomesWallsBlockByBlock()
    {
        QImage picture(60, 40, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
        QPainter(&picture).fillRect(10, 0, 30, 10, Qt::darkBlue);
        picture.save(m_files.filePath("walls.png"));
        Player player({.file = friendsLevel()});
        QVERIFY(withDialog(
            player, "pictureDialog", [](QDialog& /*dialog*/) {},
            [&] { player.shell().openFile(m_files.filePath("walls.png")); }));
        QCOMPARE(pictureIn(player), ".###.. ...... ...... ......");
    }

    void whatIsNoLevelIsRefusedWithItsCause()
    {
        Player player;
        const auto isTold = [&](const QString& words) {
            return player.waitFor([&] { return player.textOf("notice").contains(words); });
        };
        paste(player, "Dear Ada,");
        QVERIFY(isTold("none of these: rows of text"));
        QImage(9000, 1, QImage::Format_Mono).save(m_files.filePath("wide.png"));
        player.shell().openFile(m_files.filePath("wide.png"));
        QVERIFY(isTold("over 8,192 pixels"));
        QFile::resize(m_files.filePath("wide.png"), 20);
        player.shell().openFile(m_files.filePath("wide.png"));
        QVERIFY(isTold("cut short or damaged"));
        QVERIFY(player.shell().isAtHome());
    }
};

QUARTERS_TEST(OpeningTest)
#include "OpeningTest.moc"
