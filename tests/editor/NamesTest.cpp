#include "editor/document/Names.h"

#include "gamecore/Catalog.h"
#include "gamecore/base/Words.h"
#include "gamecore/rules/Fingerprint.h"
#include "gamecore/rules/Validation.h"
#include "tests/support/LogicLevels.h"
#include "tests/support/RandomLogic.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

using namespace quarters;
using namespace quarters::test;

namespace {

/// The shipped presets of the game, and some levels of random logic.
std::vector<RuleValues> levelsWithNames(const GameDefinition& game)
{
    std::vector<RuleValues> levels;
    for (const Preset& preset : shippedPresets(game))
        levels.push_back(preset.rules);
    Random random(1);
    for (int count = 0; count < 10; ++count)
        levels.push_back(withRandomLogic(game.rules, game.rules.defaults(), random));
    return levels;
}

} // namespace

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    void allKindsFitWithNamesAndSymbolsOfTheirOwn()
    {
        for (const GameDefinition* game : catalog()) {
            RuleValues values = game->rules.defaults();
            while (addNamed(game->rules, values, NameOf::Kind, "thing")) {
            }
            const std::vector<std::string> names = ownNames(game->rules, values, NameOf::Kind);
            QCOMPARE(names.size(), 64U);
            QCOMPARE(names.back(), "thing 64");
            QVERIFY(validate(game->rules, values).empty());
        }
    }

    void aFreeNameAvoidsTheGamesWordsAndFitsTheLimit()
    {
        const Schema& schema = findGame(catalog(), "snake").rules;
        RuleValues values = schema.defaults();
        QCOMPARE(freeName(schema, values, NameOf::Kind, "wall"), "wall 2");
        QCOMPARE(freeName(schema, values, NameOf::Kind, "here"), "here 2");
        QCOMPARE(freeName(schema, values, NameOf::Layer, "wall"), "wall");
        QVERIFY(!whyNotFree(schema, values, NameOf::Counter, "score").isEmpty());
        QVERIFY(!whyNotFree(schema, values, NameOf::Kind, " ").isEmpty());
        QVERIFY(whyNotFree(schema, values, NameOf::Kind, "score").isEmpty());

        const std::string longest = QString(100, u'ä').toStdString();
        addNamed(schema, values, NameOf::Kind, longest);
        QCOMPARE(charactersOf(addNamed(schema, values, NameOf::Kind, longest).value()).size(), 100U);
        addNamed(schema, values, NameOf::Kind, "key 2");
        QCOMPARE(freeName(schema, values, NameOf::Kind, "key 2"), "key 3");
    }

    void renamingChangesNothingInPlay()
    {
        for (const GameDefinition* game : catalog()) {
            for (const RuleValues& level : levelsWithNames(*game)) {
                RuleValues values = level;
                for (const NameOf what : allSortsOfName) {
                    for (const std::string& name : ownNames(game->rules, level, what)) {
                        renameEverywhere(game->rules, values, what, name, "new " + name);
                        QVERIFY(whyNotFree(game->rules, values, what, name).isEmpty());
                    }
                }
                QVERIFY(validate(game->rules, values).empty());
                QCOMPARE(fingerprint(game->rules, values), fingerprint(game->rules, level));
            }
        }
    }

    void deletingLeavesNoTraceOfTheName()
    {
        for (const GameDefinition* game : catalog()) {
            for (const RuleValues& level : levelsWithNames(*game)) {
                for (const NameOf what : allSortsOfName) {
                    for (const std::string& name : ownNames(game->rules, level, what)) {
                        RuleValues values = level;
                        deleteEverywhere(game->rules, values, what, name);
                        QVERIFY(whyNotFree(game->rules, values, what, name).isEmpty());
                        // A level may lose its goal, but its lists stay sound.
                        for (const Problem& problem : validate(game->rules, values)) {
                            QVERIFY2(game->rules.find(problem.key)->kind != RuleKind::Records,
                                     problem.message.english().c_str());
                        }
                    }
                }
            }
        }
    }

    void aSentenceGoesOnlyIfItCanNoLongerDoAnything()
    {
        const GameDefinition& game = findGame(catalog(), "snake");
        const auto levelOf = [&](const char* kinds, const char* rows, const char* sentences) {
            return setupOf(game,
                           {quoting("kinds", kinds), quoting("logic", sentences),
                            quoting("layers", std::string("[{'name':'a','rows':") + rows + "}]")})
                .rules;
        };
        RuleValues values = levelOf(
            "[{'name':'gem','symbol':'g'}, {'name':'cart','symbol':'c','motion':'track','along':'gem'}]",
            "['cgg']",
            "[{'when':{'touched':'gem'},'do':[{'end':'win'}]},"
            " {'when':{'every':1},'if':[{'none':'gem'}],'do':[{'spawn':'gem'},{'end':'win'}]},"
            " {'when':{'every':2},'if':[{'some':'gem'}],'do':[{'end':'lose'}]},"
            " {'when':{'every':3},'do':[{'remove':'gem'}]},"
            " {'when':{'every':4},'do':[{'remove':'cart'}]}]");

        const Rule* sentences = game.rules.find("logic");
        const std::vector<NameUse> uses{{game.rules.find("kinds"), 1}, {game.rules.find("layers"), 0, 2},
                                        {sentences, 0, 0, true},       {sentences, 1},
                                        {sentences, 2, 0, true},       {sentences, 3, 0, true}};
        QVERIFY(usesOf(game.rules, values, NameOf::Kind, "gem") == uses);
        deleteEverywhere(game.rules, values, NameOf::Kind, "gem");
        QVERIFY(values
                == levelOf("[{'name':'cart','symbol':'c'}]", "['c']",
                           "[{'when':{'every':1},'if':[],'do':[{'end':'win'}]},"
                           " {'when':{'every':4},'do':[{'remove':'cart'}]}]"));
    }
};

QUARTERS_TEST(NamesTest)
#include "NamesTest.moc"
