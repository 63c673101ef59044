#include "tests/editor/PainterFixture.h"
#include "tests/support/qt/TestMain.h"

using namespace quarters;
using namespace quarters::test;

class GridPainterTest : public QObject, PainterFixture {
    Q_OBJECT

    void face(const QString& heading)
    {
        auto* headings = m_painter->findChild<QComboBox*>("startHeading");
        headings->setCurrentText(heading);
        emit headings->activated(headings->currentIndex());
    }

private slots:
    void wallsAndPlayersHaveTheGamesColours()
    {
        paint("snake", "walls");
        drag({{0, 0}, {1, 0}}); // The cursor tints the last cell.
        const QImage shown = m_canvas->viewport()->grab().toImage();
        QCOMPARE(shown.pixelColor(middleOf({0, 0})), QColor(Qt::darkGray));
        const QColor head = shown.pixelColor(middleOf({3, 2}));
        QVERIFY(head.green() > 2 * head.red());
    }

    void init() { paint("snake", "walls"); }
    void cleanup() { m_painter.reset(); }

    void aFastDragLeavesNoGapsAndIsOneStep()
    {
        drag({{0, 0}, {5, 0}, {1, 4}});
        QCOMPARE(walls(), "###### ....#. ...#.. ..#... .#....");
        QCOMPARE(m_document->history().count(), 1);
        drag({{1, 0}, {3, 0}}, Qt::RightButton);
        use("eraser");
        drag({{3, 2}});
        QCOMPARE(walls(), "#...## ....#. ...... ..#... .#....");
        QCOMPARE(m_document->history().count(), 3);
    }

