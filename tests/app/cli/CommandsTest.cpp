#include "app/formats/Json.h"
#include "app/store/files/Files.h"
#include "tests/support/qt/TestMain.h"

#include <QFloat16> // Comparing a Json tries every type that Qt can print.
#include <QTemporaryDir>
#include <QTest>

namespace quarters::test {

class CommandsTest : public QObject {
    Q_OBJECT

    QString fileWith(const QString& name, std::string_view bytes)
    {
        writeFileAtomically(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

    static Json parsed(const QString& json) { return parseJson(json.toStdString()); }

    QTemporaryDir m_folder;

private slots:
    void init() { forgetUserData(); }

    void playFollowsRulesAndInputs()
    {
        const CliResult result
            = runCli({"play", "snake", "--seed", "18446744073709551615", "--ticks", "3", "--set",
                      "movesPerSecond=60", "--inputs", fileWith("turns.txt", "0 1 up\n0 1 left\n")});
        QCOMPARE(result.errors, "");
        Json line = parsed(result.output);
        QCOMPARE(line["seed"], "18446744073709551615");
        QCOMPARE(line["ticks"], 3);
        QCOMPARE(line["outcome"], "playing");
        QCOMPARE(line["state"]["head"], Json({48, 24}));
    }

    void gamesCountTheSeedUp()
    {
        const QStringList lines
            = runCli({"play", "snake", "--seed", "7", "--games", "2", "--player", "casual"})
                  .output.split(u'\n');
        QCOMPARE(lines.size(), 3);
        QCOMPARE(lines[1] + u'\n', runCli({"play", "snake", "--seed", "8", "--player", "casual"}).output);
    }

    void aRecordedGameReplaysToTheSameLine()
    {
        const QString file = m_folder.filePath("game.qreplay");
        const CliResult played = runCli({"play", "snake", "--player", "casual", "--record", file});
        QCOMPARE(played.status, 0);
        QCOMPARE(runCli({"replay", file}).output, played.output);
    }

    void aGameThatNeverEndsIsStopped()
    {
        const CliResult result = runCli({"play", "snake", "--set", "growthWait=0"});
        QCOMPARE(result.status, 0);
        QVERIFY(result.errors.contains("--ticks"));
    }

    void aRecordingStopsAtAReplaysLimits_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("inputs");
        QTest::addColumn<QString>("limit");
        QTest::addColumn<qint64>("leastBytes");
        QTest::newRow("length") << "--ticks 6000000" << QByteArray() << "24 hours" << qint64{100'000};
        QTest::newRow("crowd") << "--ticks 100" << QByteArray("9 1 up\n").repeated(5001) << "in one tick"
                               << qint64{100};
    }

    void aRecordingStopsAtAReplaysLimits()
    {
        QFETCH(QString, options);
        QFETCH(QByteArray, inputs);
        QFETCH(QString, limit);
        QFETCH(qint64, leastBytes);
        const QString file = m_folder.filePath("long.qreplay");
        const CliResult played
            = runCli(QStringList{"play", "snake", "--seed", "1", "--set", "growthWait=0", "--record", file,
                                 "--inputs", fileWith("inputs.txt", inputs.toStdString())}
                     + options.split(' '));
        QVERIFY2(played.status == 0 && played.errors.contains(limit), qPrintable(played.errors));
        QVERIFY(QFileInfo(file).size() > leastBytes);
        QCOMPARE(runCli({"replay", file}).output, played.output);
    }

    void checkFillsInEveryRule()
    {
        const CliResult result
            = runCli({"check", fileWith("Tight.json", R"({"game": "snake", "rules": {"width": 20}})")});
        QCOMPARE(parsed(result.output)["name"], "Tight");
        QCOMPARE(parsed(result.output)["rules"]["growthWait"], 5);
    }

    void checkWarnsOfAGoalOutOfReachAndStillAccepts()
    {
        const CliResult result = runCli(
            {"check",
             fileWith("short.json", R"({"game": "tetris", "rules": {"goalLines": 40, "pieceLimit": 3}})")});
        QCOMPARE(result.status, 0);
        QCOMPARE(parsed(result.output)["name"], "short");
        QCOMPARE(result.errors,
                 "Warning: goalLines: This cannot be won: the piece limit allows at most 1 line.\n");
    }

    void aLongPresetNameIsListedShortAndCheckedWhole()
    {
        const QString path = dataFolder() + "/presets/snake/long.json";
        ensureFolder(dataFolder() + "/presets/snake");
        writeFileAtomically(path, Json{{"game", "snake"}, {"name", std::string(100'000, 'x')}}.dump());
        QVERIFY(runCli({"presets", "snake"}).output.size() < 5000);
        QCOMPARE(parsed(runCli({"check", path}).output)["name"].get<std::string>().size(), 100'000);
    }

    void aLongDescriptionIsListedShort()
    {
        ensureFolder(dataFolder() + "/presets/snake");
        writeFileAtomically(dataFolder() + "/presets/snake/long.json",
                            R"({"game": "snake", "description": ")" + std::string(100'000, 'x') + R"("})");
        const QString listing = runCli({"presets", "snake"}).output;
        QVERIFY(listing.size() < 5000 && listing.contains("xxx…"));
    }

    void aPresetFolderThatCannotBeReadIsAnError()
    {
        ensureFolder(dataFolder());
        writeFileAtomically(dataFolder() + "/presets", "A file where the folder belongs.");
        const CliResult result = runCli({"presets", "snake"});
        QCOMPARE(result.status, 1);
        QVERIFY(result.errors.contains("Cannot read"));
    }

    void oneBadPresetDoesNotHideTheOthers()
    {
        const QString folder = dataFolder() + "/presets/snake";
        ensureFolder(folder);
        writeFileAtomically(folder + "/bad.json", "{");
        writeFileAtomically(folder + "/good.json",
                            R"({"game": "snake", "name": "Mine", "rules": {"width": 30}})");
        const CliResult result = runCli({"presets", "snake"});
        QCOMPARE(result.status, 0);
        QVERIFY(result.output.contains("Mine") && result.output.contains("Classic"));
        QVERIFY(result.errors.contains("bad.json"));
        Json line = parsed(runCli({"play", "snake", "--preset", "mine", "--ticks", "0"}).output);
        QCOMPARE(line["state"]["head"], Json({15, 25}));
    }

    void rulesGivesRangesAndDefaults()
    {
        QVERIFY(runCli({"rules", "snake"}).output.contains("width: 4 to 255 cells; default 100"));
    }

    void logicListsTheLanguageAndEachGamesWords()
    {
        const QString output = runCli({"logic"}).output;
        QVERIFY(output.contains("spawn … count: 1 to 5000; default 1"));
        QVERIFY(output.contains("Counters that sentences can add to: score, garbage."));
    }

    void checkWarnsOfASentenceThatNeverFires()
    {
        const QString level = fileWith(
            "idle.json",
            R"({"game": "snake", "rules": {"logic": [{"when": {"destroyed": "wall"}, "do": []}]}})");
        QCOMPARE(runCli({"check", level}).errors,
                 R"(Warning: logic: Sentence 1: This can never happen. Nothing can destroy "wall".)"
                 "\n");
    }

    void failuresHaveTheirStatusAndCause_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no command") << "" << 2 << "Name a command";
        QTest::newRow("misspelt command") << "plya" << 2 << "There is no command";
        QTest::newRow("no game") << "play" << 2 << "Usage";
        QTest::newRow("unknown game") << "play pong" << 2 << "There is no game";
        QTest::newRow("unknown option") << "play snake --fast" << 2 << "Unknown option";
        QTest::newRow("negative ticks") << "play snake --ticks -1" << 2 << "--ticks takes";
        QTest::newRow("unknown player") << "play snake --player me" << 2 << "Snake has no computer player";
        QTest::newRow("too many players") << "play snake --player casual --player casual" << 2 << "Too many";
        QTest::newRow("rule out of range") << "play snake --set width=3" << 1 << "width: 3 is out of range";
        QTest::newRow("unknown preset") << "play snake --preset Clasic" << 1 << "There is no preset";
        QTest::newRow("missing file") << "check nowhere.json" << 1 << "Cannot read nowhere.json";
    }

    void failuresHaveTheirStatusAndCause()
    {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const CliResult result = runCli(line.split(u' ', Qt::SkipEmptyParts));
        QTEST(result.status, "status");
        QVERIFY2(result.errors.startsWith(cause), qPrintable(result.errors));
        QCOMPARE(result.output, "");
    }
};

QUARTERS_TEST(CommandsTest)

} // namespace quarters::test

#include "CommandsTest.moc"
