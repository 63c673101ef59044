#include "editor/timeline/PlayLog.h"

#include "app/formats/ReplayFormat.h"
#include "gamecore/Catalog.h"
#include "gamecore/match/Playback.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QtTest>

using namespace quarters;
using namespace quarters::test;

class PlayLogTest : public QObject {
    Q_OBJECT

    std::optional<Match> m_match;
    std::optional<PlayLog> m_log;

    void start(const char* game, const std::vector<std::string>& changes)
    {
        m_match.emplace(setupOf(findGame(catalog(), game), changes));
        m_log.emplace(*m_match);
    }

    void step(const Input& input = {})
    {
        m_match->step(input);
        m_log->follow(*m_match);
    }

    void tap(const QString& buttons)
    {
        const std::vector<std::string> keys = m_match->definition().buttonKeys();
        for (const QString& key : buttons.split(u' ')) {
            const auto button = static_cast<int>(std::ranges::find(keys, key.toStdString()) - keys.begin());
            QVERIFY2(button < std::ssize(keys), qPrintable(key));
            step({{0, button, true}});
            step({{0, button, false}});
        }
    }

    QList<Instant> firingsOf(int sentence) const
    {
        QList<Instant> all;
        const FiringCourse& course = m_log->sentences().at(sentence);
        for (auto at = course.next(0); at && *at <= m_log->length(); at = course.next(*at + 1))
            all << *at;
        return all;
    }

    std::int64_t valueOf(const char* name, Instant at, int seat = 0) const
    {
        return std::ranges::find(m_log->counters(), name, &PlayLog::Counter::name)->seats.at(seat).at(at);
    }

private slots:
    void everyExamplesFiringsAreFoundAgainAtTheirInstants()
    {
        for (const auto& file : filesBelow(sourcePath("tests/examples"))) {
            Playback playback(readReplay(contentsOf(file), catalog()));
            PlayLog log(playback.match());
            std::map<int, std::int64_t> counts;
            while (!playback.atEnd()) {
                playback.step();
                log.follow(playback.match());
                for (const SentenceFired& fired : playback.match().lastEvents().firings)
                    ++counts[fired.sentence];
            }
            for (const auto& [sentence, count] : counts) {
                const FiringCourse& course = log.sentences().at(sentence);
                QVERIFY2(course.countUntil(log.length()) == count, file.c_str());
                const Instant last = course.previous(log.length()).value();
                const Match then = log.matchAt(last);
                QVERIFY2(
                    last == 0
                        || std::ranges::count(then.lastEvents().firings, sentence, &SentenceFired::sentence)
                            > 0,
                    file.c_str());
            }
        }
    }

    void aPuzzleCountsMovesAndForgetsThoseTakenBack()
    {
        start("snake",
              {"stepByKey=true", "fruitCount=0", "startLength=1", "starts=[[0, 0]]",
               R"(kinds=[{"name": "gem", "symbol": "g", "touch": "collect"}])",
               R"(layers=[{"name": "a", "rows": ["..g"]}])",
               R"(logic=[{"when": {"after": 0}, "do": [{"say": "Go"}]},
                                  {"when": {"touched": "gem"}, "do": [{"add": "gems"}]}])"});
        step();
        QVERIFY(!m_log->hasBegun());
        tap("right right right");
        QCOMPARE(firingsOf(1), {2});
        QVERIFY(valueOf("gems", 1) == 0 && valueOf("gems", 2) == 1);
        QCOMPARE(shown<Cell>(m_log->matchAt(2), "head").x, 2);

        tap("undo undo");
        QVERIFY(m_log->length() == 1 && firingsOf(1).isEmpty());
        tap("redo");
        QCOMPARE(m_log->sentences()[1].countUntil(2), 1);
        tap("undo undo down right right");
        QVERIFY(firingsOf(1).isEmpty() && valueOf("gems", 3) == 0);
        QCOMPARE(m_log->sentences()[0].countUntil(3), 1);
        QCOMPARE(firingsOf(0), {0});
        QCOMPARE(shown<Cell>(m_log->matchAt(2), "head").y, 1);
    }

    void aRedonePieceBringsItsFiringsBack()
    {
        start("tetris",
              {"puzzle=true", R"(logic=[{"when": {"rises": "pieces", "by": 2}, "do": [{"add": "pairs"}]}])"});
        tap("drop drop drop undo undo");
        QVERIFY(firingsOf(0).isEmpty());
        tap("redo");
        QCOMPARE(firingsOf(0), {2});
        QVERIFY(valueOf("pairs", 2) == 1 && valueOf("pieces", 2) == 2);
    }

    void eachRoundAndEachSeatHasItsOwnCount()
    {
        start("blockade",
              {"roundsToWin=2", "width=12", "height=12", R"(starts=[[1, 1, "right"], [7, 9, "right"]])",
               R"(kinds=[{"name": "pad", "symbol": "p"}])", R"(layers=[{"name": "a", "rows": ["", "...p"]}])",
               R"(logic=[{"when": {"touched": "pad"}, "do": [{"add": "pads"}]}])"});
        while (!m_match->isOver())
            step();
        const QList<Instant> firings = firingsOf(0);
        QCOMPARE(firings.size(), 2);
        QVERIFY(valueOf("pads", firings[0]) == 1 && valueOf("pads", firings[0], 1) == 0);
        QVERIFY(valueOf("pads", firings[1] - 1) == 0 && valueOf("pads", firings[1]) == 1);
        QCOMPARE(m_log->rounds().at(firings[1]), m_log->rounds().at(firings[0]) + 1);
    }

    void anyTickOfALongGameComesBackAsItWas()
    {
        start("snake",
              {"fruitCount=0", "startLength=1",
               R"(logic=[{"when": {"every": 0.001}, "do": [{"add": "ticks"}]}])"});
        Random random(1);
        std::map<Ticks, std::uint64_t> hashes;
        while (m_match->ticks() < 20 * ticksPerMinute && !m_match->isOver()) {
            step(randomInput(*m_match, random));
            if (m_match->ticks() % 7001 == 0)
                hashes[m_match->ticks()] = m_match->hash();
        }
        QCOMPARE(m_log->sentences()[0].countUntil(m_log->length()), 20 * ticksPerMinute);
        for (const auto& [tick, hash] : hashes)
            QVERIFY(m_log->matchAt(tick).hash() == hash && valueOf("ticks", tick) == tick);
    }
};

QUARTERS_TEST(PlayLogTest)
#include "PlayLogTest.moc"
