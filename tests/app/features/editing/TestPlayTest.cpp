// Playing a level from the editor, and coming back.
#include "tests/app/features/editing/EditorFixture.h"

using namespace quarters;
using namespace quarters::test;

class TestPlayTest : public EditorFixture {
    Q_OBJECT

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
