#include "app/formats/Json.h"
#include "app/store/files/Files.h"
#include "tests/support/qt/TestMain.h"

#include <QTemporaryDir>
#include <QTest>

namespace quarters::test {

class ImportCommandTest : public QObject {
    Q_OBJECT

    static Json rulesIn(const CliResult& result)
    {
        return parseJson(result.output.toStdString()).at("rules");
    }

    QString saved(const QString& name, const QString& text)
    {
        writeFileAtomically(m_folder.filePath(name), text.toStdString());
        return m_folder.filePath(name);
    }

    QString savedSnakeLevel(const Json& rules)
    {
        return saved("level.json", Json{{"game", "snake"}, {"rules", rules}}.dump().c_str());
    }

    QTemporaryDir m_folder;

private slots:
    void init() { forgetUserData(); }

    void aFileOrItsTextPrintsAPresetThatChecksAndPlays()
    {
        const QString rows = "######\n#1.↓*#\n#....#\n######\n";
        const CliResult result = runCli({"import", saved("Cellar.txt", rows)});
        QCOMPARE(result.errors, "");
        QVERIFY(result.output.contains("\"name\": \"Cellar\""));
        QCOMPARE(rulesIn(result)["starts"], Json({{1, 1}, {3, 1, "down"}}));
        QCOMPARE(rulesIn(runCli({"import", rows})), rulesIn(result));

        const QString preset = saved("cellar.json", result.output);
        QCOMPARE(runCli({"check", preset}).output, result.output);
        QVERIFY(runCli({"play", "snake", "--preset", preset}).output.contains("\"outcome\":\"won\""));
    }

    void whereAPresetIsExpectedACollectionIsRefusedAndNotesAreTold()
    {
        const QString level = "#####\n#@$.#\n#####\n";
        const QString pages = saved("pages.txt", "v115@vhBRQJAgH");
        for (const QStringList& command : {QStringList{"check"}, {"share"}, {"play", "--ticks", "1"}}) {
            const auto run = [&](const QString& game, const QString& file) {
                return runCli(
                    command + (command.size() > 1 ? QStringList{game, "--preset", file} : QStringList{file}));
            };
            QCOMPARE(run("snake", saved("one.sok", level)).status, 0);
            const CliResult two = run("snake", saved("two.sok", level + '\n' + level));
            QCOMPARE(two.status, 1);
            QVERIFY2(two.errors.contains("collection of 2 levels"), qPrintable(two.errors));

            const CliResult code = run("tetris", pages);
            QCOMPARE(code.status, 0);
            QVERIFY2(code.errors.contains("page 1 of 2") && code.errors.contains("Left out: the piece"),
                     qPrintable(code.errors));
        }
    }

    void aPageOfASokobanCollectionIsOneOfItsLevels()
    {
        const QString file
            = saved("Mine.sok",
                    "\uFEFF; 1\r\n######\r\n#@$$.#\r\n######\r\n\r\n; 2 'A\tB'\r\n#####\r\n#@$.#\r\n#####");
        const CliResult damaged = runCli({"import", file});
        QCOMPARE(damaged.status, 1);
        QVERIFY(damaged.errors.contains("level 1 of 2"));

        const CliResult second = runCli({"import", file, "--page", "2"});
        QVERIFY(second.output.contains("\"name\": \"A B\""));
        const QString result = runCli({"play", "snake", "--preset", saved("second.json", second.output),
                                       "--inputs", saved("moves.txt", "0 1 right\n")})
                                   .output;
        QVERIFY2(result.contains("\"outcome\":\"won\""), qPrintable(result));
        QCOMPARE(runCli({"import", file, "--page", "3"}).status, 1);
    }

    void aSecondStartIsFoundWhereTheMirroredOneHasNoRoom()
    {
        const CliResult result
            = runCli({"import", "→.....\n......\n......\n......\n.....#", "--game", "blockade"});
        QVERIFY(result.errors.contains("lacks a start"));
        QCOMPARE(rulesIn(result)["starts"].size(), 2);
    }

