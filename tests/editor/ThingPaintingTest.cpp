// The painter's tools on things and layers.
#include "editor/document/Names.h"
#include "editor/painter/Links.h"
#include "gamecore/base/Words.h"
#include "tests/editor/PainterFixture.h"
#include "tests/support/Property.h"
#include "tests/support/qt/TestMain.h"

using namespace quarters;
using namespace quarters::test;

class ThingPaintingTest : public QObject, PainterFixture {
    Q_OBJECT

    const std::string m_kinds = R"(kinds=[{"name": "key", "symbol": "k", "touch": "collect"},
        {"name": "door", "symbol": "d", "touch": "solid"}, {"name": "target", "symbol": "t"},
        {"name": "boss", "symbol": "b", "size": 2, "touch": "deadly", "leaves": "prize"},
        {"name": "prize", "touch": "collect", "look": ["X.", ".X"]}])";

    void open(std::vector<std::string> rules = {})
    {
        std::string kinds = m_kinds;
        std::ranges::replace(kinds, 'X', CellGrid::solid);
        rules.insert(rules.begin(), {"width=6", "height=4", "startLength=1", "starts=[[0, 3]]", kinds});
        paint("snake", "walls", rules);
    }

    /// Each layer's name and its rows without padding.
    QString layers()
    {
        QStringList all;
        for (const Record& layer : m_document->records("layers")) {
            all << QString::fromStdString(*layer.find<std::string>("name") + ": "
                                          + joined(valueOr(layer, "rows", CellGrid()).toRows(), " "));
        }
        return all.join(" | ").simplified();
    }

    QString kindNames()
    {
        return QString::fromStdString(
            joined(ownNames(m_document->schema(), m_document->values(), NameOf::Kind), " "));
    }

    std::vector<Link> links(const LinkFocus& focus)
    {
        const ToolContext& context = editor().context();
        return linksIn(*m_document->program(), context.drawing, editor().things(), context.layering, focus);
    }

