// How parts get on with each other, and with what a level has already.
#include "app/formats/PartFormat.h"
#include "tests/editor/Workshop.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

using namespace quarters;
using namespace quarters::test;

namespace {

/// In Snake's empty template the snake runs along the fifth row, and reaches this column in that many ticks.
constexpr Ticks ticksToColumn(int x)
{
    return 12 * (x - 3) + 3;
}

constexpr Ticks wholeRow = ticksToColumn(19);

} // namespace

class CombiningPartsTest : public QObject {
    Q_OBJECT

private slots:
    void goalsAddUpInAnyOrder()
    {
        std::vector<std::pair<std::string, Cells>> goals{{"Checkpoints", {{7, 5}, {8, 5}, {9, 5}}},
                                                         {"Exit", {{5, 5}, {14, 5}}},
                                                         {"Gems to collect", {{6, 5}, {11, 5}}}};
        do {
            Workshop level("snake");
            for (const auto& [part, cells] : goals)
                level.place(part, cells);
            QCOMPARE(level.complaints(), "");
            QVERIFY(!level.played(ticksToColumn(13)).isOver());
            QVERIFY(isWon(level.played(ticksToColumn(14))));
        } while (std::ranges::next_permutation(goals, {}, [](const auto& goal) { return goal.first; }).found);
    }

    void withoutAnExitTheLastTaskWins()
    {
        for (const int gem : {5, 12}) {
            Workshop level("snake");
            level.place("Gems to collect", {{gem, 5}});
            level.place("Checkpoints", {{7, 5}, {8, 5}, {9, 5}});
            QVERIFY(!level.played(ticksToColumn(std::max(gem, 9) - 1)).isOver());
            QVERIFY(isWon(level.played(ticksToColumn(std::max(gem, 9)))));
        }
    }

    void aPartIsKnownAgainAfterItsKindsAreRenamed()
    {
        Workshop level("snake");
        level.place("Key and door", {{5, 5}, {7, 5}});
        RuleValues values = level.document.values();
        renameEverywhere(level.game.rules, values, NameOf::Kind, "key", "crowbar");
        level.document.setSome(values);
        level.choose("Key and door");
        QVERIFY(level.document.values() == values);
        QCOMPARE(level.strokes.at(0).kind, "crowbar");
    }

    void aSecondKeyHasItsOwnColourAndOpensOnlyItsOwnDoor()
    {
        Workshop level("snake");
        level.place("Key and door", {{5, 1}, {7, 1}});
        level.place("Another key and door", {{5, 5}, {9, 1}});
        const auto& kinds = level.document.program()->kinds;
        const auto colorOf = [&](const char* name) {
            return std::ranges::find(kinds, name, &logic::Kind::name)->look.color;
        };
        QVERIFY(colorOf("key 2") == colorOf("door 2") && colorOf("key 2") != colorOf("key"));
        const Match match = level.played(wholeRow);
        QVERIFY(thingsOf(match, "door") == 1 && thingsOf(match, "door 2") == 0);
    }

    void aLevelsOwnNamesAreLeftAloneAndItsExitWaitsForGems()
    {
        Workshop level("snake");
        level.set({quoting("kinds", "[{'name':'gem','symbol':'g'}]"),
                   quoting("logic", "[{'when':{'touched':'gem'},'do':[{'end':'win'}]}]")});
        level.paint("gem", {5, 5});
        level.paint("gem", {12, 5});
        level.place("Gems to collect", {{8, 5}});
        QCOMPARE(level.strokes.at(0).kind, "gem 2");
        QVERIFY(!level.played(ticksToColumn(11)).isOver() && isWon(level.played(ticksToColumn(12))));
    }

    void aPartThatWasOnlyLookedAtIsTakenBack()
    {
        Workshop level("snake");
        level.choose("Crate and target");
        level.choose("Hill");
        level.place("Exit", {{8, 5}});
        QCOMPARE(level.count("kinds"), 1);
        QVERIFY(isWon(level.played(wholeRow)));
    }

