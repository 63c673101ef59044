#include "app/options/Invocation.h"

#include "gamecore/Catalog.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

class InvocationTest : public QObject {
    Q_OBJECT

    const QList<Option> m_options{{"port", "N", "Listen here."}, helpOption};

    static QString complaintOf(const std::function<void()>& read)
    {
        try {
            read();
            return {};
        } catch (const UsageError& error) {
            return error.what();
        }
    }

    std::optional<std::uint64_t> portOf(const QStringList& words) const
    {
        return Invocation(QStringList{"program"} + words, m_options, catalog()).number("port", 1, 9);
    }

private slots:
    void aNumberIsCheckedAgainstBothEndsOfItsRange()
    {
        QVERIFY(!portOf({}));
        QVERIFY(portOf({"--port", " 1 "}) == 1U);
        QVERIFY(portOf({"--port=9"}) == 9U);
        for (const QString typed : {"0", "10", "-1", "2.5", ""}) {
            QCOMPARE(complaintOf([&] { portOf({"--port", typed}); }),
                     "--port takes a whole number from 1 to 9, not \"" + typed + "\".");
        }
        QCOMPARE(complaintOf([&] { portOf({"--fast"}); }), "Unknown option 'fast'.");
    }

    void aPlayerMayBeOfAnyOfTheGames()
    {
        const GameList games{&findGame(catalog(), "blockade"), &findGame(catalog(), "snake")};
        QCOMPARE(playerKey(games, "Smart"), "smart");
        QCOMPARE(playerKey(games, "casual"), "casual");
        const QString complaint = complaintOf([&] { playerKey(games, "me"); });
        QVERIFY(complaint.startsWith("Blockade has no computer player \"me\""));
        QVERIFY(complaint.contains("\nSnake has no computer player \"me\""));
    }

    void helpAndTablesAreAligned()
    {
        QCOMPARE(optionsHelp(m_options),
                 "\n\nOptions:\n  --port N  Listen here.\n  --help    Show this help.");
        QCOMPARE(inColumns({{"Name", "Score"}, {"Zo\n\x1bë", "7"}}), "Name   Score\nZo  ë  7");
    }
};

QUARTERS_TEST(InvocationTest)

} // namespace quarters::test

#include "InvocationTest.moc"
