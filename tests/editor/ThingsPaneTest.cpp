#include "editor/kinds/ThingsPane.h"

#include "editor/kinds/KindScene.h"
#include "tests/editor/Workshop.h"
#include "tests/support/qt/TestMain.h"

#include <QtTest>
#include <QtWidgets>

using namespace quarters;
using namespace quarters::test;

namespace {

struct ThingsBench : Workshop {
    explicit ThingsBench(const char* id) : Workshop(id)
    {
        pane.resize(320, 600);
        pane.show();
    }

    template <typename Widget = QWidget>
    Widget* find(const char* name) const
    {
        return pane.findChild<Widget*>(name);
    }

    void click(const char* name) const { find<QAbstractButton>(name)->click(); }

    void pick(const char* name, const char* key) const
    {
        find<QComboBox>(name)->setCurrentIndex(find<QComboBox>(name)->findData(key));
    }

    /// Clicks the button, and does that in the dialog which it opens.
    void answer(const char* button, const std::function<void(QWidget& dialog)>& reply) const
    {
        QTimer::singleShot(0, [&] { reply(*QApplication::activeModalWidget()); });
        click(button);
    }

    QString shownFields() const
    {
        QStringList keys;
        for (const Rule& field : game.rules.find("kinds")->columns) {
            if (const QWidget* input = find(("kind." + field.key).c_str());
                input != nullptr && input->isVisible())
                keys << QString::fromStdString(field.key);
        }
        return keys.join(u' ');
    }

    const Record& chosen() const
    {
        return *findNamed(game.rules, document.values(), NameOf::Kind, cursor.kind());
    }

    /// Gives the lit pixels after those strokes in the pixel editor.
    Cells draw(const std::function<void(QWidget* grid, QWidget& dialog)>& reply) const
    {
        answer("drawPicture", [&](QWidget& dialog) {
            reply(dialog.findChild<QWidget*>("pixels"), dialog);
            dialog.findChild<QPushButton*>("accept")->click();
        });
        return chosen().find<CellGrid>("look")->filledCells();
    }

    ThingsPane pane{document, cursor, art};
};

} // namespace

class ThingsPaneTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheFieldsThatMeanSomethingAreShown()
    {
        ThingsBench tetris("tetris");
        tetris.click("newKind");
        QCOMPARE(tetris.shownFields(), "name hits lastsSeconds");
        tetris.find<QSpinBox>("kind.hits")->setValue(1);
        QCOMPARE(tetris.shownFields(), "name hits points leaves lastsSeconds");

        ThingsBench snake("snake");
        snake.click("newKind");
        QCOMPARE(snake.shownFields(), "name size touch motion lastsSeconds");
        QCOMPARE(snake.find<QComboBox>("kind.motion")->findData("march"), -1);
        snake.pick("kind.touch", "collect");
        snake.pick("kind.motion", "chase");
        QCOMPARE(snake.shownFields(), "name size touch points motion speed leaves lastsSeconds");
    }

    void aThingThatFollowsATrackGetsOneInTheSameStep()
    {
        ThingsBench level("snake");
        level.click("newKind");
        level.pick("kind.motion", "track");
        QVERIFY(level.document.problems().empty());
        QCOMPARE(level.find<QComboBox>("kind.along")->currentText(), "track");
        level.document.history().undo();
        QVERIFY(level.count("kinds") == 1 && level.find<QComboBox>("kind.motion")->currentData() == "still");
    }

    void typingANameRenamesEverywhereInOneStep()
    {
        ThingsBench level("snake");
        level.place("Key and door", {{5, 5}, {7, 5}});
        level.cursor.setKind("key");
        const RuleValues before = level.document.values();
        auto* name = level.find<QLineEdit>("kind.name");
        name->selectAll();
        QTest::keyClicks(name, "door");
        QVERIFY(level.find<QLabel>("kind.remarks")->text().contains("already in use"));
        QTest::keyClicks(name, " opener\r");
        QCOMPARE(level.cursor.kind(), "door opener");
        QVERIFY(level.find("kind.remarks")->isHidden());
        QCOMPARE(thingsOf(level.played(60), "door"), 0);
        level.document.history().undo();
        QVERIFY(level.document.values() == before && name->text() == "key");
    }

    void aCopyIsAKindOfItsOwn()
    {
        ThingsBench level("asteroids");
        level.place("Turret", {{2, 2}});
        level.cursor.setKind("turret");
        level.click("copyKind");
        level.find<QSpinBox>("kind.hits")->setValue(9);
        level.click("color.blue");
        const auto& kinds = level.document.program()->kinds;
        QVERIFY(kinds.back().name == "turret 2" && kinds.back().hits == 9
                && kinds.back().look.color == Color::Blue);
        QCOMPARE(kinds[kinds.size() - 2].hits, 3);
        level.choose("Turret");
        QCOMPARE(level.strokes.at(0).kind, "turret");
    }

    void deletingSaysWhatUsesTheKind()
    {
        ThingsBench level("snake");
        level.place("Key and door", {{5, 5}, {7, 5}, {7, 6}});
        level.cursor.setKind("door");
        level.click("deleteKind");
        const auto* question = level.pane.findChild<QMessageBox*>();
        QVERIFY2(question->text().contains("loses 2 things")
                     && question->text().contains("taken out of this sentence"),
                 qPrintable(question->text()));
        QCOMPARE(level.count("kinds"), 2);
        level.click("confirm");
        QVERIFY(level.count("kinds") == 1 && level.cursor.kind() == "key"
                && level.document.problems().empty());
    }

    void theListStopsAtItsLimit()
    {
        ThingsBench level("tetris");
        for (int clicks = 0; clicks < 70; ++clicks)
            level.click("newKind");
        QVERIFY(level.count("kinds") == 64 && !level.find("copyKind")->isEnabled()
                && level.document.problems().empty());
    }

    void aLookIsChosenAndThenDrawnByKeyboard()
    {
        ThingsBench level("snake");
        level.click("newKind");
        level.answer("choosePicture", [](QWidget& dialog) {
            auto* gallery = dialog.findChild<QListWidget*>("gallery");
            QTest::keyClick(gallery, Qt::Key_Home);
            QTest::keyClick(gallery, Qt::Key_Return);
        });
        QCOMPARE(*level.chosen().find<std::string>("look"), "key");

        const Cells drawn = level.draw([](QWidget* grid, QWidget& dialog) {
            dialog.findChild<QPushButton*>("clearPixels")->click();
            dialog.findChild<QCheckBox*>("mirrorPixels")->click();
            QTest::keyClick(grid, Qt::Key_Space);
            QTest::keyClick(grid, Qt::Key_Down, Qt::ShiftModifier);
        });
        QVERIFY((drawn == Cells{{7, 8}, {8, 8}, {7, 9}, {8, 9}}));
        QVERIFY(level.document.program()->kinds.back().look.color == Color::Yellow);
        const Cells changed
            = level.draw([](QWidget* grid, QWidget& /*dialog*/) { QTest::keyClick(grid, Qt::Key_Space); });
        QVERIFY((changed == Cells{{7, 8}, {7, 9}, {8, 9}}));
        level.document.history().undo();
        level.document.history().undo();
        QVERIFY(level.chosen().find<std::string>("look") != nullptr
                && !level.chosen().fields.contains("color"));
    }

    void theSceneKeepsTheKindsOwnPace()
    {
        const logic::Kind kind{.motion = logic::Motion::Drift,
                               .heading = 2,
                               .speed = 150,
                               .firesEveryMs = 2000,
                               .lastsMs = 3000};
        const auto at = [&](double seconds) { return KindScene::of(kind, 4, seconds); };
        QCOMPARE(*at(1).thing - *at(0).thing, QPointF(1.5, 0));
        QVERIFY(at(1.9).shots.empty() && at(2.1).shots.size() == 1);
        QVERIFY(at(2.9).thing && !at(3.1).thing);
    }
};

QUARTERS_TEST(ThingsPaneTest)
#include "ThingsPaneTest.moc"
