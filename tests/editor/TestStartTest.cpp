#include "editor/form/TestStart.h"

#include "gamecore/Catalog.h"
#include "gamecore/rules/Validation.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QtTest>

using namespace quarters;
using namespace quarters::test;

class TestStartTest : public QObject {
    Q_OBJECT

    using From = TestStart::From;

    const GameDefinition* m_game = nullptr;
    std::unique_ptr<RulesDocument> m_document;
    std::unique_ptr<LevelCursor> m_cursor;

    void open(const GameDefinition& game, const RuleValues& rules)
    {
        m_cursor.reset();
        m_game = &game;
        m_document = std::make_unique<RulesDocument>(game);
        m_document->open(rules);
        m_cursor = std::make_unique<LevelCursor>(*m_document);
    }

    void open(const char* id, const std::vector<std::string>& changes = {})
    {
        open(findGame(catalog(), id), setupOf(findGame(catalog(), id), changes).rules);
    }

    void openExample(const char* id, const char* name)
    {
        open(findGame(catalog(), id), shippedPreset(findGame(catalog(), id), name).rules);
    }

    Match playedFrom(const TestStart& start, Ticks ticks = 0) const
    {
        Match match(Setup::of(*m_game, start.rulesFor(*m_document, *m_cursor), 1));
        play(match, ticks);
        return match;
    }

private slots:
    void cleanup() { m_cursor.reset(); }

    void everyStageAndWaveOfEveryPresetCanBeStartedAt()
    {
        int stages = 0;
        for (const GameDefinition* game : catalog()) {
            for (const Preset& preset : shippedPresets(*game)) {
                open(*game, preset.rules);
                for (const TestStart& start : TestStart::allIn(*m_document)) {
                    stages += start.from == From::Stage ? 1 : 0;
                    if (start.from != From::Cursor && start.level < 25)
                        QVERIFY2(validate(game->rules, start.rulesFor(*m_document, *m_cursor)).empty(),
                                 preset.name.c_str());
                }
            }
        }
        QVERIFY(stages >= 4);
    }

    void thePlayerStartsAtTheCursorInEveryGameThatHasAPlace()
    {
        const auto startedAt = [&](const char* game, Ticks ticks) {
            open(game);
            m_cursor->setCell({10, 4});
            return playedFrom({From::Cursor}, ticks);
        };
        QVERIFY(shown<Cell>(startedAt("snake", 0), "head") == (Cell{10, 4}));
        QVERIFY(shown<Cells>(startedAt("blockade", 0), "heads").front() == (Cell{10, 4}));
        QVERIFY(shown<Cell>(startedAt("asteroids", 31), "ship") == (Cell{420, 180}));
        QCOMPARE(shown(startedAt("invaders", 2), "cannon"), 84);
        open("tetris");
        QCOMPARE(std::ranges::count(TestStart::allIn(*m_document), From::Cursor, &TestStart::from), 0);
    }

    void aSnakeTurnsAwayFromAWallButCannotStartInOne()
    {
        open("snake", {"wrap=false", drawing("walls", {"...", "..#"})});
        m_cursor->setCell({1, 1});
        QVERIFY(shown<Cell>(playedFrom({From::Cursor}), "head") == (Cell{1, 1}));
        m_cursor->setCell({2, 1});
        QVERIFY(!validate(m_game->rules, TestStart{From::Cursor}.rulesFor(*m_document, *m_cursor)).empty());
    }

    void aStageComesWithWhatItsSentenceSets()
    {
        openExample("tetris", "Three locks");
        const Match match = playedFrom({From::Stage, "tower"}, 1);
        const auto things = shown<Inspection::Counts>(match, "things");
        QVERIFY(things.at("first key") == 0 && things.at("last key") == 1);
        QCOMPARE(shown<std::string>(match, "next"), "SZ");
    }

    void aStageComesWithTheCountsThatLeadToIt()
    {
        openExample("blockade", "Lawn mower");
        for (const auto& [stage, lawns] : {std::pair("lawn 2", 1), {"lawn 3", 2}}) {
            const Match match = playedFrom({From::Stage, stage}, 1);
            QCOMPARE(shown<Inspection::NumbersByName>(match, "counters").at("lawns").front(), lawns);
        }
    }

    void theEndOfAnEarlierStageDoesNotLeadBack()
    {
        open(
            "snake",
            {R"(kinds=[{"name": "a", "symbol": "a"}, {"name": "b", "symbol": "b"}, {"name": "c", "symbol": "c"}])",
             R"(layers=[{"name": "1", "rows": ["a"]}, {"name": "2", "rows": ["b"], "later": true},
                                  {"name": "3", "rows": ["c"], "later": true}])",
             R"(logic=[{"when": {"none": "a"}, "do": [{"stage": "2"}]},
                                 {"when": {"touched": "b"}, "do": [{"stage": "3"}]}])"});
        m_cursor->setLayer("3");
        m_cursor->setCell({20, 5});
        for (const TestStart& start : {TestStart{From::Stage, "3"}, TestStart{From::Cursor}})
            QCOMPARE(shown<Inspection::Counts>(playedFrom(start, 5), "things").at("c"), 1);
    }

    void stagesThatACounterTellsApartGoOnInTheOrderOfTheirLayers()
    {
        open(
            "snake",
            {R"(layers=[{"name": "2", "later": true}, {"name": "3", "later": true}])",
             R"(logic=[{"when": {"every": 1}, "if": [{"counter": "n", "atLeast": 2}], "do": [{"end": "win"}]},
                                 {"when": {"every": 1}, "if": [{"counter": "n", "atLeast": 1, "below": 2}],
                                  "do": [{"stage": "3"}, {"add": "n"}]},
                                 {"when": {"every": 1}, "if": [{"counter": "n", "below": 1}],
                                  "do": [{"stage": "2"}, {"add": "n"}]}])"});
        QCOMPARE(TestStart::allIn(*m_document).back().stage, "3");
        QCOMPARE(playedFrom({From::Stage, "2"}, 999).ticks(), 120);
        QCOMPARE(playedFrom({From::Stage, "3"}, 999).ticks(), 60);
    }

    void aLaterWaveEndsWhereTheLevelEnds()
    {
        openExample("invaders", "The third wave");
        QCOMPARE(TestStart::allIn(*m_document).back().level, 3);
        m_cursor->setLayer("boss");
        for (const TestStart& start : {TestStart{.from = From::Level, .level = 3}, TestStart{From::Cursor}}) {
            const Match match = playedFrom(start, 2);
            QVERIFY(shown(match, "wave") == 3 && std::get<int>(match.setup().rules.at("goalWaves")) == 1);
        }
    }
};

QUARTERS_TEST(TestStartTest)
#include "TestStartTest.moc"