    void shapesFollowThePointerAndFillStopsAtWalls()
    {
        use("rectangle");
        drag({{0, 0}, {5, 4}, {3, 3}});
        QCOMPARE(walls(), "####.. #..#.. #..#.. ####.. ......");
        use("fill");
        drag({{1, 1}});
        use("line");
        drag({{5, 0}, {0, 4}, {5, 3}});
        QCOMPARE(walls(), "####.# ####.# ####.# ####.# ......");
        use("clear");
        use("rectangle");
        drag({{0, 0}, {2, 2}}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(walls(), "###... ###... ###... ...... ......");
    }

    void symmetriesRepeatAStroke()
    {
        use("halfTurn");
        drag({{0, 0}, {1, 0}});
        QCOMPARE(walls(), "##.... ...... ...... ...... ....##");
        use("halfTurn");
        use("mirrorSides");
        drag({{0, 2}});
        use("mirrorTop");
        drag({{2, 1}});
        QCOMPARE(walls(), "##.... ..##.. #....# ..##.. ....##");
    }

    void aMirrorAndAHalfTurnBringTheOtherMirror()
    {
        use("halfTurn");
        use("mirrorSides");
        drag({{1, 0}});
        QCOMPARE(walls(), ".#..#. ...... ...... ...... .#..#.");
    }

    void fillStopsAtTheEdges()
    {
        drag({{2, 0}, {2, 4}});
        use("fill");
        drag({{0, 0}});
        QCOMPARE(walls(), "###... ###... ###... ###... ###...");
    }

    void theKeyboardDoesEverything()
    {
        press({Qt::Key_Space, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_R, Qt::Key_Space,
               Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Space, Qt::Key_Delete, Qt::Key_Delete,
               Qt::Key_B});
        QCOMPARE(walls(), "#..... ...... ...... ##.... #.....");
        press({Qt::Key_Right, Qt::Key_Right}, Qt::ShiftModifier);
        QCOMPARE(walls(), "#..... ...... ...... ##.... ####..");

        const int before = steps();
        press({Qt::Key_L, Qt::Key_Space, Qt::Key_Up, Qt::Key_Up, Qt::Key_Escape});
        QCOMPARE(walls(), "#..... ...... ...... ##.... ####..");
        QCOMPARE(m_document->history().count(), before);
    }

    void zoomKeepsThePointedCellAndPaintsTheRightOne()
    {
        paint("snake", "walls", {"width=255", "height=255"});
        const QPointF spot = m_canvas->areaOf(Cell{130, 200}).center();
        m_canvas->zoomBy(10, spot);
        QVERIFY(m_canvas->areaOf(Cell{0, 0}).width() >= 10);
        QCOMPARE(m_canvas->cellAt(spot), Cell({130, 200}));
        drag({{131, 201}});
        QCOMPARE(m_document->value<CellGrid>(*m_canvas->editor().rules().drawn.grid).filledCells(),
                 Cells({{131, 201}}));
        use("zoomToFit");
        QVERIFY(QRectF(m_canvas->viewport()->rect())
                    .contains(m_canvas->areaOf(Cell{0, 0}) | m_canvas->areaOf(Cell{254, 254})));
    }

    void startsArePlacedMovedAndErased()
    {
        paint("blockade", "starts", {"width=9", "height=9"});
        const auto starts
            = [this] { return m_document->value<Starts>(*m_canvas->editor().rules().drawn.starts); };
        drag({{1, 1}});
        drag({{7, 2}});
        drag({{1, 1}, {2, 5}});
        drag({{8, 3}}); // Both are placed, so the nearer one comes.
        QCOMPARE(starts(), Starts({{{2, 5}}, {{8, 3}}}));
        use("halfTurn");
        drag({{8, 3}, {7, 7}});
        QCOMPARE(starts(), Starts({{{1, 1}}, {{7, 7}}}));
        use("halfTurn");
        drag({{1, 1}}, Qt::RightButton);
        QCOMPARE(starts(), Starts({{{7, 7}}}));
    }

    void thePalettePutsAllInOnePicture()
    {
        press({Qt::Key_2});
        drag({{0, 0}, {1, 0}});
        choose("Portal");
        for (const Cell cell : {Cell{0, 1}, Cell{5, 1}, Cell{0, 2}})
            drag({cell});
        choose("One-way exit");
        drag({{5, 2}});
        choose("Starting place");
        face("Facing up");
        drag({{2, 4}});
        drag({{4, 4}}, Qt::LeftButton, Qt::ShiftModifier);
        face("Facing left");
        drag({{4, 4}});
        QCOMPARE(picture(), "**.... A....A B....b ...... ..↑.←.");
        QVERIFY(m_document->problems().empty());

        press({Qt::Key_I});
        drag({{0, 2}});
        drag({{0, 3}}); // Another way in to the same exit.
        drag({{4, 4}}, Qt::RightButton);
        QCOMPARE(picture(), "**.... A....A B....b B..... ..↑...");
    }

    void aSelectionFloatsOverWhatItPassesAndMovesInOneStep()
    {
        paint("blockade", "walls",
              {"width=6", "height=5", drawing("walls", {"#..#", "", "", "", ".....#"}),
               R"(starts=[[1, 1, "down"], [4, 3]])"});
        use("select");
        drag({{0, 0}, {1, 1}});
        QCOMPARE(steps(), 0);
        drag({{0, 0}, {1, 0}, {3, 0}});
        QCOMPARE(picture(), "...#.. ....↓. ...... ....2. .....#");
        press({Qt::Key_Left}, Qt::AltModifier);
        QCOMPARE(picture(), "..##.. ...↓.. ...... ....2. .....#");
        press({Qt::Key_T});
        QCOMPARE(picture(), "...#.. ..←... ...... ....2. .....#");
        press({Qt::Key_H, Qt::Key_V});
        QCOMPARE(picture(), "...→.. ..#... ...... ....2. .....#");
        QCOMPARE(steps(), 5);
        press({Qt::Key_Delete});
        QCOMPARE(picture(), "...#.. ...... ...... ....1. .....#");
        m_document->history().setIndex(0);
        QCOMPARE(picture(), "#..#.. .↓.... ...... ....2. .....#");
        QVERIFY(!m_canvas->editor().hasSelection());
    }

    void withNoSelectionTheWholeArenaTurns()
    {
        drag({{0, 0}, {1, 0}});
        press({Qt::Key_T});
        QCOMPARE(picture(), "....# ....# ..... ..... ..... .....");
        QCOMPARE(steps(), 2);
    }

    void theKeyboardSelectsCutsAndPastesPlainRows()
    {
        paint("snake", "walls", {"width=6", "height=5", drawing("walls", {"#A", "A*"})});
        press({Qt::Key_S});
        press({Qt::Key_Right, Qt::Key_Down}, Qt::ShiftModifier);
        press({Qt::Key_C}, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "#A\nA*\n");
        press({Qt::Key_X}, Qt::ControlModifier);
        press({Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up});
        press({Qt::Key_V}, Qt::ControlModifier);
        press({Qt::Key_Escape});
        press({Qt::Key_Down}, Qt::ControlModifier);
        press({Qt::Key_V}, Qt::ControlModifier);
        QCOMPARE(picture(), "....#A ....A* ...... ....#B ....B*");
        QCOMPARE(steps(), 3);
    }

    void rowsThatCoverTheArenaReplaceItAndOtherTextIsPassedOn()
    {
        drag({{0, 0}, {5, 0}});
        QApplication::clipboard()->setText("#......\r\n.>\r\n.\r\n.\r\n......#\r\n");
        use("pasteRows");
        QCOMPARE(picture(), "#...... .→..... ....... ....... ......#");
        QSignalSpy passedOn(m_painter.get(), &GridPainter::importWanted);
        QApplication::clipboard()->setText("v115@vhAAgH");
        use("pasteRows");
        QCOMPARE(passedOn.size(), 1);

        paint("tetris", "startBoard", {});
        QApplication::clipboard()->setText("TTT\n.T.");
        use("pasteRows");
        QVERIFY(picture().endsWith("TTT....... .T........"));
        use("copyAs");
        QVERIFY(QApplication::clipboard()->text().startsWith("v115@"));
        paint("invaders", "formation", {});
        QApplication::clipboard()->setText(QString(12, u'#'));
        use("pasteRows");
        QVERIFY2(advice().contains("does not fit"), qPrintable(advice()));
    }

    void aStampIsLaidSideBySide()
    {
        QApplication::clipboard()->setText("#.");
        press({Qt::Key_P});
        drag({{1, 0}, {5, 0}});
        press({Qt::Key_H});
        drag({{1, 4}});
        QCOMPARE(picture(), "#.#.#. ...... ...... ...... .#....");
        QCOMPARE(steps(), 2);
    }

    void theArenaIsResizedFromAnyEdgeOrTheCentre()
    {
        const auto resized = [this](int width, int height, int anchor) {
            paint("snake", "walls",
                  {"width=4", "height=4", "startLength=1", drawing("walls", {"#", "", "", "...#"}),
                   "starts=[[1, 1]]"});
            use("resize");
            auto* dialog = m_painter->findChild<QDialog*>();
            dialog->findChild<QSpinBox*>("newWidth")->setValue(width);
            dialog->findChild<QSpinBox*>("newHeight")->setValue(height);
            dialog->findChild<QToolButton*>(QString("anchor%1").arg(anchor))->click();
            dialog->accept();
            return picture() + QString::number(steps());
        };
        QCOMPARE(resized(6, 4, 4), ".#.... ..1... ...... ....#.1");
        QCOMPARE(resized(5, 5, 8), "..... .#... ..1.. ..... ....#1");
        QCOMPARE(resized(5, 4, 0), "#.... .1... ..... ...#.1");
    }

    void aWarningIsMarkedAndTold()
    {
        drag({{1, 0}, {0, 1}});
        drag({{5, 0}});
        drag({{0, 4}});
        press({Qt::Key_2});
        drag({{0, 0}});
        QVERIFY2(advice().contains("cannot reach the fruit at [0, 0]"), qPrintable(advice()));
    }

    void problemsShowAsTheyArePainted()
    {
        drag({{4, 2}});
        QVERIFY2(advice().contains("faces a wall"), qPrintable(advice()));
        const auto isRed = [](const QColor& color) { return color.red() > color.green() + 30; };
        QTRY_VERIFY_WITH_TIMEOUT(isRed(m_canvas->viewport()->grab().toImage().pixelColor(middleOf({3, 2}))),
                                 60000);
        drag({{3, 2}});
        QVERIFY2(advice().contains("inside a wall"), qPrintable(advice()));

        paint("tetris", "startBoard", {});
        drag({{0, 19}, {9, 19}});
        QVERIFY2(advice().contains("full"), qPrintable(advice()));

        paint("invaders", "formation", {});
        use("clear");
        QVERIFY2(advice().contains("empty"), qPrintable(advice()));
    }
};

QUARTERS_TEST(GridPainterTest)
#include "GridPainterTest.moc"
