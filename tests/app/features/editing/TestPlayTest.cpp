// Playing a level from the editor, and coming back.
#include "app/store/files/Files.h"
#include "editor/timeline/TrackList.h"
#include "tests/app/features/editing/EditorFixture.h"

using namespace quarters;
using namespace quarters::test;

class TestPlayTest : public EditorFixture {
    Q_OBJECT

    void openWinningLevel()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("soon.json");
        writeFileAtomically(path, R"({"game": "snake", "rules": {"rankBy": "time",
                                      "logic": [{"when": {"after": 0.2}, "do": [{"end": "win"}]}]}})");
        toggleEditor();
        m_player->drop(path);
        QTRY_COMPARE(openName(), "soon");
    }

private slots:
    void init() { start(); }
    void cleanup() { m_player.reset(); }

    void aTestPlayStartsAtTheChosenLevelAndLosesNothing()
    {
        toggleEditor();
        pick("editedGame", 2);
        pick("testPlayFrom", m_player->find<QComboBox>("testPlayFrom")->findText("Level 4"));
        auto* table = m_player->find("speedLevels")->findChild<QTableView*>();
        table->setFocus();
        table->setCurrentIndex(table->model()->index(0, 1));
        m_player->type("250"); // Not yet entered.
        m_player->tap(Qt::Key_F5);

        const Session* session = m_player->session();
        QVERIFY(session != nullptr && !isEditing());
        QCOMPARE(session->plan().origin, Origin::LateTestPlay);
        QCOMPARE(session->match().status().level, 4);
        QCOMPARE(std::get<Table>(session->plan().setup.rules.at("speedLevels"))[0][1], 250'000);
        toggleEditor();
        QVERIFY(isEditing() && m_player->find("undo")->isEnabled());
        QCOMPARE(field("startLevel"), 1);
    }

    void aTestPlayAsksForNoNameAndOneKeyLeadsToItsTimeline()
    {
        openWinningLevel();
        QWidget* const focus = QApplication::focusWidget();
        m_player->tap(Qt::Key_F5);
        QVERIFY(m_player->waitFor(State::Over));
        QVERIFY(m_player->matchPage()->findChild<QLineEdit*>() == nullptr);
        QCOMPARE(m_player->textOf("back"), "Back to the editor");
        QVERIFY(m_player->waitFor(
            [&] { return qobject_cast<QPushButton*>(QApplication::focusWidget()) != nullptr; }));
        m_player->tap(Qt::Key_Escape);

        QVERIFY(isEditing() && QApplication::focusWidget() == focus);
        QCOMPARE(m_player->find<TrackList>("timelineTracks")->topLevelItem(0)->text(TrackList::Figure), "1×");
        pick("editedPreset", 0);
        QVERIFY(m_player->find("timeline") == nullptr);
    }

    void aWinFromTheCursorIsNotRanked()
    {
        openWinningLevel();
        m_player->tap(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(m_player->waitFor(State::Over));
        QCOMPARE(m_player->session()->match().status().outcome, Outcome::Won);
        QTRY_COMPARE(m_player->textOf("notEntered"), "A test play that skips the beginning is not ranked.");
    }

    void aGameInProgressOutlastsEditsAndTestPlays()
    {
        m_player->tap(Qt::Key_Return);
        QVERIFY(m_player->waitFor([&] { return m_player->session()->match().ticks() > 0; }));
        toggleEditor();
        const std::uint64_t hash = m_player->session()->match().hash();
        enter("width", "12");
        m_player->click("testPlay");
        QCOMPARE(m_player->session()->plan().origin, Origin::TestPlay);
        toggleEditor();
        QVERIFY(isEditing());
        toggleEditor();

        QCOMPARE(&m_player->matchPage()->driver(), m_player->game());
        QCOMPARE(m_player->state(), State::Paused);
        QCOMPARE(m_player->session()->match().hash(), hash);
    }
};

QUARTERS_TEST(TestPlayTest)
#include "TestPlayTest.moc"
