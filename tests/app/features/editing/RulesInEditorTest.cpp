// The rules of the real games, as the editor shows them.
#include "tests/app/features/editing/EditorFixture.h"

using namespace quarters;
using namespace quarters::test;

class RulesInEditorTest : public EditorFixture {
    Q_OBJECT

private slots:
    void init() { start(); }
    void cleanup() { m_player.reset(); }

    void everyGameFitsAndOpensWithItsEssentialRulesInSight()
    {
        toggleEditor();
        QStringList seen;
        for (int index = 0; index < std::ssize(catalog()); ++index) {
            pick("editedGame", index);
            QVERIFY(shell().minimumSizeHint().width() <= 800 && shell().minimumSizeHint().height() <= 600);
            shell().setFixedSize(1280, 720);
            QTest::qWait(20);
            for (const Rule& rule : catalog()[index]->rules.rules) {
                const QWidget* input = m_player->find(rule.key.c_str());
                QVERIFY2((input != nullptr) == rule.isEssential, rule.key.c_str());
                if (input == nullptr)
                    continue;
                if (rule.kind == RuleKind::Table)
                    input = input->findChild<QTableView*>();
                QVERIFY2(input->visibleRegion().boundingRect() == input->rect(), rule.key.c_str());
                seen << QString::fromStdString(catalog()[index]->id + "." + rule.key);
            }
        }
        for (const char* wanted : {"snake.width", "snake.height", "snake.growthWait", "blockade.width",
                                   "tetris.speedLevels", "asteroids.waves"})
            QVERIFY2(seen.contains(wanted), wanted);
    }

    void aRuleWithoutEffectIsHiddenButASearchFindsItWithTheReason()
    {
        toggleEditor();
        pick("editedGame", 2);
        const auto* tabs = m_player->find<QTabBar>("stageTabs");
        QVERIFY(unfolded("suddenDeathSeconds") == nullptr && !tabs->isTabVisible(2));
        m_player->tap(Qt::Key_F, Qt::ControlModifier);
        m_player->type("DEATH sud");
        QVERIFY(!m_player->find("suddenDeathSeconds")->isEnabled() && m_player->find("width") == nullptr);
        QCOMPARE(m_player->textOf("suddenDeathSeconds.unused"), "No effect with one player.");
        m_player->tap(Qt::Key_Escape);
        QVERIFY(isEditing() && m_player->find("width") != nullptr);

        unfolded<QCheckBox>("practice")->click();
        enter("players", "2");
        QVERIFY(m_player->find("suddenDeathSeconds")->isEnabled() && tabs->isTabVisible(2));
        QVERIFY(m_player->find("practice")->isEnabled()); // It has a problem now, which must be mendable.
    }

    void aTableHasItsUnitsAndOnlyCellsThatCanOccur()
    {
        toggleEditor();
        pick("editedGame", 2);
        const QAbstractItemModel* speeds = m_player->find("speedLevels")->findChild<QTableView*>()->model();
        QCOMPARE(speeds->headerData(0, Qt::Horizontal), "From\nLines");
        pick("levelBy", 1);
        QCOMPARE(speeds->headerData(0, Qt::Horizontal), "From\nScore");

        enter("players", "2");
        const QAbstractItemModel* attacks = m_player->find("attacks")->findChild<QTableView*>()->model();
        QString editable;
        for (int cell = 0; cell < 12; ++cell)
            editable += attacks->index(cell / 3, cell % 3).flags().testFlag(Qt::ItemIsEditable) ? u'#' : u'.';
        QCOMPARE(editable, "#######.##..");
    }

    void theHelpFollowsATablesTabAndColumn()
    {
        toggleEditor();
        pick("editedGame", 2);
        m_player->find("width")->setFocus();
        m_player->find<QTabBar>("stageTabs")->setCurrentIndex(1);
        QVERIFY(m_player->textOf("help").startsWith("One row for each level"));
        auto* table = m_player->find("speedLevels.page")->findChild<QTableView*>();
        table->setCurrentIndex(table->model()->index(0, 1));
        QVERIFY(m_player->textOf("help").startsWith("Time per row: How long"));
    }

    void aWarningShowsAtItsRuleAndHoldsNothingBack()
    {
        toggleEditor();
        pick("editedGame", 2);
        enter("pieceLimit", "3");
        QVERIFY(m_player->textOf("goalLines.warnings").contains("cannot be won"));
        QVERIFY(m_player->find("save")->isEnabled() && m_player->find("testPlay")->isEnabled());
        enter("goalLines", "1");
        QVERIFY(m_player->find("goalLines.warnings") == nullptr);
    }

    void tabGoesFromWidthToHeightInEveryGame()
    {
        toggleEditor();
        for (int game = 0; game < 3; ++game) {
            pick("editedGame", game);
            enter("width", "25");
            m_player->tap(Qt::Key_Tab);
            QCOMPARE(QApplication::focusWidget(), m_player->find("height"));
            m_player->tap(Qt::Key_Tab, Qt::ShiftModifier);
            m_player->tap(Qt::Key_R, Qt::ControlModifier);
            QCOMPARE(m_player->textOf("editState"), "Built in");
        }
    }

    void aTableShowsOnceAtATime()
    {
        toggleEditor();
        pick("editedGame", 2);
        m_player->find<QTabBar>("stageTabs")->setCurrentIndex(1);
        QVERIFY(m_player->find("speedLevels.page") != nullptr && m_player->find("speedLevels") == nullptr);
        m_player->find<QTabBar>("stageTabs")->setCurrentIndex(0);
        QVERIFY(m_player->find("speedLevels") != nullptr);
    }

    void aUnitAgreesWithItsNumber()
    {
        toggleEditor();
        enter("growthWait", "1");
        QCOMPARE(m_player->find<QSpinBox>("growthWait")->text(), "1 move");
        m_player->type("2");
        QCOMPARE(m_player->find<QSpinBox>("growthWait")->text(), "12 moves");
    }

    void aNarrowTableShowsItsColumnsWhole()
    {
        toggleEditor();
        pick("editedGame", 2);
        shell().resizeDocks({m_player->find<QDockWidget>("editorDock")}, {1}, Qt::Horizontal);
        const auto* table = m_player->find("speedLevels")->findChild<QTableView*>();
        QTest::qWait(50);
        QVERIFY(table->horizontalHeader()->length() <= table->viewport()->width());
    }
};

QUARTERS_TEST(RulesInEditorTest)
#include "RulesInEditorTest.moc"
