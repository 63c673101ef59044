// Where editing starts: from a template, or from the level that the lobby shows.
#include "editor/painter/GridCanvas.h"
#include "tests/app/features/editing/EditorFixture.h"

using namespace quarters;
using namespace quarters::test;

class NewLevelTest : public EditorFixture {
    Q_OBJECT

    void startFrom(const QString& name)
    {
        QTimer::singleShot(0, [&] {
            auto* list = QApplication::activeModalWidget()->findChild<QListWidget*>("templates");
            const QRect tile = list->visualItemRect(list->findItems(name, Qt::MatchExactly).at(0));
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, tile.center());
        });
        m_player->find<QPushButton>("new")->click();
        comeBack();
    }

private slots:
    void init() { start(); }
    void cleanup() { m_player.reset(); }

    void aNewLevelIsPlayedWithoutANameAndNamedWhenItIsSaved()
    {
        toggleEditor();
        startFrom("Two rooms");
        QVERIFY(openName() == "My level" && field("width") == 20 && !stored("My level"));
        m_player->tap(Qt::Key_F5);
        QVERIFY(m_player->waitFor([&] { return m_player->session() != nullptr; }));
        toggleEditor();
        QVERIFY(isEditing() && openName() == "My level");
        answering({"Rooms"}, [&] { m_player->click("save"); });
        QVERIFY(storedWidth("Rooms") == 20 && m_player->selection().preset().preset.name == "Rooms");
    }

    void addingALevelToAPackSavesNothingOverItUnasked()
    {
        toggleEditor();
        startFrom("Two rooms");
        answering({"Rooms"}, [&] { m_player->click("save"); });
        enter("width", "22");
        answering({"Cancel"}, [&] { m_player->click("addToPack"); });
        QVERIFY(storedWidth("Rooms") == 20 && isEditing());
    }

    void aNewLevelOpensOnTheCanvasWithTheKeyboard()
    {
        toggleEditor();
        m_player->tap(Qt::Key_F6);
        startFrom("Empty board");
        QVERIFY(m_player->find("level.page")->isAncestorOf(m_player->shell().focusWidget()));
    }

    void aKeyAndADoorAreMadeAndWonInTenActions()
    {
        const auto choosePart = [this](const QString& name) {
            auto* parts = m_player->find<QListWidget>("parts");
            const QRect row = parts->visualItemRect(parts->findItems(name, Qt::MatchExactly).at(0));
            QTest::mouseClick(parts->viewport(), Qt::LeftButton, {}, row.center());
        };
        const auto clickCell = [this](Cell cell) {
            auto* canvas = m_player->find("level.page")->findChild<GridCanvas*>();
            QTest::mouseClick(canvas->viewport(), Qt::LeftButton, {},
                              canvas->areaOf(cell).center().toPoint());
        };
        toggleEditor();
        startFrom("Empty board"); // This takes two actions.
        choosePart("Key and door");
        clickCell({5, 5});
        clickCell({7, 5});
        choosePart("Exit");
        clickCell({9, 5});
        m_player->tap(Qt::Key_F5);
        QVERIFY(m_player->waitFor(State::Over)); // This presses the key that sets the snake off.
        QCOMPARE(m_player->session()->match().status().outcome, Outcome::Won);
    }

    void aNewLevelWaitsInTheEditorAndInTheDraft()
    {
        toggleEditor();
        startFrom("Puzzle");
        enter("width", "12");
        toggleEditor();
        toggleEditor();
        QVERIFY(openName() == "My level" && field("width") == 12);

        m_player.reset();
        const Replies replies({"Restore"});
        m_player = std::make_unique<Player>();
        QVERIFY(m_player->waitFor([&] { return isEditing(); }));
        QVERIFY(openName() == "My level" && field("width") == 12);
    }

    void theLevelThatTheLobbyShowsIsEditedAsACopy()
    {
        m_player.reset();
        forgetUserData();
        m_player = std::make_unique<Player>();
        const PresetEntry level = m_player->selection().level().value().entry();
        toggleEditor();
        QVERIFY(openName() == level.title()
                && field("width") == std::get<int>(level.preset.rules.at("width")));
        enter("width", "90");
        toggleEditor();
        toggleEditor();
        command("savePreset", {"Wider"});
        QCOMPARE(storedWidth("Wider"), 90);
        QVERIFY(!m_player->selection().level());
    }
};

QUARTERS_TEST(NewLevelTest)
#include "NewLevelTest.moc"
