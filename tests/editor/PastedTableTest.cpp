#include "editor/table/PastedTable.h"
#include "editor/table/TableRows.h"
#include "tests/editor/SampleRules.h"
#include "tests/support/Matches.h"
#include "tests/support/Property.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

using namespace quarters;
using namespace quarters::test;

namespace {

PastedTable pastedUnasked(const Rule& rule, const Table& table, std::optional<Cell> at,
                          const std::string& text, const std::vector<std::string>& labels = {},
                          const std::string& marks = ".,")
{
    const AskMeaning refuse
        = [](const std::string& line, const auto& /*meanings*/) -> std::optional<std::size_t> {
        throw Refusal(Text::literal("It asked about " + line));
    };
    return pastedInto(rule, table, {text, at, labels, marks}, refuse).value();
}

} // namespace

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
        QTest::newRow("a title") << "My speeds\n\nFrom,Delay\n0,1000\n1500,16.5";
        QTest::newRow("a heading of two lines") << "From\t\"The delay\n(ms)\"\n0\t1000\n1500\t16.5";
        QTest::newRow("a row of units") << "Delay,From\nms,-\n1000,0\n16.5,1500";
        QTest::newRow("exponents") << "0\t1.000E+03\n1500\t1.650E+01";
        QTest::newRow("Markdown") << "```\n| From | Delay |\n|---|---|\n| 0 | 1000 |\n| 1500 | 16.5 |\n```";
        QTest::newRow("spaces") << "   0  1000\n1500  16.5";
        QTest::newRow("Swiss grouping") << "0\t1'000\n1'500\t16.5";
        QTest::newRow("English grouping") << "0\t1,000.0\n1,500\t16.5";
        QTest::newRow("German grouping") << "0\t1.000,0\n1.500\t16,500";
        QTest::newRow("French grouping") << "0\t1\u202F000\n1\u00A0500\t16,5";
    }

    void readsWhatSpreadsheetsCopy()
    {
        QFETCH(QString, text);
        QCOMPARE(pastedUnasked(m_rule, m_table, {}, text.toStdString()).table,
                 Table({{0, 1'000'000}, {1500, 16'500}}));
    }

    void aBlockGoesOverTheCellsAndAddsRows()
    {
        QCOMPARE(pastedUnasked(m_rule, m_table, Cell{1, 2}, "1,5\n2,5").table,
                 Table({{0, 1'000'000}, {10, 800'000}, {20, 1500}, {0, 2500}}));
        QCOMPARE(pastedUnasked(m_rule, m_table, Cell{0, 1}, "\t7").table,
                 Table({{0, 1'000'000}, {10, 7000}, {20, 600'000}}));
    }

    void aRowKeepsItsLayerWhenItIsPastedOverMovedOrCopied()
    {
        Table table = m_table;
        table[1].layer = "boss";
        QCOMPARE(pastedUnasked(m_rule, table, {}, "0\t1\n5\t2").table[1].layer, "boss");
        QCOMPARE(withRowsMoved(m_rule, table, 1, 1, 1)[2].layer, "boss");
        QCOMPARE(withRowCopied(m_rule, table, 1)[2].layer, "boss");
    }

    void roundsAndSaysSo()
    {
        const PastedTable pasted
            = pastedUnasked(m_rule, m_table, {}, "0\t1.0005\n10.5\t653.3333333\n12\t5e-9");
        QCOMPARE(pasted.table, Table({{0, 1001}, {11, 653'333}, {12, 0}}));
        QCOMPARE(pasted.remarks.size(), 4);
        QCOMPARE(pasted.remarks[2].english(), "Row 2, delay: 653.3333333 was rounded to 653.333.");
    }

    void otherNumbersShowWhichMarkStartsTheDecimals()
    {
        const auto delaysIn = [this](const std::string& text) {
            const Table table = pastedUnasked(m_rule, m_table, {}, text).table;
            return std::pair(table.at(0).at(1), table.at(1).at(1));
        };
        QCOMPARE(delaysIn("0\t1,000\n10\t793.50"), std::pair(1'000'000, 793'500));
        QCOMPARE(delaysIn("0\t1.000\n10\t793,50"), std::pair(1'000'000, 793'500));
        QCOMPARE(delaysIn("0\t1,000\n10\t0,793"), std::pair(1000, 793));
        QCOMPARE(delaysIn("0,\"1,000\"\n10,793.50"), std::pair(1'000'000, 793'500));
        QCOMPARE(delaysIn("0\t2,500\n1,500\t800"), std::pair(2'500'000, 800'000)); // "From" has no fractions.
    }

    void aGroupedNumberIsNotCutIntoTwoColumns()
    {
        QCOMPARE(pastedUnasked(m_rule, m_table, Cell{0, 0}, "0\n1,000\n2,500").table,
                 Table({{0, 1'000'000}, {1000, 800'000}, {2500, 600'000}}));
    }

    void withNothingToTellByItAsks_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("column");
        QTest::addColumn<QStringList>("meanings");
        QTest::addColumn<int>("delay");
        QTest::newRow("a comma") << "0\t1,000\n10\t2,000" << 0 << QStringList{"0 | 1000", "0 | 1"} << 1000;
        QTest::newRow("a point") << "16.667" << 1 << QStringList{"16.667", "16667"} << 16'667'000;
        QTest::newRow("both marks") << "1,500\n2.5\n3,5" << 1 << QStringList{"1500", "1.5"} << 1500;
        QTest::newRow("one column or two")
            << "1,500\n2,500" << 0 << QStringList{"1 | 500", "1500"} << 1'000'000;
    }

    void withNothingToTellByItAsks()
    {
        QFETCH(QString, text);
        QFETCH(int, column);
        const Paste paste{text.toStdString(), Cell{column, 0}};
        QStringList offered;
        const auto pasted
            = pastedInto(m_rule, m_table, paste, [&](const std::string& /*line*/, const auto& meanings) {
                  for (const std::string& meaning : meanings)
                      offered << QString::fromStdString(meaning).simplified();
                  return std::optional<std::size_t>(1);
              });
        QTEST(offered, "meanings");
        QTEST(pasted.value().table[0][1], "delay");
        QVERIFY(
            !pastedInto(m_rule, m_table, paste, [](const auto&...) { return std::optional<std::size_t>(); }));
    }

    void aCellMayHoldWhatTheTableShows()
    {
        Rule rule = m_rule;
        rule.columns[1].unit = Text::literal("ms");
        rule.columns[1].minimumMeans = Text::literal("Off");
        QCOMPARE(pastedUnasked(rule, m_table, Cell{1, 0}, "off\n16 ms\n–").table,
                 Table({{0, 0}, {10, 16'000}, {20, 600'000}}));
    }

    void aHeaderMayHaveTheUnitsAsTheTableShowsThem()
    {
        Rule rule = m_rule;
        rule.columns[1].unit = Text::literal("ms");
        for (const char* text :
             {"The delay ms\tFrom\n16\t5", "Dauer Millisek.\tAb\n16\t5", "Dauer\tAb\n16\t5"}) {
            const PastedTable pasted = pastedUnasked(rule, m_table, {}, text, {"Ab", "Dauer\nMillisek."});
            QCOMPARE(pasted.table, Table({{5, 16'000}}));
            QVERIFY(pasted.remarks.empty());
        }
    }

    void roundingNeverTurnsANumberIntoOff()
    {
        Rule rule = m_rule;
        rule.columns[1].minimumMeans = Text::literal("Off");
        QCOMPARE(pastedUnasked(rule, m_table, {}, "0\t0.0001\n1\t0").table, Table({{0, 1}, {1, 0}}));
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
        const PastedTable pasted = pastedUnasked(m_rule, m_table, {}, text.toStdString(), {"Ab", "Dauer"});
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
        const std::string said = refusalOf([&] { pastedUnasked(m_rule, m_table, {}, text.toStdString()); });
        QVERIFY2(mentions(said, cause.toStdString()), said.c_str());
    }

    void aTableIsNotReplacedByTooFewRows()
    {
        Rule rule = m_rule;
        rule.minimum = 3;
        QVERIFY(mentions(refusalOf([&] { pastedUnasked(rule, m_table, {}, "0\t5"); }), "3 to 6"));
    }

    void whatIsCopiedPastesBackTheSame()
    {
        QVERIFY(holdsForAll([this](std::uint16_t from, std::uint16_t delay, bool comma) {
            const Table table{{0, delay * 7}, {from, delay}};
            const std::string text = copiedFrom(m_rule, table, {0, 0}, {1, 1}, comma ? ',' : '.');
            RC_ASSERT(pastedUnasked(m_rule, m_table, Cell{1, 2}, text, {}, comma ? "," : ".").table == table);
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
                refusalOf([&] { table = pastedUnasked(m_rule, m_table, Cell{0, 1}, text).table; });
                RC_ASSERT(!table.empty() && std::ssize(table) <= m_rule.maximum);
                RC_ASSERT(std::ranges::all_of(table, [](const TableRow& row) { return row.size() == 2; }));
            },
            2000));
    }
};

QUARTERS_TEST(PastedTableTest)
#include "PastedTableTest.moc"