    void aBossDropsThePowerUpWhicheverComesFirst()
    {
        for (const bool isBossFirst : {true, false}) {
            Workshop level("asteroids");
            level.set({"lives=99"});
            if (!isBossFirst)
                level.place("Power-up", {{12, 3}});
            level.place("Boss", {{3, 3}});
            level.choose("Power-up");
            QCOMPARE(level.complaints(), "");
            const auto powerUpsAfter
                = [&](int seconds) { return thingsOf(level.played(seconds * ticksPerSecond), "power-up"); };
            QCOMPARE(powerUpsAfter(5), powerUpsAfter(3) + 1);
            QVERIFY(isWon(playedBy(level.setup(), {"expert"}, 5 * ticksPerMinute)));
        }
    }

    void theGoalSaysWhatThePartsAskFor()
    {
        const auto goalWith = [](const char* game, const std::vector<std::string>& parts) {
            Workshop level(game);
            for (int x = 5; const std::string& part : parts)
                level.place(part, {{x++, 2}, {x, 7}});
            return level.game.rules.goalOf(level.document.values()).english();
        };
        QCOMPARE(goalWith("snake", {"Exit"}), "Get to the exit");
        QCOMPARE(goalWith("snake", {"Gems to collect"}), "Collect every gem");
        QCOMPARE(goalWith("snake", {"Exit", "Gems to collect"}), "Collect every gem. Get to the exit");
        QCOMPARE(goalWith("snake", {"Crate and target"}), "Cover every target");
        QCOMPARE(goalWith("tetris", {"Gems to collect"}), "Clear every gem");
        QCOMPARE(goalWith("asteroids", {"Boss"}), "Destroy every boss");
    }

    void aFullRowInATetrisStageIsWarnedOf()
    {
        Workshop level("tetris", 1);
        level.choose("Next stage");
        RuleValues values = level.document.values();
        findNamed(level.game.rules, values, NameOf::Layer, "Stage 2")->fields["rows"]
            = CellGrid::fromSymbols({"##########", "#########."});
        level.document.setSome(values);
        QVERIFY2(level.complaints().contains("row 2 from the floor is full"), qPrintable(level.complaints()));
    }

    void eachTetrisStageIsACopyWithItsOwnPieces()
    {
        Workshop level("tetris", 1);
        level.choose("Next stage");
        level.choose("Next stage");
        QCOMPARE(level.cursor.layer(), "Stage 3");
        QCOMPARE(level.complaints(), "");
        Match match(level.setup());
        for (int stage = 0; stage < 3; ++stage) {
            QVERIFY(!match.isOver() && counterOf(match, "stages cleared").front() == stage);
            play(match, 60, "1 1 drop\n20 1 drop");
        }
        QVERIFY(isWon(match));
    }

    void aTaskThatCountsStartsAfreshInTheNextStage()
    {
        Workshop level("asteroids");
        level.place("Hill", {{11, 7}});
        level.choose("Next stage");
        QVERIFY(!isWon(level.played(9 * ticksPerSecond)) && isWon(level.played(15 * ticksPerSecond)));
    }

    void aTaskThatIsAddedToOneStageLeavesTheOthersAlone()
    {
        Workshop level("snake");
        level.place("Gems to collect", {{5, 5}});
        level.choose("Next stage");
        level.place("Crate and target", {{8, 5}, {12, 5}});
        QCOMPARE(level.complaints(), "");
        QVERIFY(!level.played(ticksToColumn(11)).isOver() && isWon(level.played(2 * wholeRow)));
    }

    void deletingAStagesLayerClosesTheGap()
    {
        Workshop level("snake");
        level.place("Exit", {{5, 5}});
        level.choose("Next stage");
        level.choose("Next stage");
        const auto remove = [&](NameOf what, const std::string& name) {
            RuleValues values = level.document.values();
            deleteEverywhere(level.game.rules, values, what, name);
            level.document.setSome(values);
        };
        remove(NameOf::Layer, "Stage 2");
        const Match match = level.played(wholeRow);
        QVERIFY(isWon(match) && counterOf(match, "stages cleared").front() == 1);
        remove(NameOf::Layer, "Stage 3");
        QCOMPARE(level.complaints(), "");
        QVERIFY(isWon(level.played(ticksToColumn(5))) && level.count("logic") == 1
                && level.count("counters") == 0);
    }