private slots:
    void cleanup() { m_painter.reset(); }

    void aThingFindsALayerInTheSameStep()
    {
        open();
        choose("key");
        drag({{1, 0}, {2, 0}});
        QCOMPARE(layers(), "layer 1: .kk");
        QCOMPARE(steps(), 1);
        QCOMPARE(m_cursor->kind(), "key");
        choose("prize"); // It has no symbol yet.
        drag({{3, 0}});
        QCOMPARE(layers(), "layer 1: .kkp");
        QCOMPARE(steps(), 2);
        QVERIFY(m_document->problems().empty());
        m_document->history().setIndex(0);
        QVERIFY(!m_document->isModified());
    }

    void aStageIsShownWithoutWhatIsNeverThereWithIt()
    {
        open({R"(layers=[{"name": "first", "rows": ["k"]}, {"name": "second", "rows": [".d"], "later": true},
                         {"name": "extra", "rows": ["..t"], "later": true}])",
              R"(logic=[{"when": {"touched": "key"}, "do": [{"stage": "second"}, {"place": "extra"}]}])"});
        const auto shown = [this] {
            std::string symbols;
            for (const PlacedSymbol& thing : editor().things())
                symbols += thing.symbol;
            return symbols;
        };
        QCOMPARE(shown(), "tk");
        m_cursor->setLayer("second");
        QCOMPARE(shown(), "td");
    }

    void aCancelledStrokeLeavesNoLayer()
    {
        open();
        choose("key");
        press({Qt::Key_L, Qt::Key_Space, Qt::Key_Right, Qt::Key_Escape});
        QVERIFY(!m_document->isModified());
    }

    void aThingReplacesAWallButStandsOnWhatIsFlat()
    {
        open({drawing("walls", {"###"})});
        choose("door");
        drag({{1, 0}});
        choose("target");
        drag({{1, 0}, {2, 0}});
        QCOMPARE(walls().left(6), "#.....");
        QCOMPARE(layers(), "layer 1: .dt | layer 2: .t");

        drag({{1, 0}, {1, 1}, {1, 0}}, Qt::RightButton); // It passes twice, and takes only what was seen.
        QCOMPARE(layers(), "layer 1: ..t | layer 2: .t");
        choose("Wall");
        drag({{1, 0}, {2, 0}});
        QCOMPARE(layers(), "layer 1: | layer 2:");
        QCOMPARE(walls().left(6), "###...");
    }

    void aLargeThingIsPlacedMirroredPickedAndErasedWhole()
    {
        open();
        choose("boss");
        drag({{0, 0}, {3, 0}});
        QCOMPARE(layers(), "layer 1: b.b");
        use("flipSides");
        QCOMPARE(layers(), "layer 1: ..b.b");
        drag({{3, 1}}, Qt::RightButton);
        QCOMPARE(layers(), "layer 1: ....b");
        choose("key");
        use("pipette");
        drag({{5, 1}});
        QCOMPARE(m_cursor->kind(), "boss");
        use("mirrorSides");
        drag({{5, 3}}); // It moves back from the edge.
        QCOMPARE(layers(), "layer 1: ....b ..... b...b");
    }

    void aStrokeRepaintsAllThatItChanges()
    {
        const LayeredDrawing before{{CellGrid(4, 3), CellGrid::fromSymbols({"k...", ".k..", "...."})}};
        const LayeredDrawing after{
            {CellGrid::fromRows({"....", "....", "..#."}), CellGrid::fromSymbols({"k...", "....", "...."})}};
        QCOMPARE(areaOfChanges(before, after), QRect(1, 1, 2, 2));
        QVERIFY(areaOfChanges(after, after).isEmpty());
    }

    void aFillStopsAtWallsAndThings()
    {
        open({drawing("walls", {"..#", "..#"}), R"(layers=[{"name": "a", "rows": ["", "", "dd"]}])"});
        choose("key");
        use("fill");
        drag({{0, 0}});
        QCOMPARE(layers(), "a: kk kk dd");
    }

    void aThingIsDraggedAndWhatItPassesComesBack()
    {
        open({drawing("walls", {"..#.#"}), R"(layers=[{"name": "a", "rows": ["d"]}])"});
        use("select");
        drag({{0, 0}, {2, 0}, {4, 0}});
        QCOMPARE(picture().left(6), "..#.d.");
        QCOMPARE(walls().left(6), "..#...");
        QCOMPARE(steps(), 1);
    }

    void aSelectionTakesEveryBrightLayerAndWholeThings()
    {
        open({R"(layers=[{"name": "a", "rows": [".b"]}, {"name": "b", "rows": ["t"]},
                         {"name": "c", "later": true, "rows": ["k"]}])"});
        use("select");
        drag({{0, 1}, {1, 0}});
        QCOMPARE(editor().context().selection.area(), QRect(0, 0, 3, 2));
        press({Qt::Key_H});
        press({Qt::Key_Right}, Qt::AltModifier);
        QCOMPARE(layers(), "a: .b | b: ...t | c: k");
    }

    void aCurrentLayerIsPaintedAloneAndAHiddenOneIsLeftAlone()
    {
        open({drawing("walls", {"#"}),
              R"(layers=[{"name": "a", "rows": [".k"]}, {"name": "b", "later": true}])"});
        choose("b", "layerList");
        drag({{0, 0}, {2, 0}});
        drag({{2, 0}, {1, 0}}, Qt::RightButton);
        QCOMPARE(layers(), "a: .k | b: #");
        QCOMPARE(walls().left(6), "#.....");

        choose("Whole level", "layerList");
        m_painter->findChild<QListWidget*>("layerList")->item(1)->setCheckState(Qt::Unchecked);
        drag({{1, 0}}, Qt::RightButton);
        choose("door");
        drag({{1, 0}});
        QCOMPARE(layers(), "a: .k | b: # | layer 1: .d");
    }

    void layersAreAddedNamedOrderedPutOffAndDeleted()
    {
        open({R"(layers=[{"name": "a"}])", R"(logic=[{"when": {"after": 1}, "do": [{"place": "a"}]}])"});
        use("addLayer");
        use("layerUp");
        m_painter->findChild<QCheckBox*>("layerIsLater")->click();
        QCOMPARE(layers(), "layer 1: | a:");
        QVERIFY(m_document->program()->layers.front().isLater);

        auto* list = m_painter->findChild<QListWidget*>("layerList");
        list->item(1)->setText("a");
        QVERIFY2(advice().contains("already in use"), qPrintable(advice()));
        QCOMPARE(list->item(1)->text(), "layer 1");
        choose("a", "layerList");
        list->item(2)->setText("cellar");
        QCOMPARE(m_cursor->layer(), "cellar");
        QVERIFY(m_document->problems().empty());

        use("deleteLayer");
        m_painter->findChild<QPushButton*>("confirm")->click();
        QCOMPARE(layers(), "layer 1:");
        QVERIFY(m_cursor->layer().empty() && m_document->records("logic").empty());
        QCOMPARE(steps(), 5);
    }

    void theClipboardBringsKindsAlongByName()
    {
        open({drawing("walls", {"#"}), R"(layers=[{"name": "a", "rows": [".kb"]}])"});
        editor().select({0, 0, 4, 2});
        use("copy");
        QCOMPARE(QApplication::clipboard()->text(), "#kb.\n....\n");

        paint("asteroids", "layers",
              {R"(kinds=[{"name": "bolt", "symbol": "b"}, {"name": "key", "symbol": "y"}])"});
        use("pasteRows");
        QCOMPARE(kindNames(), "bolt key boss prize");
        QCOMPARE(layers(), "layer 1: .yo");
        QCOMPARE(m_document->program()->kinds.back().look.picture, Picture::Pixels);
        QVERIFY2(advice().contains("Left out"), qPrintable(advice())); // There are no walls in space.
        QVERIFY(m_document->problems().empty());
        QCOMPARE(steps(), 1);
    }

    void aDamagedClipboardBringsNoKindThatTheRulesRefuse()
    {
        open();
        auto* data = new QMimeData;
        data->setData("application/x-quarters-cells-1", R"({"width": 2, "height": 1, "layers": [[], ["xy"]],
            "kinds": [{"name": "x", "symbol": "x", "size": 900}, {"name": "y", "symbol": "y", "motion": "track"}]})");
        QApplication::clipboard()->setMimeData(data);
        use("pasteRows");
        QCOMPARE(layers(), "layer 1: .y");
        QVERIFY(m_document->problems().empty());
    }

    void theShootersPaintTheirOwnObjects()
    {
        paint("asteroids", "layers", {"width=1010"});
        choose("Large rock");
        drag({{1, 1}, {6, 1}});
        drag({{2, 2}}, Qt::RightButton);
        QApplication::clipboard()->setText("1.1\n");
        editor().paste({});
        QCOMPARE(layers(), "layer 1: 1.1.. ....3");
        QCOMPARE(std::get<int>(m_document->values().at("width")), 1010);

        paint("invaders", "layers", {});
        choose("Moth, 30 points");
        drag({{0, 0}, {4, 0}});
        QCOMPARE(layers(), "layer 1: M.M.M");
        drag({{4, 13}}, Qt::RightButton); // One of the formation stands there.
        QVERIFY2(advice().contains("another tab"), qPrintable(advice()));
    }

    void layersAreCutWithTheArenaAndComeBack()
    {
        open({R"(layers=[{"name": "a", "rows": ["k....d"]}])"});
        const Rule& width = *m_document->schema().find("width");
        m_document->set(width, 4);
        choose("key");
        drag({{1, 0}});
        QCOMPARE(layers(), "a: kk");
        m_document->set(width, 6);
        QCOMPARE(layers(), "a: kk...d");
        editor().resizeTo({-1, 0, 7, 4});
        QCOMPARE(layers(), "a: .kk...d");
    }

    void aPartLeadsFromOneKindToTheNext()
    {
        open();
        const auto* guide = m_painter->findChild<QLabel*>("paintingGuide");
        m_cursor->askToPaint({{.kind = "key"}, {.kind = "door", .prompt = "Now the door"}});
        QVERIFY(guide->isVisible() && guide->text().contains("key"));
        drag({{0, 0}}, Qt::RightButton);
        drag({{0, 0}});
        QCOMPARE(guide->text(), "Now the door");
        drag({{1, 0}});
        QVERIFY(!guide->isVisible());
        drag({{2, 0}});
        QCOMPARE(layers(), "layer 1: kdd");
        QCOMPARE(m_cursor->cell(), Cell({2, 0}));
    }

    void aPressBringsTheLevelBackFromAMomentAndPaintsNothing()
    {
        open();
        m_cursor->setMoment({std::make_shared<Match>(Setup::of(editor().game(), m_document->values(), 1))});
        drag({{1, 1}});
        QVERIFY(!m_cursor->moment().match && steps() == 0);
    }

    void linksLeadFromCausesToEffectsAndStayFew()
    {
        const std::string logic = R"(logic=[{"when": {"after": 9}, "off": true, "do": [{"end": "win"}]},
            {"when": {"touched": "key"}, "do": [{"add": "keys"}]},
            {"when": {"counter": "keys", "atLeast": 1}, "do": [{"remove": "door"}]}])";
        open({R"(layers=[{"name": "a", "rows": ["k..d", "...d"]}])", logic});
        const QRect key(0, 0, 1, 1);
        const QRect door(3, 0, 1, 1);
        QVERIFY(links({}) == std::vector<Link>({{key, door, false}}));
        QVERIFY(links({.kind = "door"}) == std::vector<Link>({{key, door, true}}));
        QVERIFY(links({.sentence = 2}).back() == Link({key, door, true}));

        std::string row;
        for (int pair = 0; pair < 60; ++pair)
            row += "k.d.";
        open({"width=255", logic, R"(layers=[{"name": "a", "rows": [")" + row + R"("]}])"});
        QVERIFY(!links({}).empty() && links({}).size() <= mostLinks);
    }

    void anyRunOfStrokesAndCommandsLeavesSoundLayersAndUndoes()
    {
        QVERIFY(holdsForAll(
            [](std::uint64_t seed) {
                Random random(seed);
                for (const GameDefinition* game : catalog()) {
                    RulesDocument document(*game);
                    document.open(
                        setupOf(*game,
                                {R"(kinds=[{"name": "a", "size": 3, "touch": "solid"}, {"name": "b"}])",
                                 R"(layers=[{"name": "x", "later": true}])"})
                            .rules);
                    for (const char* side : {"width", "height"}) {
                        if (const Rule* rule = game->rules.find(side))
                            document.set(*rule, std::max(rule->minimum, 10));
                    }
                    LevelCursor cursor(document);
                    DrawingEditor painter(*game, document, cursor, PaintedRules::allIn(*game).front());
                    const auto anyCell = [&] { return Cell{random.below(12) - 1, random.below(12) - 1}; };
                    for (int edit = 0; edit < 25; ++edit) {
                        painter.chooseKind(std::array{
                            "a", "b", game->board->vocabulary->kinds[0].name.c_str()}[random.below(3)]);
                        cursor.setLayer(random.below(4) == 0 ? "x" : "");
                        painter.setToolKind(
                            static_cast<ToolKind>(random.below(static_cast<int>(ToolKind::Stamp) + 1)));
                        painter.beginStroke({.cell = anyCell()});
                        painter.continueStroke(anyCell());
                        painter.reshape(static_cast<Reshape>(random.below(4)));
                        random.below(2) == 0 ? painter.copy() : static_cast<void>(painter.paste(anyCell()));
                        RC_ASSERT(document.problemsOf(*game->rules.find("layers")).empty());
                    }
                    document.history().setIndex(0);
                    RC_ASSERT(!document.isModified());
                }
            },
            8));
    }
};

QUARTERS_TEST(ThingPaintingTest)
#include "ThingPaintingTest.moc"
