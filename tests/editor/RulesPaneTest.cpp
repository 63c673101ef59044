#include "editor/form/RulesPane.h"
#include "editor/shared/widgets/NumberBox.h"
#include "tests/editor/SampleRules.h"
#include "tests/support/qt/TestMain.h"

#include <QtTest>
#include <QtWidgets>

using namespace quarters;
using namespace quarters::test;

class RulesPaneTest : public QObject {
    Q_OBJECT

    std::unique_ptr<RulesDocument> m_document;
    std::unique_ptr<RulesPane> m_pane;

    template <typename Widget = QWidget>
    Widget* part(const char* name)
    {
        return m_pane->findChild<Widget*>(name);
    }

    void typeInto(const char* name, const QString& text)
    {
        part(name)->setFocus();
        QTest::keyClick(part(name), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(part(name), text);
        QTest::keyClick(part(name), Qt::Key_Return);
    }

    int number(const char* key) { return m_document->value<int>(sampleRule(key)); }

private slots:
    void init()
    {
        m_document = std::make_unique<RulesDocument>(sampleSchema());
        m_pane = std::make_unique<RulesPane>(*m_document);
        m_pane->resize(420, 400);
        m_pane->show();
        QVERIFY(QTest::qWaitForWindowActive(m_pane.get(), 60'000));
    }

    void cleanup() { m_pane.reset(); }

    void everyRuleHasANamedControlInTabOrder()
    {
        QStringList stops;
        for (QWidget* widget = part("width"); widget != part("description");
             widget = widget->nextInFocusChain())
            stops << widget->objectName();
        qsizetype last = -1;
        for (const Rule& rule : sampleSchema().rules) {
            QCOMPARE(part(rule.key.c_str())->accessibleName().toStdString(), rule.label.english());
            if (rule.kind != RuleKind::Table)
                QVERIFY2(std::exchange(last, stops.indexOf(rule.key.c_str()))
                             < stops.indexOf(rule.key.c_str()),
                         rule.key.c_str());
        }
        QCOMPARE(part<QSpinBox>("width")->text(), "8 cells");
    }

    void aListOfNumbersIsTypedAndFollowsUndo()
    {
        const GameDefinition& game = findGame(catalog(), "blockade");
        m_pane.reset();
        m_document = std::make_unique<RulesDocument>(game);
        m_pane = std::make_unique<RulesPane>(*m_document);
        const Rule& teams = *game.rules.find("teams");
        typeInto("teams", "2 x,1");
        QVERIFY(m_document->value<NumberList>(teams) == NumberList({2, 1}));
        QVERIFY(m_document->problems().empty());
        typeInto("teams", "1 12");
        QVERIFY(part<QLabel>("teams.problems")->text().contains("12 is out of range"));
        m_document->history().undo();
        QCOMPARE(part<QLineEdit>("teams")->text(), "2, 1");
    }

    void eachKindOfControlEditsAndFollowsUndo()
    {
        typeInto("width", "120");
        typeInto("letters", "ab c");
        QTest::keyClick(part("wrap"), Qt::Key_Space);
        QTest::keyClick(part("mood"), Qt::Key_Down);
        typeInto("description", "Mine");
        const SampleRules rules = RuleList<SampleRules>::described().read(m_document->values());
        QVERIFY(rules.width == 120 && rules.letters == "ABC" && !rules.wrap
                && rules.mood == SampleRules::Mood::Wild);
        QCOMPARE(m_document->notes().description, "Mine");
        QCOMPARE(m_document->history().count(), 5);

        m_document->history().setIndex(0);
        QCOMPARE(part<QSpinBox>("width")->value(), 8);
        QCOMPARE(part<QLineEdit>("letters")->text(), "");
        QVERIFY(part<QCheckBox>("wrap")->isChecked());
        QCOMPARE(part<QComboBox>("mood")->currentText(), "Calm");
        QCOMPARE(part<QLineEdit>("description")->text(), "");
        QCOMPARE(m_document->history().count(), 5);
    }

    void numbersTakeEitherDecimalMarkAndStopAtTheirRange()
    {
        typeInto("pace", "2,25");
        QCOMPARE(number("pace"), 225);
        typeInto("pace", ".5");
        QCOMPARE(number("pace"), 50);
        typeInto("pace", "0");
        QCOMPARE(part<QSpinBox>("pace")->text(), "Off");
        typeInto("width", "300");
        QCOMPARE(number("width"), 255);
        QVERIFY(QToolTip::text().contains("4 to 255"));
    }

    void aTypedNumberMayGroupItsDigitsAsTheLanguageDoes()
    {
        const Rule rule{.maximum = 9'000'000, .decimals = 1};
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        for (const auto& [language, text] :
             {std::pair(QLocale::English, "1,250"), {QLocale::German, "1.250"}}) {
            QLocale::setDefault(QLocale(language));
            NumberBox box(rule);
            box.selectAll();
            QTest::keyClicks(&box, text);
            QCOMPARE(box.value(), 12'500);
        }
    }

    void aChangedRuleOffersItsReset()
    {
        auto* reset = part<QToolButton>("width.reset");
        QVERIFY(!reset->isVisible());
        typeInto("width", "20");
        QVERIFY(reset->isVisible());
        QTest::mouseClick(reset, Qt::LeftButton);
        QCOMPARE(number("width"), 8);
        QVERIFY(!reset->isVisible());
    }

    void theDescriptionHasALabel()
    {
        const auto labels = m_pane->findChildren<QLabel*>();
        const auto label = std::ranges::find(labels, part("description"), &QLabel::buddy);
        QVERIFY(label != labels.end() && (*label)->isVisible());
    }

    void theWheelScrollsAndChangesNoValue()
    {
        QScrollBar* bar = m_pane->findChild<QScrollArea*>()->verticalScrollBar();
        QWidget* field = part("height");
        field->setFocus();
        const QPoint place = field->mapTo(m_pane.get(), field->rect().center());
        QWheelEvent wheel(place, m_pane->mapToGlobal(place), {}, {0, -120}, Qt::NoButton, Qt::NoModifier,
                          Qt::NoScrollPhase, false);
        QSpontaneKeyEvent::setSpontaneous(&wheel); // Only the system's own wheel events travel up to parents.
        qApp->notify(m_pane->windowHandle(), &wheel);
        QVERIFY(bar->value() > 0);
        QVERIFY(!m_document->isModified());
    }

    void aFieldThatIsTypedIntoComesIntoSight()
    {
        part("width")->setFocus();
        QScrollBar* bar = m_pane->findChild<QScrollArea*>()->verticalScrollBar();
        bar->setValue(bar->maximum());
        QVERIFY(part("width")->visibleRegion().isEmpty());
        QTest::keyClick(part("width"), Qt::Key_5);
        QVERIFY(!part("width")->visibleRegion().isEmpty());
    }

    void aFieldLeavesUndoToTheWindow()
    {
        const QSignalSpy undone(new QShortcut(QKeySequence::Undo, m_pane.get()), &QShortcut::activated);
        typeInto("letters", "AB");
        QTest::keyClick(part("letters"), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(undone.count(), 1);
        QCOMPARE(part<QLineEdit>("letters")->text(), "AB");
    }

    void theFocusedRuleIsExplained()
    {
        part("height")->setFocus();
        QCOMPARE(part<QLabel>("help")->text(), "All about height (4 to 255)");
    }

    void aProblemShowsByItsRule()
    {
        typeInto("letters", "AX");
        QVERIFY(part<QLabel>("letters.problems")->isVisible());
        QVERIFY(part<QLabel>("letters.problems")->text().contains("only the letters ABC"));
        m_document->history().undo();
        QVERIFY(!part("letters.problems")->isVisible());
    }
};

QUARTERS_TEST(RulesPaneTest)
#include "RulesPaneTest.moc"
#include "gamecore/Catalog.h"
