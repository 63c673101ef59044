#include "app/formats/PresetFormat.h"
#include "editor/painter/DrawingEditor.h"
#include "editor/table/TableRows.h"
#include "gamecore/Catalog.h"
#include "tests/editor/SampleRules.h"
#include "tests/support/Matches.h"
#include "tests/support/Property.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

using namespace quarters;
using namespace quarters::test;

namespace {

/// A stroke with any tool in the picture that the rule is part of, and now and then a command.
void drawAtRandom(const GameDefinition& game, RulesDocument& document, const Rule& rule, Random& random)
{
    const std::vector<PaintedRules> pictures = PaintedRules::allIn(game);
    const auto picture = std::ranges::find_if(
        pictures, [&](const PaintedRules& each) { return each.drawn.includes(rule.key); });
    const std::string symbols = picture->palette().front().characters + picture->palette().back().characters;
    const auto anyCell = [&] { return Cell{random.below(14) - 1, random.below(14) - 1}; };

    LevelCursor cursor(document);
    DrawingEditor editor(game, document, cursor, *picture);
    editor.setBrush({.symbol = symbols[random.below(static_cast<int>(symbols.size()))]});
    editor.setSymmetry({.halfTurn = random.below(4) == 0});
    editor.setToolKind(static_cast<ToolKind>(random.below(static_cast<int>(ToolKind::Stamp))));
    editor.beginStroke({.cell = anyCell()});
    for (int move = 0; move < 3; ++move)
        editor.continueStroke(anyCell());
    editor.endStroke();
    if (editor.hasSelection())
        editor.nudgeSelection({1, 2});
}

/// One of the things that the editor's widgets can ask of a document.
void editAtRandom(const GameDefinition& game, RulesDocument& document, Random& random)
{
    const auto pick = [&](auto count) { return random.below(static_cast<int>(count)); };
    const Rule& rule = document.schema().rules[pick(document.schema().rules.size())];
    const auto step = pick(2) == 0 ? RulesDocument::Step::Single : RulesDocument::Step::Gesture;
    const int choice = pick(10);
    if (choice == 0) {
        document.reset(rule);
    } else if (choice == 1) {
        document.history().undo();
    } else if (choice == 2) {
        document.history().redo();
    } else if (choice == 3) {
        document.setNote(pick(2) == 0 ? &Notes::description : &Notes::hint,
                         QStringLiteral("\"%1\" ü").arg(pick(100)), step);
    } else if (rule.kind == RuleKind::Grid || rule.kind == RuleKind::Starts) {
        drawAtRandom(game, document, rule, random);
    } else if (rule.kind == RuleKind::Table) {
        const auto& table = document.value<Table>(rule);
        if (std::ssize(table) < rule.maximum)
            document.set(rule, withRowCopied(rule, table, pick(table.size())), step);
    } else if (rule.kind == RuleKind::Number) {
        document.set(rule, std::min(rule.maximum, rule.minimum + pick(30)), step);
    } else if (rule.kind == RuleKind::Toggle) {
        document.set(rule, !document.value<bool>(rule), step);
    } else if (rule.kind == RuleKind::Numbers) {
        document.set(rule, NumberList{1, pick(10)}, step);
    } else if (rule.kind != RuleKind::Records) {
        document.set(rule,
                     rule.choices.empty() ? rule.alphabet.substr(0, pick(3))
                                          : rule.choices[pick(rule.choices.size())].key,
                     step);
    }
}

} // namespace

class RulesDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void anyRunOfEditsUndoesToTheStartAndRedoesToTheEnd()
    {
        QVERIFY(holdsForAll(
            [](std::uint64_t seed, std::uint8_t edits) {
                Random random(seed);
                for (const GameDefinition* game : catalog()) {
                    RulesDocument document(*game);
                    const RuleValues start = document.values();
                    for (int i = 0; i < edits % 40; ++i)
                        editAtRandom(*game, document, random);
                    const RuleValues end = document.values();
                    const Notes notes = document.notes();
                    const int steps = document.history().index();

                    document.history().setIndex(0);
                    RC_ASSERT(document.values() == start && !document.isModified());
                    document.history().setIndex(steps);
                    RC_ASSERT(document.values() == end && document.notes() == notes);
                }
            },
            40));
    }

    void savingAndLoadingChangesNothing()
    {
        int saved = 0;
        int unfinished = 0;
        QVERIFY(holdsForAll(
            [&](std::uint64_t seed) {
                Random random(seed);
                for (const GameDefinition* game : catalog()) {
                    RulesDocument document(*game);
                    for (int i = 0; i < 20; ++i)
                        editAtRandom(*game, document, random);
                    const Preset preset{game->id,          "Mine", document.notes().description.toStdString(),
                                        document.values(), {},     {document.notes().hint.toStdString()}};
                    const auto [loaded, problems, notes]
                        = readPresetInProgress(writePreset(preset, *game), catalog());
                    RC_ASSERT(loaded == preset);
                    RC_ASSERT(problems == document.problems());
                    unfinished += problems.empty() ? 0 : 1;
                    saved += document.isModified() ? 1 : 0;
                    document.setSaved(loaded.rules, document.notes());
                    RC_ASSERT(!document.isModified());
                }
            },
            20));
        QVERIFY(saved > 50 && unfinished > 0);
    }

    void aGestureIsOneStepAndNoneIfItEndsWhereItBegan()
    {
        RulesDocument document(sampleSchema());
        for (const int width : {9, 10, 11})
            document.set(sampleRule("width"), width, RulesDocument::Step::Gesture);
        QCOMPARE(document.history().count(), 1);
        document.endGesture();
        for (const int width : {12, 11})
            document.set(sampleRule("width"), width, RulesDocument::Step::Gesture);
        QCOMPARE(document.history().count(), 1);
    }

    void undoEndsAGesture()
    {
        RulesDocument document(sampleSchema());
        document.set(sampleRule("height"), 9);
        document.set(sampleRule("width"), 10, RulesDocument::Step::Gesture);
        document.history().setIndex(0);
        document.set(sampleRule("width"), 11, RulesDocument::Step::Gesture);
        QVERIFY(!document.isChanged(sampleRule("height")));
    }

    void resizingKeepsTheDrawingAndUndoBringsBackWhatWasCut()
    {
        RulesDocument document(sampleSchema());
        document.set(sampleRule("walls"), CellGrid::fromRows({"#......#", "", "", "", "", ".#"}));
        document.set(sampleRule("rubble"), CellGrid::fromRows({"#", "", "", "", "", "##"}));
        document.set(sampleRule("starts"), Starts{{{1, 1}}, {{6, 1}}});
        const RuleValues before = document.values();

        document.set(sampleRule("width"), 4);
        document.set(sampleRule("height"), 4);
        QCOMPARE(drawn(document, "walls"), "#... .... .... ....");
        QCOMPARE(drawn(document, "rubble"), ".... .... .... ##..");
        QCOMPARE(drawn(document, "starts"), ".... .#.. .... ....");
        QVERIFY(document.problems().empty());

        document.history().undo();
        document.history().undo();
        QVERIFY(document.values() == before);
    }

    void whatWasCutOffComesBackWhenTheArenaGrows()
    {
        RulesDocument document(sampleSchema());
        document.set(sampleRule("walls"), CellGrid::fromRows({"#......#"}));
        document.set(sampleRule("rubble"), CellGrid::fromRows({"#", "", "", "", "", "##"}));
        document.set(sampleRule("starts"), Starts{{{6, 1}}, {{1, 1}}});
        document.setSaved(document.values());
        const auto shrink = [&] {
            document.set(sampleRule("width"), 4);
            document.set(sampleRule("height"), 4);
        };
        const auto restore = [&] {
            document.reset(sampleRule("width"));
            document.set(sampleRule("height"), 6);
        };

        shrink();
        restore();
        QVERIFY(!document.isModified());

        shrink();
        document.setSome({{"walls", CellGrid::fromRows({".#"})},
                          {"rubble", CellGrid::fromRows({"..#"})},
                          {"starts", Starts{{{2, 2}}}}});
        restore();
        QCOMPARE(drawn(document, "walls").left(8), ".#.....#");
        QCOMPARE(drawn(document, "rubble"), "#....... ........ ........ ........ ........ ..#.....");
        QVERIFY(document.value<Starts>(sampleRule("starts")) == Starts({{{2, 2}}, {{6, 1}}}));
    }

    void resizingAboutTheCentreAndBackLosesNothing()
    {
        const GameDefinition& game = findGame(catalog(), "snake");
        RulesDocument document(game);
        document.open(setupOf(game, {"width=9", "height=9", drawing("walls", {"#.......#"})}).rules);
        LevelCursor cursor(document);
        DrawingEditor editor(game, document, cursor, PaintedRules::allIn(game).front());
        editor.resizeTo({2, 2, 5, 5});
        QVERIFY(editor.context().drawing.ground().filledCells().empty());
        editor.resizeTo({-2, -2, 9, 9});
        QVERIFY(!document.isModified());
    }

    void aGestureThatPassesThroughASmallArenaCutsNothing()
    {
        RulesDocument document(sampleSchema());
        document.set(sampleRule("walls"), CellGrid::fromRows({".......#"}));
        document.set(sampleRule("width"), 4, RulesDocument::Step::Gesture);
        document.set(sampleRule("width"), 40, RulesDocument::Step::Gesture);
        QVERIFY(document.value<CellGrid>(sampleRule("walls")).isFilled({7, 0}));
    }

    void numbersThatAreKeptEqualMoveTogetherUntilUnlinked()
    {
        Schema schema = sampleSchema();
        schema.rules[2].keptEqualTo = "height";
        const Rule& height = schema.rules[1];
        const Rule& depth = schema.rules[2];
        RulesDocument document(schema);

        document.set(height, 20);
        QCOMPARE(document.value<int>(depth), 20);
        document.setLinked(depth, false);
        document.set(depth, 30);
        QCOMPARE(document.value<int>(height), 20);
        document.setLinked(depth, true);
        QCOMPARE(document.value<int>(height), 30);
        document.reset(height);
        QVERIFY(!document.isModified());
    }
};

QUARTERS_TEST(RulesDocumentTest)
#include "RulesDocumentTest.moc"