    void aGoalThatWentWithAnotherPartComesBack()
    {
        Workshop level("snake");
        level.place("Gems to collect", {{5, 5}});
        level.place("Exit", {{9, 1}});
        RuleValues values = level.document.values();
        deleteEverywhere(level.game.rules, values, NameOf::Kind, "exit");
        level.document.setSome(values);
        level.choose("Gems to collect");
        QVERIFY(isWon(level.played(wholeRow)));
    }

    void aStageNeedsAGoal()
    {
        Workshop level("tetris");
        level.choose("Next stage");
        QVERIFY(level.note.startsWith("A stage needs a goal") && !level.document.isModified());
    }

    void theClosingWallFitsAnyArenaAndIsFittedAgain()
    {
        Workshop level("snake");
        level.set({"starts=[]", "wrap=true"});
        for (const auto& [width, height, rings] :
             {std::tuple(255, 255, 8), {9, 30, 3}, {4, 4, 1}, {40, 13, 5}}) {
            level.set({"width=" + std::to_string(width), "height=" + std::to_string(height)});
            level.choose("Closing wall");
            QCOMPARE(level.complaints(), "");
            QCOMPARE(level.count("layers"), rings);
            QCOMPARE(level.count("logic"), rings + 1);
            QVERIFY(
                (level.document.program()->layers.front().things.back().cell == Cell{width - 1, height - 1}));
        }
    }

    void aPartThatWouldPassALimitSaysSoAndChangesNothing()
    {
        const std::vector<std::tuple<NameOf, std::string, QString>> limits{
            {NameOf::Kind, "Guard", "64 kinds"},
            {NameOf::Layer, "Closing wall", "64 layers"},
            {NameOf::Counter, "Hill", "64 counters"}};
        for (const auto& [what, part, words] : limits) {
            Workshop level("snake");
            RuleValues values = level.document.values();
            while (addNamed(level.game.rules, values, what, "filler")) {
            }
            level.document.open(values);
            level.choose(part);
            QVERIFY(level.note.contains(words) && !level.document.isModified() && level.strokes.empty());
        }
        Workshop level("snake");
        level.place("Key and door", {{5, 5}});
        level.document.setSome(
            {{"logic", Records(logic::maxSentences, level.document.records("logic").front())}});
        level.choose("Exit");
        QVERIFY(level.note.contains("200 sentences") && level.count("kinds") == 2);
    }

    void everyPartCanBeAddedToEveryShippedLevel()
    {
        for (const GameDefinition* game : catalog()) {
            const ReadyParts parts = partsFor(*game);
            for (const Preset& preset : shippedPresets(*game)) {
                RulesDocument level(*game);
                level.open(preset.rules);
                for (const ReadyPart& part : parts) {
                    level.setSome(PartAdder(level, parts, {}).add(part, PartAdder::Set::Same).values);
                    QVERIFY2(level.problems().empty(), (preset.name + ", " + part.name).c_str());
                }
            }
        }
    }

    void aPartFileWithAMistakeIsRefused()
    {
        const auto refusalFor = [](const std::string& members) {
            const std::string text
                = quoting("", "{" + members + ",'versions':[{'games':['snake']}]}").substr(1);
            return refusalOf([&] { readPart(text, findGame(catalog(), "snake")); });
        };
        QCOMPARE(refusalFor("'picture':'key'"), "");
        QVERIFY(mentions(refusalFor("'picture':'kez'"), "no picture"));
        QVERIFY(mentions(refusalFor("'picture':'key','rules':{'width':1}"), "out of range"));
        QVERIFY(mentions(refusalFor("'picture':'key','format':2"), "newer"));
    }
};

QUARTERS_TEST(CombiningPartsTest)
#include "CombiningPartsTest.moc"
