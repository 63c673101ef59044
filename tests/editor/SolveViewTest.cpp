#include "editor/solving/SolveView.h"
#include "gamecore/Catalog.h"
#include "gamecore/match/Playback.h"
#include "tests/editor/PlainArt.h"
#include "tests/support/PuzzleLevels.h"
#include "tests/support/qt/TestMain.h"

#include <QtTest>

namespace quarters::test {

namespace {

struct SolvePage {
    explicit SolvePage(const std::vector<std::string>& changes)
    {
        document.open(setupOf(game, changes).rules);
        QObject::connect(&view, &SolveView::pathChanged, &view,
                         [this](const std::shared_ptr<const Trace>& now) { path = now; });
        QObject::connect(&view, &SolveView::watchWanted, &view,
                         [this](const Replay& replay) { watched.emplace(replay); });
        view.show();
    }

    QString text(const char* label) const { return view.findChild<QLabel*>(label)->text(); }
    bool isRunning() const { return button->text() == u"Stop"; }
    bool solve() const
    {
        button->click();
        return isRunning() && QTest::qWaitFor([this] { return !isRunning(); }, 120'000);
    }

    const GameDefinition& game = findGame(catalog(), "snake");
    PlainArt art;
    RulesDocument document{game};
    std::shared_ptr<const Trace> path;
    std::optional<Playback> watched;
    SolveView view{game, document, art};
    QPushButton* button = view.findChild<QPushButton*>("runSolver");
    QListWidget* wins = view.findChild<QListWidget*>("solveWins");
};

} // namespace

class SolveViewTest : public QObject {
    Q_OBJECT

private slots:
    void aPuzzleIsWonInTheFewestMovesAndTheWinCanBeWatched()
    {
        SolvePage page(cratePuzzle({"", "..c.t"}));
        QVERIFY(page.text("solveStatus").contains("at most 1 GB"));
        QVERIFY(page.solve());
        QVERIFY(page.text("solveVerdict").startsWith("Won in 4 moves"));
        QVERIFY(page.text("solveDetails").startsWith("No win takes fewer moves."));
        QTRY_VERIFY(page.path != nullptr);

        QTest::keyClick(page.wins, Qt::Key_Return);
        page.watched.value().runToEnd();
        QVERIFY(page.watched->match().status().outcome == Outcome::Won);
        QCOMPARE(page.watched->replay().plan.lineup[0], solverKey);
    }

    void anAnswerGoesWhenTheLevelChangesButNotWhenItsWordsDo()
    {
        SolvePage page(cratePuzzle({"", "..c.t"}));
        QVERIFY(page.solve());
        QTRY_VERIFY(page.path != nullptr);
        page.document.setNote(&Notes::description, "Push it");
        QVERIFY(page.text("solveVerdict").startsWith("Won in 4 moves"));
        page.view.hide();
        page.document.set(*page.game.rules.find("width"), 7);
        QCOMPARE(page.text("solveVerdict"), "Can this level be won?");
        QVERIFY(page.path == nullptr);
        QCOMPARE(page.wins->count(), 0);

        page.view.start();
        page.document.history().undo();
        QVERIFY(!page.isRunning());
        QTest::qWait(200);
        QCOMPARE(page.text("solveVerdict"), "Can this level be won?");
    }

    void aCrateInACornerIsImpossible()
    {
        SolvePage page(cratePuzzle({".....c", "..t"}));
        QVERIFY(page.solve());
        QCOMPARE(page.text("solveVerdict"), "It cannot be won");
    }

    void aStoppedSearchDoesNotKnow()
    {
        SolvePage page(cratePuzzle({".....c", "..t"}));
        page.button->click();
        page.button->click();
        QCOMPARE(page.text("solveVerdict"), "The computer does not know");
    }

    void aLevelWithoutAGoalSaysWhatToDo()
    {
        SolvePage page({});
        QCOMPARE(page.text("solveVerdict"), "This level has no goal");
        QVERIFY(page.text("solveDetails").contains("add a sentence that wins"));
        QVERIFY(!page.button->isEnabled());
        page.document.set(*page.game.rules.find("fruitGoal"), 2);
        QVERIFY(page.button->isEnabled());
    }

    void aShortcutIsListedWithItsReplay()
    {
        SolvePage page(keyLevel(R"(["......e", "....d", "", "k"])"));
        page.button->click();
        QTRY_VERIFY_WITH_TIMEOUT(!page.wins->findItems("doing nothing", Qt::MatchContains).isEmpty(),
                                 120'000);
        page.view.stop();
        QVERIFY(page.text("solveVerdict").endsWith(" seconds, but it can be cheated"));
        page.wins->setCurrentItem(page.wins->findItems("doing nothing", Qt::MatchContains).front());
        page.view.findChild<QPushButton*>("watchWin")->click();
        QVERIFY(page.watched.value().replay().inputs.empty());
    }
};

QUARTERS_TEST(SolveViewTest)

} // namespace quarters::test

#include "SolveViewTest.moc"
