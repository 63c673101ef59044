#include "editor/table/TableEditor.h"
#include "editor/table/TablePlot.h"
#include "gamecore/Catalog.h"
#include "tests/editor/SampleRules.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"

#include <QtTest>
#include <QtWidgets>

using namespace quarters;
using namespace quarters::test;

class TableEditorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<RulesDocument> m_document;
    std::unique_ptr<TableEditor> m_editor;
    QTableView* m_view = nullptr;

    const Table& table() { return m_document->value<Table>(sampleRule("levels")); }
    QToolButton* tool(const char* name) { return m_editor->findChild<QToolButton*>(name); }
    void use(const char* name) { QTest::mouseClick(tool(name), Qt::LeftButton); }
    void goTo(int row, int column) { m_view->setCurrentIndex(m_view->model()->index(row, column)); }

private slots:
    void init()
    {
        m_document = std::make_unique<RulesDocument>(sampleSchema());
        m_editor
            = std::make_unique<TableEditor>(*m_document, sampleRule("levels"), TableEditor::Room::PlayArea);
        m_view = m_editor->findChild<QTableView*>();
        m_editor->resize(700, 400);
        m_editor->show();
        m_view->setFocus();
        QVERIFY(QTest::qWaitForWindowActive(m_editor.get(), 60'000));
    }

    void cleanup() { m_editor.reset(); }

    void aWaveChoosesItsLayerFromAList()
    {
        const GameDefinition& game = findGame(catalog(), "asteroids");
        const Rule& waves = *game.rules.find("waves");
        RulesDocument document(game);
        document.open(setupOf(game, {R"(layers=[{"name": "hall"}, {"name": "R&D"}])"}).rules);
        TableEditor editor(document, waves, TableEditor::Room::PlayArea);
        editor.show();
        auto* view = editor.findChild<QTableView*>();
        view->setCurrentIndex(view->model()->index(1, view->model()->columnCount() - 1));
        QTest::keyClick(view, Qt::Key_Space);
        const QList<QAction*> offered = view->findChild<QMenu*>()->actions();
        QCOMPARE(offered.size(), 3);
        QCOMPARE(offered.back()->text(), "R&&D");
        offered.back()->trigger();
        QCOMPARE(document.value<Table>(waves)[1].layer, "R&D");
        QCOMPARE(document.history().count(), 1);
    }

    void rowsAreAddedMovedAndRemovedInOrder()
    {
        use("addRow");
        QCOMPARE(table().back(), TableRow({30, 600'000}));
        goTo(0, 1);
        use("duplicateRow");
        QCOMPARE(table()[1], TableRow({5, 1'000'000}));
        use("moveDown");
        QCOMPARE(table(),
                 Table({{0, 1'000'000}, {5, 800'000}, {10, 1'000'000}, {20, 600'000}, {30, 600'000}}));
        QTest::keyClick(m_view, Qt::Key_Delete);
        QCOMPARE(table(), Table({{0, 1'000'000}, {5, 800'000}, {20, 600'000}, {30, 600'000}}));
        QCOMPARE(m_document->history().count(), 4);
        QVERIFY(m_document->problems().empty());

        m_view->selectAll();
        use("removeRows");
        QCOMPARE(table(), Table({{0, 1'000'000}}));
        QVERIFY(!tool("removeRows")->isEnabled() && !tool("moveUp")->isEnabled()
                && !tool("moveDown")->isEnabled());
    }

    void aTypedNumberThatIsOutOfOrderIsMarkedInItsCell()
    {
        goTo(1, 0);
        QTest::keyClick(m_view, Qt::Key_2);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_5);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(table()[1][0], 25);
        QVERIFY(m_view->model()->index(2, 0).data(Qt::ToolTipRole).toString().contains("out of order"));
        QVERIFY(m_view->model()->index(2, 0).data(Qt::BackgroundRole).isValid());
        QVERIFY(!m_view->model()->index(2, 1).data(Qt::BackgroundRole).isValid());
    }

    void enterMovesDownAndTypingGoesOnIntoNewRows()
    {
        goTo(1, 1);
        for (const char key : std::string("300\r200\r100\r50\r25\r7\r")) {
            QWidget* target = QApplication::focusWidget();
            key == '\r' ? QTest::keyClick(target, Qt::Key_Return) : QTest::keyClick(target, key);
        }
        // The table holds six rows, so the last number has nowhere to go.
        QCOMPARE(
            table(),
            Table({{0, 1'000'000}, {10, 300'000}, {20, 200'000}, {30, 100'000}, {40, 50'000}, {50, 25'000}}));
    }

    void aDoubtfulPasteIsAskedAboutButNotOurOwnCopy()
    {
        QApplication::clipboard()->setText("1,234");
        goTo(0, 1);
        QTimer::singleShot(0, this, [] {
            for (QAbstractButton* button :
                 qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->buttons()) {
                if (button->text() == "1.234")
                    button->click();
            }
        });
        use("paste");
        QCOMPARE(table()[0][1], 1234);
        use("copy");
        goTo(2, 1);
        use("paste");
        QCOMPARE(table()[2][1], 1234);
    }

    void copiesAndPastesThroughTheClipboard()
    {
        m_view->selectAll();
        QTest::keyClick(m_view, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "from\tdelay\n0\t1000\n10\t800\n20\t600\n");

        QApplication::clipboard()->setText("0;2,5\n4;1");
        QTest::keyClick(m_view, Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(table(), Table({{0, 2500}, {4, 1000}}));

        QApplication::clipboard()->setText("0;soon");
        use("paste");
        QCOMPARE(table(), Table({{0, 2500}, {4, 1000}}));
        QVERIFY(m_editor->findChild<QLabel*>("pasteRemark")->isVisible());

        QApplication::clipboard()->setText("0;2,55555");
        use("paste");
        QCOMPARE(table()[0][1], 2556);
        const auto* remark = m_editor->findChild<QLabel*>("pasteRemark");
        QVERIFY(remark->isVisible() && remark->text().contains("rounded"));
    }

    void theFirstPointMovesOnlyUpAndDownAndToRoundNumbers()
    {
        auto* plot = m_editor->findChild<TablePlot*>();
        const QPoint start = plot->pointOf(0).toPoint();
        QTest::mousePress(plot, Qt::LeftButton, {}, start);
        QTest::mouseMove(plot, start + QPoint(60, 20));
        QTest::mouseRelease(plot, Qt::LeftButton);
        QCOMPARE(table()[0][0], 0);
        QVERIFY(table()[0][1] < 1'000'000);
        QCOMPARE(table()[0][1] % 5000, 0);
    }

    void thePlotHoldsEachNumberUntilTheNextRow()
    {
        auto* plot = m_editor->findChild<TablePlot*>();
        const QImage picture = plot->grab().toImage();
        const QPointF beforeNextRow(plot->pointOf(1).x() - 12, plot->pointOf(0).y());
        const QPoint below = beforeNextRow.toPoint() + QPoint(0, 3);
        QVERIFY(picture.pixelColor(below) != plot->palette().base().color());
        QCOMPARE(picture.pixelColor(below), picture.pixelColor(below - QPoint(60, 0)));
    }

    void aPointOfThePlotIsDraggedInOneStep()
    {
        auto* plot = m_editor->findChild<TablePlot*>();
        const QPoint start = plot->pointOf(1).toPoint();
        QTest::mousePress(plot, Qt::LeftButton, {}, start);
        QTest::mouseMove(plot, start + QPoint(1, 40));
        QCOMPARE(table()[1][0], 10);
        QVERIFY(qAbs(plot->pointOf(1).y() - start.y() - 40) < 3);
        QTest::mouseMove(plot, start + QPoint(900, 80));
        QTest::mouseRelease(plot, Qt::LeftButton);

        QCOMPARE(table()[1][0], 19); // No further than its neighbour.
        QVERIFY(table()[1][1] < 400'000);
        QCOMPARE(m_view->currentIndex().row(), 1);
        QCOMPARE(m_document->history().count(), 1);
    }
};

QUARTERS_TEST(TableEditorTest)
#include "TableEditorTest.moc"
