#include "tests/support/qt/TestMain.h"

#include <QProcess>
#include <QTest>

using namespace quarters::test;

class BotCommandTest : public QObject {
    Q_OBJECT

private slots:
    void answersEachBoardWithTheContestsDigit()
    {
        const CliResult result = runCli({"bot", "--move-ms", "5"},
                                        "3 2\n #2\n1##\n"
                                        "4 1\n1 #2\n"
                                        "3 2\r\n1#2\r\n ##\r\n\r\n"
                                        "4 1\n 1#2");
        QCOMPARE(result.output, "1\n2\n3\n4\n");
        QCOMPARE(result.status, 0);
    }

    void answersBeforeTheInputEnds()
    {
        QProcess bot;
        bot.start(programPath("quarters-cli"), {"bot", "--move-ms", "5"});
        bot.write("6 4\n######\n#1   #\n#   2#\n######\n");
        QVERIFY(bot.waitForReadyRead(60'000));
        const QByteArray answer = bot.readAll();
        QVERIFY(answer == "2\n" || answer == "3\n");
        bot.closeWriteChannel();
        QVERIFY(bot.waitForFinished(60'000));
        QCOMPARE(bot.exitCode(), 0);
    }

    void answersEvenWithNoFreeCell() { QCOMPARE(runCli({"bot"}, "3 1\n1#2\n").output, "1\n"); }

    void endsQuietlyWithNoInput()
    {
        const CliResult result = runCli({"bot"});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.output + result.errors, "");
    }

    void endsAtTheRefereesExitThoughTheInputStaysOpen()
    {
        for (const QByteArray word : {"exit\n", " EXIT \r\n"}) {
            QProcess bot;
            bot.start(programPath("quarters-cli"), {"bot", "--move-ms", "5"});
            bot.write("4 1\n1 #2\n" + word);
            QVERIFY(bot.waitForFinished(60'000));
            QCOMPARE(bot.exitCode(), 0);
            QCOMPARE(bot.readAllStandardOutput() + bot.readAllStandardError(), "2\n");
        }
    }

    void refusesAMalformedBoard_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no size") << QByteArray("hello\n") << "width and height";
        QTest::newRow("cut short") << QByteArray("3 3\n1 2\n") << "ends after 1 of its 3 rows";
        QTest::newRow("exit in mid-board") << QByteArray("3 3\n1 2\nexit\n") << "ends after 1 of its 3 rows";
        QTest::newRow("no rival") << QByteArray("3 1\n1  \n") << "player 2";
        QTest::newRow("very long row") << "3 1\n" + QByteArray(20'000, '#') << "3 cells wide";
    }

    void refusesAMalformedBoard()
    {
        QFETCH(QByteArray, input);
        QFETCH(QString, cause);
        const CliResult result = runCli({"bot"}, input);
        QCOMPARE(result.status, 1);
        QCOMPARE(result.output, "");
        QVERIFY2(result.errors.contains(cause), qPrintable(result.errors));
    }

    void refusesATimeThatIsNoNumber() { QCOMPARE(runCli({"bot", "--move-ms", "soon"}).status, 2); }
};

QUARTERS_TEST(BotCommandTest)
#include "BotCommandTest.moc"
