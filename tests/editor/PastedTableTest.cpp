#include "editor/table/PastedTable.h"
#include "tests/editor/SampleRules.h"
#include "tests/support/Matches.h"
#include "tests/support/Property.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

using namespace quarters;
using namespace quarters::test;

class PastedTableTest : public QObject {
    Q_OBJECT

    const Rule& m_rule = sampleRule("levels");
    const Table m_table = std::get<Table>(m_rule.defaultValue);

private slots:
    void readsWhatSpreadsheetsCopy_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("tabs") << "0\t1000\n1500\t16.5\n";
        QTest::newRow("semicolons and decimal commas") << "0;1000\r\n1500;16,5";
        QTest::newRow("commas") << "0, 1000\n1500, 16.50";
        QTest::newRow("quoted decimal commas") << "\"0\",\"1000,0\"\n1500,\"16,5\"";
        QTest::newRow("blank lines") << "\n\n0\t1000\t\n \t \n1500\t16,5\n\n";
        QTest::newRow("a header in any words") << "Ab Zeile;Dauer (ms)\n0;1000\n1500;16,5";
        QTest::newRow("a header in another order") << "\uFEFFDelay,The from\n1000,0\n16.5,1500";
        QTest::newRow("English grouping") << "0\t1,000.0\n1,500\t16.5";
        QTest::newRow("German grouping") << "0\t1.000,0\n1.500\t16,500";
        QTest::newRow("French grouping") << "0\t1\u202F000\n1\u00A0500\t16,5";
    }

    void readsWhatSpreadsheetsCopy()
    {
        QFETCH(QString, text);
        QCOMPARE(pastedInto(m_rule, m_table, {}, text.toStdString()).table,
                 Table({{0, 1'000'000}, {1500, 16'500}}));
    }

    void aBlockGoesOverTheCellsAndAddsRows()
    {
        QCOMPARE(pastedInto(m_rule, m_table, Cell{1, 2}, "1,5\n2,5").table,
                 Table({{0, 1'000'000}, {10, 800'000}, {20, 1500}, {0, 2500}}));
        QCOMPARE(pastedInto(m_rule, m_table, Cell{0, 1}, "\t7").table,
                 Table({{0, 1'000'000}, {10, 7000}, {20, 600'000}}));
    }

    void roundsAndSaysSo()
    {
        const PastedTable pasted = pastedInto(m_rule, m_table, {}, "0\t1.0005\n10.5\t653.3333333\n12\t5e-9");
        QCOMPARE(pasted.table, Table({{0, 1001}, {11, 653'333}, {12, 0}}));
        QCOMPARE(pasted.remarks.size(), 4);
        QCOMPARE(pasted.remarks[2].english(), "Row 2, delay: 653.3333333 was rounded to 653.333.");
    }

    void saysHowAnAmbiguousNumberWasRead()
    {
        const auto remarksOn = [this](std::string_view text) {
            QStringList remarks;
            for (const Text& remark : pastedInto(m_rule, m_table, {}, text).remarks)
                remarks << QString::fromStdString(remark.english());
            return remarks;
        };
        QCOMPARE(remarksOn("0\t1,000"), QStringList{"Row 1, delay: 1,000 was read as 1, not as 1000."});
        QCOMPARE(remarksOn("1.500\t2"), QStringList{"Row 1, from: 1.500 was read as 1500, not as 1.5."});
        QCOMPARE(remarksOn("0\t0,125\n1\t1000,125\n2\t1,000.5\n3\t1,25"), QStringList());
        QCOMPARE(remarksOn("0\t16.667\n1\t8.5"), QStringList());
    }

    void aHeaderMayHaveTheUnitsAsTheTableShowsThem()
    {
        Rule rule = m_rule;
        rule.columns[1].unit = Text::literal("ms");
        for (const char* text :
             {"The delay ms\tFrom\n16\t5", "Dauer Millisek.\tAb\n16\t5", "Dauer\tAb\n16\t5"}) {
            const PastedTable pasted = pastedInto(rule, m_table, {}, text, {"Ab", "Dauer\nMillisek."});
            QCOMPARE(pasted.table, Table({{5, 16'000}}));
            QVERIFY(pasted.remarks.empty());
        }
    }

    void roundingNeverTurnsANumberIntoOff()
    {
        Rule rule = m_rule;
        rule.columns[1].minimumMeans = Text::literal("Off");
        QCOMPARE(pastedInto(rule, m_table, {}, "0\t0.0001\n1\t0").table, Table({{0, 1}, {1, 0}}));
    }

    void takesTheColumnsThatTheHeaderNames_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("remark");
        QTest::newRow("one before") << "Level\tFrom\tThe delay\n1\t0\t1000\n2\t10\t800"
                                    << "Column \"Level\" was left out.";
        QTest::newRow("words between")
            << "Delay (ms),Note,From\n1000,slow,0\n800,\"fast, too\",10" << "Column \"Note\" was left out.";
        QTest::newRow("no heading") << "\tAb\tDauer\n0\t0\t1000\n1\t10\t800" << "Column \"1\" was left out.";
        QTest::newRow("twice") << "From;Delay;From\n0;1000;5\n10;800;6" << "Column \"From\" was left out.";
        QTest::newRow("another word")
            << "From;ms\n0;1000\n10;800" << R"(Column "ms" was taken for "The delay".)";
    }

    void takesTheColumnsThatTheHeaderNames()
    {
        QFETCH(QString, text);
        QFETCH(QString, remark);
        const PastedTable pasted = pastedInto(m_rule, m_table, {}, text.toStdString(), {"Ab", "Dauer"});
        QCOMPARE(pasted.table, Table({{0, 1'000'000}, {10, 800'000}}));
        QCOMPARE(pasted.remarks.size(), 1);
        QCOMPARE(QString::fromStdString(pasted.remarks[0].english()), remark);
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing") << " \n"
                                 << "no table";
        QTest::newRow("a word") << "0\t1\n5\tfast"
                                << "Row 2, delay: \"fast\" is not a number";
        QTest::newRow("a date") << "0\t1.5.2024"
                                << "not a number";
        QTest::newRow("huge") << "99999999999\t1"
                              << "out of range";
        QTest::newRow("columns") << "1\t2\t3"
                                 << "more columns";
        QTest::newRow("rows") << QString("1\t2\n").repeated(7) << "1 to 6";
        QTest::newRow("length") << QString(maxPastedBytes + 1, u'1') << "too long";
    }

    void refusesWithTheCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const std::string said = refusalOf([&] { pastedInto(m_rule, m_table, {}, text.toStdString()); });
        QVERIFY2(mentions(said, cause.toStdString()), said.c_str());
    }

    void whatIsCopiedPastesBackTheSame()
    {
        QVERIFY(holdsForAll([this](std::uint16_t from, std::uint16_t delay, bool comma) {
            const Table table{{0, delay * 7}, {from, delay}};
            const std::string text = copiedFrom(m_rule, table, {0, 0}, {1, 1}, comma ? ',' : '.');
            RC_ASSERT(pastedInto(m_rule, m_table, Cell{1, 2}, text).table == table);
        }));
    }

    void anyTextGivesWholeRowsOrARefusal()
    {
        QVERIFY(holdsForAll(
            [this] {
                const auto text = *rc::gen::resize(
                    12,
                    rc::gen::container<std::string>(rc::gen::elementOf(std::string("0123.,;\t\n\"e- x"))));
                Table table = m_table;
                refusalOf([&] { table = pastedInto(m_rule, m_table, Cell{0, 1}, text).table; });
                RC_ASSERT(!table.empty() && std::ssize(table) <= m_rule.maximum);
                RC_ASSERT(std::ranges::all_of(table, [](const TableRow& row) { return row.size() == 2; }));
            },
            2000));
    }
};

QUARTERS_TEST(PastedTableTest)
#include "PastedTableTest.moc"
