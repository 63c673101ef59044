// What the editor sets for the designer when a level gets a goal.
#include "editor/document/RulesDocument.h"
#include "gamecore/Catalog.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"

#include <QtTest>

using namespace quarters;
using namespace quarters::test;

class SuggestionsTest : public QObject {
    Q_OBJECT

    static constexpr const char* winning = R"(logic=[{"when": {"after": 9}, "do": [{"end": "win"}]}])";

    const GameDefinition* m_game = nullptr;
    std::unique_ptr<RulesDocument> m_document;

    void open(const char* game, const std::vector<std::string>& changes = {})
    {
        m_game = &findGame(catalog(), game);
        m_document = std::make_unique<RulesDocument>(*m_game);
        m_document->open(setupOf(*m_game, changes).rules);
    }

    void edit(const std::string& change, RulesDocument::Step step = RulesDocument::Step::Single)
    {
        const std::string key = change.substr(0, change.find('='));
        m_document->set(*m_game->rules.find(key), setupOf(*m_game, {change}).rules.at(key), step);
    }

    QString ranking() const
    {
        return QString::fromStdString(std::get<std::string>(m_document->values().at("rankBy")));
    }
    int lines() const { return std::get<int>(m_document->values().at("goalLines")); }

private slots:
    void aFirstGoalRanksByTimeInTheSameStep()
    {
        for (const auto& [game, goal] : {std::pair("snake", "fruitGoal=3"),
                                         {"snake", R"(walls=["..*"])"},
                                         {"snake", winning},
                                         {"tetris", "goalLines=40"},
                                         {"tetris", "goalSpins=2"},
                                         {"tetris", winning},
                                         {"asteroids", "goalWaves=2"},
                                         {"asteroids", winning},
                                         {"invaders", "goalWaves=2"},
                                         {"invaders", winning}}) {
            open(game);
            edit(goal);
            QCOMPARE(ranking(), "time");
            QCOMPARE(m_document->history().count(), 1);
            m_document->history().undo();
            QVERIFY(!m_document->isModified());
            m_document->history().redo();
            QCOMPARE(ranking(), "time");
        }
    }

    void theRankingFollowsPuzzlesAndGoesWithTheGoal()
    {
        open("snake");
        edit("fruitGoal=3");
        edit("stepByKey=true");
        QCOMPARE(ranking(), "moves");
        edit("fruitGoal=0");
        QCOMPARE(ranking(), "score");
        QVERIFY(m_document->warnings().empty());
    }

    void whatIsNoRaceKeepsTheScore()
    {
        open("snake");
        edit("timeLimitSeconds=60");
        QCOMPARE(ranking(), "score");
        open("asteroids", {"players=2"});
        edit("goalWaves=2");
        QCOMPARE(ranking(), "score");
    }

    void aChosenRankingStays()
    {
        open("snake", {"rankBy=goalFirst"});
        edit("fruitGoal=3");
        QCOMPARE(ranking(), "goalFirst");

        open("snake", {"fruitGoal=3"});
        edit("stepByKey=true");
        QCOMPARE(ranking(), "score");

        open("snake");
        edit("fruitGoal=3");
        edit("rankBy=score");
        edit("fruitGoal=0");
        edit(winning);
        QCOMPARE(ranking(), "score");
    }

    void aGoalThatIsTypedAwayAgainLeavesNoStep()
    {
        open("snake");
        edit("fruitGoal=3", RulesDocument::Step::Gesture);
        edit("fruitGoal=0", RulesDocument::Step::Gesture);
        QVERIFY(!m_document->isModified() && m_document->history().count() == 0);
    }

    void aSentenceThatWinsTakesThePlaceOfTheLinesOnce()
    {
        open("tetris");
        edit(winning);
        QCOMPARE(lines(), 0);
        edit("goalLines=40");
        edit("previews=1");
        QCOMPARE(lines(), 40);
    }

    void aWholePresetIsTakenAsItIs()
    {
        open("tetris");
        m_document->setAll(setupOf(*m_game, {winning}).rules, {});
        QVERIFY(ranking() == "score" && lines() == 150);
    }
};

QUARTERS_TEST(SuggestionsTest)
#include "SuggestionsTest.moc"
