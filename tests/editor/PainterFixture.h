// A painter in a window of its own, and the mouse and the keys with which a test uses it.
#pragma once

#include "editor/painter/GridPainter.h"
#include "gamecore/Catalog.h"
#include "gamecore/levels/DrawingText.h"
#include "tests/editor/PlainArt.h"
#include "tests/editor/SampleRules.h"
#include "tests/support/Matches.h"

#include <QtTest>
#include <QtWidgets>

namespace quarters::test {

class PainterFixture {
protected:
    /// Opens the painter of the rule with that key.
    void paint(const char* id, const char* key,
               const std::vector<std::string>& rules = {"width=6", "height=5"})
    {
        const GameDefinition& game = findGame(catalog(), id);
        m_painter.reset();
        m_cursor.reset();
        m_document = std::make_unique<RulesDocument>(game);
        m_document->open(setupOf(game, rules).rules);
        m_cursor = std::make_unique<LevelCursor>(*m_document);
        const std::vector<PaintedRules> all = PaintedRules::allIn(game);
        m_painter = std::make_unique<GridPainter>(
            game, *m_document, *m_cursor, all.back().drawn.includes(key) ? all.back() : all.front(), m_art);
        m_painter->turnTo(*game.rules.find(key));
        m_canvas = m_painter->findChild<GridCanvas*>();
        QPalette colors(Qt::black);
        colors.setColor(QPalette::BrightText, Qt::red);
        m_painter->setPalette(colors);
        m_painter->resize(760, 520);
        m_painter->show();
        m_painter->setFocus();
        QVERIFY(QTest::qWaitForWindowActive(m_painter.get(), 60'000));
    }

    DrawingEditor& editor() { return m_canvas->editor(); }
    void use(const char* tool) { m_painter->findChild<QAction*>(tool)->trigger(); }
    QPoint middleOf(Cell cell) { return m_canvas->areaOf(cell).center().toPoint(); }
    QString walls() { return drawn(*m_document, "walls"); }
    /// The topmost symbol of each cell, in any layer.
    QString picture()
    {
        return QString::fromStdString(writeRows(Clip::of(editor().context().drawing).flattened()))
            .simplified();
    }
    int steps() { return m_document->history().count(); }
    QString advice() { return m_painter->findChild<QLabel*>("advice")->text(); }

    /// Clicks the row of that name in the palette, or in another list.
    void choose(const QString& row, const char* listName = "brushes")
    {
        auto* list = m_painter->findChild<QListWidget*>(listName);
        const QList<QListWidgetItem*> found = list->findItems(row, Qt::MatchExactly);
        QVERIFY2(found.size() == 1, qPrintable(row));
        QCoreApplication::processEvents();
        list->scrollToItem(found.front());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(found.front()).center());
    }

    void drag(const Cells& path, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {})
    {
        QTest::mousePress(m_canvas->viewport(), button, keys, middleOf(path.front()));
        for (const Cell cell : path)
            QTest::mouseMove(m_canvas->viewport(), middleOf(cell));
        QTest::mouseRelease(m_canvas->viewport(), button, keys, middleOf(path.back()));
    }

    void press(const QList<Qt::Key>& keys, Qt::KeyboardModifiers modifiers = {})
    {
        for (const Qt::Key key : keys)
            QTest::keyClick(m_canvas, key, modifiers);
    }

    PlainArt m_art;
    std::unique_ptr<RulesDocument> m_document;
    std::unique_ptr<LevelCursor> m_cursor;
    std::unique_ptr<GridPainter> m_painter;
    GridCanvas* m_canvas = nullptr;
};

} // namespace quarters::test
