#include "app/ui/play/GoalBar.h"

#include "gamecore/Catalog.h"
#include "tests/support/LogicLevels.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

class GoalBarTest : public QObject {
    Q_OBJECT

private slots:
    void aSayingAndAPowerUpComeAndGoWithoutMovingTheField()
    {
        const Look look;
        const MatchPlan plan{.setup = setupOf(findGame(catalog(), "snake"),
                                              {quoting("logic",
                                                       "[{'when':{'after':1},'do':[{'say':'<b>Run</"
                                                       "b>'},{'set':'movesPerSecond','to':20,'for':2}]}]")}),
                             .briefing = {.hint = "Wait for it"}};
        GoalBar bar(look);
        bar.describe(plan);
        const int height = bar.sizeHint().height();
        Match match(plan.setup);
        Frame frame;
        const auto showAfter = [&](int seconds) {
            play(match, Ticks{seconds} * ticksPerSecond);
            match.draw(frame);
            bar.display(frame, partyColors);
            QCOMPARE(bar.sizeHint().height(), height);
        };
        const auto* saying = bar.findChild<QLabel*>("saying");
        const auto* bars = bar.findChild<QWidget*>("timedBars");

        showAfter(2);
        QCOMPARE(saying->text(), "<b>Run</b>");
        QCOMPARE(saying->textFormat(), Qt::PlainText);
        QVERIFY(bar.findChild<QLabel*>("hint")->isHidden());
        QVERIFY(!bars->accessibleName().isEmpty());

        showAfter(10);
        QVERIFY(saying->text().isEmpty() && bars->accessibleName().isEmpty());
        QVERIFY(!bar.findChild<QLabel*>("hint")->isHidden());
    }
};

QUARTERS_TEST(GoalBarTest)

} // namespace quarters::test

#include "GoalBarTest.moc"
