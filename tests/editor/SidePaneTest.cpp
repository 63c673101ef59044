#include "editor/form/SidePane.h"

#include "editor/form/FoldButton.h"
#include "gamecore/Catalog.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"

#include <QtTest>
#include <QtWidgets>

using namespace quarters;
using namespace quarters::test;

class SidePaneTest : public QObject {
    Q_OBJECT

    const GameDefinition* m_game = nullptr;
    std::unique_ptr<RulesDocument> m_document;
    std::unique_ptr<LevelCursor> m_cursor;
    std::unique_ptr<SidePane> m_side;

    void open(const char* game, const std::vector<std::string>& changes = {})
    {
        m_game = &findGame(catalog(), game);
        m_document = std::make_unique<RulesDocument>(*m_game);
        m_document->open(setupOf(*m_game, changes).rules);
        m_cursor = std::make_unique<LevelCursor>(*m_document);
        m_side = std::make_unique<SidePane>(*m_document, *m_cursor, m_game);
        m_side->setPage(SidePane::Tab::Things, withName("thingsPage", new QLineEdit));
        m_side->setPage(SidePane::Tab::Logic, withName("logicPage", new QLineEdit));
        m_side->resize(400, 500);
        m_side->show();
        QVERIFY(QTest::qWaitForWindowActive(m_side.get(), 60'000));
    }

    void edit(const std::string& key, RuleValue value)
    {
        m_document->set(*m_game->rules.find(key), std::move(value));
    }

    template <typename Widget = QWidget>
    Widget* part(const char* name)
    {
        return m_side->findChild<Widget*>(name);
    }

    FoldButton* fold(const QString& title)
    {
        const auto folds = m_side->findChildren<FoldButton*>();
        return *std::ranges::find(folds, title, &FoldButton::text);
    }

private slots:
    void cleanup()
    {
        m_side.reset();
        m_cursor.reset();
    }

    void aFoldedGroupOpensByKeyAndTellsWhatItHides()
    {
        open("tetris");
        FoldButton* start = fold("Start");
        QVERIFY(!part("garbageRows")->isVisible() && start->accessibleDescription().isEmpty());
        edit("garbageRows", 3);
        QCOMPARE(start->accessibleDescription(), "changed");
        edit("garbageRows", 25);
        QCOMPARE(start->accessibleDescription(), "has a problem");
        edit("pieceLimit", 3);
        edit("garbageRows", 0);
        QCOMPARE(fold("How is it won?")->accessibleDescription(), "has a warning");

        QTest::keyClick(start, Qt::Key_Return);
        QVERIFY(part("garbageRows")->isVisible());
        QTest::keyClick(start, Qt::Key_Left);
        QVERIFY(!part("garbageRows")->isVisible());
    }

    void aSearchFindsFoldedRulesAndNotesByTheirWordsAndNotTheirKeys()
    {
        open("snake");
        auto* search = part<QLineEdit>("ruleSearch");
        search->setText("áuthor");
        QVERIFY(part("author")->isVisible() && !part("width")->isVisible());
        QTest::keyClick(search, Qt::Key_Return);
        QVERIFY(part("author")->hasFocus());
        search->setFocus();
        search->setText("stepByKey");
        QVERIFY(part("noRuleFound")->isVisible() && !part("stepByKey")->isVisible());
    }

    void anUnknownSceneryIsKeptUntilAnotherIsChosen()
    {
        open("snake");
        m_document->setNote(&Notes::scenery, "moon");
        edit("width", 20);
        QVERIFY(part<QComboBox>("scenery")->currentText() == "No scenery"
                && m_document->notes().scenery == "moon");
        QTest::keyClick(part("scenery"), Qt::Key_Down);
        QCOMPARE(m_document->notes().scenery, "meadow");
    }

    void aRuleThatASentenceSetsStaysThoughItHasNoEffectByItself()
    {
        const std::string unused = "locking=nextFall";
        open("tetris", {unused, R"(logic=[{"when": {"after": 1}, "do": [{"set": "lockResets", "to": 1}]}])"});
        fold("Pieces")->click();
        QVERIFY(part("lockResets")->isVisible() && !part("lockDelayMs")->isVisible());
    }

    void aProblemLeadsToItsRuleThroughASearchAndAFold()
    {
        open("tetris");
        part<QLineEdit>("ruleSearch")->setText("width");
        part<QTabBar>("sideTabs")->setCurrentIndex(2);
        edit("garbageRows", 25);
        QVERIFY(part<QLabel>("firstProblem")->text().contains("room for at most"));
        part<QPushButton>("showProblem")->click();
        QVERIFY(part("garbageRows")->hasFocus());
        QTRY_VERIFY(!part("garbageRows")->visibleRegion().isEmpty());
    }

    void aProblemLeadsToItsSentenceOrKind()
    {
        open("snake",
             {R"(kinds=[{"name": "a"}, {"name": "b"}])",
              R"(logic=[{"when": {"touched": "a"}, "do": [{"say": "x"}]},
                                 {"when": {"touched": "b"}, "do": [{"say": "x"}]}])"});
        Records kinds = m_document->records("kinds");
        kinds[1].fields["name"] = std::string("c");
        edit("kinds", kinds);
        m_side->showFirstProblem();
        QVERIFY(part("logicPage")->hasFocus() && m_cursor->sentence() == 1);

        kinds[1].fields = {{"name", std::string("b")}, {"size", 99}};
        edit("kinds", kinds);
        m_side->showFirstProblem();
        QVERIFY(part("thingsPage")->hasFocus() && m_cursor->kind() == "b");
        QVERIFY(!part<QLabel>("firstProblem")->text().contains("size:"));
    }

    void theTabsFollowTheCursorButLeaveWorkOnSentencesAlone()
    {
        open("snake",
             {R"(kinds=[{"name": "a"}, {"name": "b"}])",
              R"(logic=[{"when": {"after": 1}, "do": [{"say": "x"}]}])"});
        m_cursor->setKind("wall");
        QVERIFY(part("width")->isVisible());
        m_cursor->setKind("a");
        QVERIFY(part("thingsPage")->isVisible());
        m_cursor->setSentence(0);
        m_cursor->setKind("b");
        QVERIFY(part("logicPage")->isVisible());
    }

    void aStartThatHasGoneFallsBackToTheBeginning()
    {
        open("invaders", {"goalWaves=3"});
        auto* from = part<QComboBox>("testPlayFrom");
        from->setCurrentText("Wave 3");
        QCOMPARE(m_side->testPlay().start().level, 3);
        QVERIFY(!m_document->isModified());
        edit("goalWaves", 2);
        QVERIFY(m_side->testPlay().start() == TestStart());
        QTRY_COMPARE(from->currentText(), "From the start");
    }
};

QUARTERS_TEST(SidePaneTest)
#include "SidePaneTest.moc"
