#include "editor/timeline/TimelinePane.h"

#include "gamecore/Catalog.h"
#include "tests/editor/PlainArt.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"

#include <QtTest>
#include <QtWidgets>

#include <ctime>

using namespace quarters;
using namespace quarters::test;

class TimelinePaneTest : public QObject {
    Q_OBJECT

    static constexpr const char* fourSentences = R"(logic=[
        {"when": {"after": 9}, "do": [{"say": "Off"}], "off": true},
        {"when": {"touched": "gem"}, "do": [{"add": "gems"}]},
        {"when": {"after": 99}, "do": [{"end": "win"}]},
        {"when": {"after": 1}, "do": [{"say": "Hello"}]}])";

    PlainArt m_art;
    std::unique_ptr<RulesDocument> m_document;
    std::unique_ptr<LevelCursor> m_cursor;
    std::unique_ptr<TimelinePane> m_pane;
    TrackList* m_list = nullptr;

    /// The snake runs along the top row, over gems in the cells 5 and 20.
    void play(const char* logic, Ticks ticks)
    {
        const GameDefinition& game = findGame(catalog(), "snake");
        Match match(setupOf(game,
                            {"fruitCount=0", "starts=[[3, 0]]", logic,
                             R"(kinds=[{"name": "gem", "symbol": "g", "touch": "collect"}])",
                             R"(layers=[{"name": "a", "rows": [".....g..............g"]}])"}));
        const auto log = std::make_shared<PlayLog>(match);
        while (match.ticks() < ticks) {
            match.step({});
            log->follow(match);
        }
        m_document = std::make_unique<RulesDocument>(game);
        m_document->open(match.setup().rules);
        m_cursor = std::make_unique<LevelCursor>(*m_document);
        m_pane = std::make_unique<TimelinePane>(*m_document, *m_cursor, m_art);
        m_list = m_pane->findChild<TrackList*>();
        m_pane->resize(700, 200);
        m_pane->display(log);
        QVERIFY(QTest::qWaitForWindowExposed(m_pane.get(), 60'000));
    }

    void click(int row, Instant instant, int pixelsBeside = 0)
    {
        QTest::mouseClick(m_list->viewport(), Qt::LeftButton, {},
                          {qRound(m_list->scale().placeOf(instant)) + pixelsBeside,
                           m_list->visualItemRect(m_list->topLevelItem(row)).center().y()});
    }

    QString cellText(int row, int column) const { return m_list->topLevelItem(row)->text(column); }
    QString summary() const { return m_pane->findChild<QLabel*>("timelineSummary")->text(); }
    void setSentences(Records sentences)
    {
        m_document->set(*m_document->schema().find("logic"), std::move(sentences));
    }

private slots:
    void cleanup()
    {
        m_pane.reset();
        m_cursor.reset();
    }

    void itSaysWhichSentencesNeverFired()
    {
        play(fourSentences, 120);
        QCOMPARE(cellText(0, TrackList::Course), "Switched off");
        QCOMPARE(cellText(1, TrackList::Figure), "2×");
        QCOMPARE(cellText(2, TrackList::Course), "Never fired");
        QVERIFY(summary().startsWith("1 sentence") && cellText(4, TrackList::Title) == "gems");
    }

    void aClickNearAMarkShowsItsMomentAndPlaceAndChoosesItsSentence()
    {
        play(fourSentences, 120);
        const Instant first = m_list->tracks()[1].next(0).value();
        click(1, first, 6);
        QCOMPARE(m_cursor->moment().match->ticks(), first);
        QVERIFY(m_cursor->moment().marks.at(0).cell == (Cell{5, 0}) && m_cursor->sentence() == 1);
        QCOMPARE(cellText(4, TrackList::Figure), "1");
    }

    void theKeysAndButtonsGoFromFiringToFiring()
    {
        play(fourSentences, 120);
        QTest::keyClick(m_list, Qt::Key_Down);
        m_list->setCurrentItem(m_list->topLevelItem(1));
        QTest::keyClick(m_list, Qt::Key_Right);
        QTest::keyClick(m_list, Qt::Key_Right);
        QVERIFY(m_cursor->moment().marks.at(0).cell == (Cell{20, 0}));
        m_pane->findChild<QToolButton*>("earlierFiring")->click();
        QVERIFY(m_cursor->sentence() == 3 && m_cursor->moment().match->ticks() == 60);
        QTest::keyClick(m_list, Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(m_cursor->moment().match->ticks(), 120);
        QTest::keyClick(m_list, Qt::Key_Escape);
        QVERIFY(!m_cursor->moment().match && !m_list->instant() && m_pane->isVisible());
    }

    void afterEditsItTellsOfThePlayAndFindsSentencesThatHaveMoved()
    {
        play(fourSentences, 120);
        click(3, 60);
        const Records played = m_document->records("logic");
        setSentences({played[3], played[0]});
        QVERIFY(!m_cursor->moment().match && !m_list->instant());
        QTRY_COMPARE(summary(), "The level has changed since this test play.");
        click(3, 60);
        QVERIFY(m_cursor->sentence() == 0);
        click(1, m_list->tracks()[1].next(0).value());
        QVERIFY(m_cursor->moment().match && !m_cursor->sentence());
        QVERIFY(m_list->topLevelItem(1)->font(TrackList::Title).strikeOut());

        m_document->history().undo();
        QTRY_VERIFY(summary().contains("never fired"));
    }

    void closingItBringsTheLevelBack()
    {
        play(fourSentences, 120);
        click(3, 60);
        m_pane->findChild<QToolButton*>("closeTimeline")->click();
        QVERIFY(m_pane->isHidden() && !m_cursor->moment().match);
    }

    void itStaysQuickAfterALongPlayWithAFiringInEachTick()
    {
        constexpr Ticks length = 20 * ticksPerMinute;
        play(R"(logic=[{"when": {"every": 0.001}, "do": [{"add": "ticks"}]}])", length);
        constexpr int clicks = 20;
        const std::clock_t before = std::clock();
        for (int index = 1; index <= clicks; ++index) {
            click(0, length * index / (clicks + 1));
            m_pane->repaint();
        }
        const double secondsEach = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / clicks;
        QVERIFY(m_cursor->moment().match->ticks() > length / 2 && secondsEach < 0.1);
    }
};

QUARTERS_TEST(TimelinePaneTest)
#include "TimelinePaneTest.moc"