    void aDrawingInOtherCharactersNeedsALegend()
    {
        const QString maze = saved("maze.txt", "1111111\n10S0001\n1011101\n1000101\n1111111\n");
        const CliResult refused = runCli({"import", maze});
        QCOMPARE(refused.status, 1);
        QCOMPARE(refused.output, "");
        QVERIFY2(refused.errors.contains(R"("1" (line 1), "0" (line 2), "S" (line 2))")
                     && refused.errors.contains("--legend '1=…,0=…,S=…'"),
                 qPrintable(refused.errors));

        Json rules = rulesIn(runCli({"import", maze, "--legend", "1=wall,0=empty,S=start"}));
        QCOMPARE(rules["walls"], Json({"#######", "#.....#", "#.###.#", "#...#.#", "#######"}));
        QCOMPARE(rules["starts"][0], Json({2, 1}));
        QCOMPARE(runCli({"import", maze, "--legend", "1=wall"}).status, 1);
        QCOMPARE(runCli({"import", maze, "--legend", "1=lava"}).status, 2);
    }

    void pagesAreCountedAndChosen()
    {
        const QString code = "v115@vhBRQJAAA"; // An I piece, and the page after it.
        QVERIFY(runCli({"import", code}).errors.contains("page 1 of 2"));
        QCOMPARE(rulesIn(runCli({"import", code, "--page", "2"}))["startBoard"], Json::array({"...IIII..."}));
        const CliResult beyond = runCli({"import", code, "--page", "3"});
        QCOMPARE(beyond.status, 1);
        QVERIFY(beyond.errors.contains("2 pages"));
    }

    void whatIsNoLevelIsRefusedWithItsCause()
    {
        const auto refusal = [](const QStringList& words) {
            const CliResult result = runCli(QStringList("import") + words);
            return QString::number(result.status) + result.output + ' ' + result.errors;
        };
        QVERIFY(refusal({"missing.gnl"}).startsWith("1 There is no file \"missing.gnl\""));
        QVERIFY(refusal({saved("letter.txt", "Dear Ada,")}).contains("none of these: rows of text"));
        QVERIFY(refusal({saved("letter.txt", "Dear Ada\nhow are you?")}).contains(R"("?", in line 2)"));
        QVERIFY(refusal({saved("huge.txt", QString(2000000, u'#'))}).contains("1 MB"));
        QVERIFY(refusal({"-"}).startsWith("1 There is no file"));
        QVERIFY(refusal({"https://short.example/abc"}).contains("short link"));
        QVERIFY(refusal({savedSnakeLevel(Json::object())}).contains("use check"));
        QVERIFY(refusal({"#...", "--game", "snak"}).startsWith("2 There is no game"));
        writeFileAtomically(m_folder.filePath("cut.gnl"), std::string("┏━━━┓").substr(0, 14));
        QVERIFY(refusal({m_folder.filePath("cut.gnl")}).contains("UTF-8"));
    }

    void aGoalOutOfReachIsAWarningOnStandardError()
    {
        const CliResult result = runCli({"check", savedSnakeLevel({{"walls", {".#", "#*#", ".#"}}})});
        QCOMPARE(result.status, 0);
        QVERIFY(result.errors.startsWith("Warning: walls: This cannot be won"));
    }

    void aWinRanksAboveAnyLossWhereWinsComeFirst()
    {
        const QString level = savedSnakeLevel({{"width", 30},
                                               {"height", 4},
                                               {"wrap", false},
                                               {"rankBy", "goalFirst"},
                                               {"starts", {{0, 0}}},
                                               {"walls", {".........*.........*"}}});
        const auto submit = [&](const QString& name, const QString& inputs) {
            const QString replay = m_folder.filePath(name + ".qreplay");
            runCli({"play", "snake", "--preset", level, "--inputs", saved("inputs.txt", inputs), "--record",
                    replay});
            return runCli({"submit", replay, "--name", name}).status;
        };
        QCOMPARE(submit("Masher", QString("0 1 faster\n").repeated(9) + "12 1 up\n"), 0);
        QCOMPARE(submit("Finisher", ""), 0);
        const QString table = runCli({"scores", "snake"}).output;
        QVERIFY2(table.contains(QRegularExpression("1 +Finisher +30 .* won\n *2 +Masher +60 ")),
                 qPrintable(table));
    }
};

QUARTERS_TEST(ImportCommandTest)

} // namespace quarters::test

#include "ImportCommandTest.moc"
