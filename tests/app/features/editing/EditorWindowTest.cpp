// The editor's place in the window: opening it, its size and the focus.
#include "editor/painter/GridCanvas.h"
#include "tests/app/features/editing/EditorFixture.h"

using namespace quarters;
using namespace quarters::test;

class EditorWindowTest : public EditorFixture {
    Q_OBJECT

private slots:
    void init() { start(); }
    void cleanup() { m_player.reset(); }

    void nothingIsBuiltUntilItIsShown()
    {
        QVERIFY(shell().findChild<QDockWidget*>() == nullptr);
        toggleEditor();
        QVERIFY(isEditing());
        m_player->tap(Qt::Key_Escape);
        QVERIFY(!isEditing() && shell().isAtHome());
    }

    void theFocusComesBackToWhereItWas()
    {
        toggleEditor();
        unfolded<QPushButton>("walls")->click();
        QWidget* const canvas = QApplication::focusWidget();
        QVERIFY(qobject_cast<GridCanvas*>(canvas) != nullptr);
        for (QWidget* place : {canvas, m_player->find("growthWait"), unfolded("hint")}) {
            place->setFocus();
            m_player->tap(Qt::Key_F5);
            toggleEditor();
            QCOMPARE(QApplication::focusWidget(), place);
            toggleEditor();
            toggleEditor();
            QCOMPARE(QApplication::focusWidget(), place);
        }
        m_player->click("fill");
        QCOMPARE(QApplication::focusWidget(), canvas);
    }

    void aFlatButtonShowsTheFocus()
    {
        toggleEditor();
        QWidget* button = m_player->find("presetMenu");
        const QImage plain = button->grab().toImage();
        button->setFocus(Qt::TabFocusReason);
        QVERIFY(button->grab().toImage() != plain);
    }

    void theDocksWidthIsRemembered()
    {
        shell().resize(1100, 700);
        toggleEditor();
        QCoreApplication::processEvents();
        const int wider = m_player->find("editorDock")->width() + 30;
        shell().resizeDocks({m_player->find<QDockWidget>("editorDock")}, {wider}, Qt::Horizontal);
        QVERIFY(m_player->waitFor([&] { return m_player->find("editorDock")->width() == wider; }));
        toggleEditor();
        for (int restart = 0; restart < 2; ++restart) { // Also across a run that never shows it.
            shell().close();
            m_player.reset();
            m_player = std::make_unique<Player>();
        }
        shell().resize(1100, 700);
        toggleEditor();
        QCoreApplication::processEvents();
        QCOMPARE(m_player->find("editorDock")->width(), wider);
    }
};

QUARTERS_TEST(EditorWindowTest)
#include "EditorWindowTest.moc"
