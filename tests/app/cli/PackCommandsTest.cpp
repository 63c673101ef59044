#include "app/formats/PackFormat.h"
#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "gamecore/Catalog.h"
#include "tests/support/Levels.h"
#include "tests/support/qt/TestMain.h"

#include <QTemporaryDir>
#include <QTest>

namespace quarters::test {

class PackCommandsTest : public QObject {
    Q_OBJECT

    QString saved(const QString& name, const std::string& text)
    {
        writeFileAtomically(m_folder.filePath(name), text);
        return m_folder.filePath(name);
    }

    static Json linesOf(const CliResult& result)
    {
        return parseJson('[' + result.output.trimmed().replace(u'\n', u',').toStdString() + ']');
    }

    static QString codeOf(const QString& file) { return runCli({"share", file}).output.trimmed(); }

    QTemporaryDir m_folder;

private slots:
    void init() { forgetUserData(); }

    void aPackIsMadeOfWinsAndChecked()
    {
        const QString out = m_folder.filePath("out.qpack");
        QCOMPARE(runCli({"pack", "make", out, "--name", "Mine", "--author", "Ann",
                         saved("a", writeReplay(runOf(straightLevel("A", 40)))),
                         saved("b", writeReplay(runOf(cellarDuel("smart"))))})
                     .status,
                 0);
        const CliResult check = runCli({"pack", "check", out});
        QCOMPARE(check.status, 0);
        const Json lines = linesOf(check);
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0]["name"] == "A" && lines[0]["game"] == "snake" && lines[0]["proved"] == true);
        QVERIFY(lines[0]["medals"]
                == Json({{"author", 600}, {"gold", 720}, {"silver", 840}, {"bronze", nullptr}}));
        QVERIFY(readPack(readFile(out, maxPackBytes), catalog()).levels[1].preset == cellarDuel("smart"));
        QCOMPARE(runCli({"pack", "check", codeOf(out)}).output, check.output);
    }

    void aLossMakesNoPackAndAForgottenOutLosesNoReplay()
    {
        const QString out = m_folder.filePath("lost.qpack");
        const QString loss = saved("loss.qreplay", writeReplay(runOf(straightLevel("A"), "0 1 up")));
        const CliResult result = runCli({"pack", "make", out, "--name", "Mine", loss});
        QCOMPARE(result.status, 1);
        QVERIFY(result.errors.contains("loss.qreplay") && result.errors.contains("not a win")
                && !QFile::exists(out));
        QCOMPARE(
            runCli({"pack", "make", saved("first", readFile(loss, maxReplayBytes)), loss, "--name", "Mine"})
                .status,
            2);
        QCOMPARE(runCli({"pack", "make", out, loss}).status, 2);
        QCOMPARE(runCli({"pack"}).status, 2);
    }

    void aCheckPrintsEveryLevelAndFailsIfOneIsNotProved()
    {
        Pack pack = packOf("Mine", {straightLevel("A"), straightLevel("B", 5)});
        pack.levels[0].proof = pack.levels[1].proof;
        const QString file = saved("swapped.qpack", writePack(pack));
        const CliResult result = runCli({"pack", "check", file});
        QCOMPARE(result.status, 1);
        QVERIFY(linesOf(result)[0]["proved"] == false && linesOf(result)[1]["proved"] == true);
        QVERIFY(result.errors.contains("other rules"));
        QCOMPARE(runCli({"share", file}).status, 1);
    }

    void aWinAgainstAnOutsideProgramMakesNoPack()
    {
        Replay run = runOf(cellarDuel("smart"));
        run.plan.lineup[1] = outsideKey;
        const QString out = m_folder.filePath("outside.qpack");
        const CliResult result
            = runCli({"pack", "make", out, "--name", "Mine", saved("run", writeReplay(run))});
        QCOMPARE(result.status, 1);
        QVERIFY(result.errors.contains("outside program is no proof") && !QFile::exists(out));
    }

    void makingAPackAgainGivesAnEditionAndOtherLevelsGiveAnotherPack()
    {
        const auto idOf = [this](const QString& out, std::initializer_list<int> distances) {
            QStringList words{"pack", "make", m_folder.filePath(out), "--name", "My levels"};
            for (const int distance : distances)
                words << saved(QString::number(distance),
                               writeReplay(runOf(straightLevel("Level 1", distance))));
            runCli(words);
            return readPack(readFile(m_folder.filePath(out), maxPackBytes), catalog()).id;
        };
        const std::string first = idOf("one.qpack", {4, 5});
        QVERIFY(!first.empty());
        QCOMPARE(idOf("two.qpack", {4, 6, 7}), first);
        QCOMPARE(idOf("one.qpack", {6, 5}), first);
        QVERIFY(idOf("one.qpack", {8}) != first);
    }

    void aTitleThatTwoPacksHaveNamesBothFiles()
    {
        ensureFolder(dataFolder() + "/packs");
        for (const std::string author : {"Ann", "Bob"})
            writeFileAtomically(dataFolder() + "/packs/" + author.c_str() + ".qpack",
                                writePack(packOf("Mine", {straightLevel("A")}, author)));
        const CliResult result = runCli({"pack", "check", "mine"});
        QCOMPARE(result.status, 1);
        QVERIFY(result.output.isEmpty() && result.errors.contains("There are 2 packs"));
        QVERIFY(result.errors.contains("Ann.qpack") && result.errors.contains("Bob.qpack"));
    }

#ifdef Q_OS_UNIX
    void noControlCodeReachesTheTerminal()
    {
        const QString name = QStringLiteral("a\x1b[2J\r\u009b\nforged");
        ensureFolder(dataFolder() + "/presets/snake");
        ensureFolder(dataFolder() + "/packs");
        writeFileAtomically(dataFolder() + "/presets/snake/" + name + ".json", "{");
        writeFileAtomically(dataFolder() + "/packs/" + name + ".qpack", "{");
        for (const QStringList& words : {QStringList{"presets"}, {"packs"}, {"check", name}}) {
            const QString errors = runCli(words).errors;
            QVERIFY2(errors.contains(R"(a\u001b[2J\u000d\u009b\nforged)"), qPrintable(errors));
        }
        const QString preset = saved("c1.json", R"({"game": "snake", "description": "a\u009bb"})");
        const QString printed = runCli({"check", preset}).output;
        QVERIFY(!printed.contains(QChar(0x9b)));
        QCOMPARE(readPreset(printed.toStdString(), catalog()).description, "a\u009bb");
    }
#endif

    void everyListedPackChecksByItsName()
    {
        ensureFolder(dataFolder() + "/packs");
        writeFileAtomically(dataFolder() + "/packs/x.qpack", writePack(packOf("Mine", {straightLevel("A")})));
        const Json packs = linesOf(runCli({"packs"}));
        QVERIFY(packs.size() > 2 * catalog().size() && packs.back()["name"] == "Mine");
        for (const Json& pack : packs) {
            const CliResult result
                = runCli({"pack", "check", QString::fromStdString(pack["name"]).toUpper()});
            QCOMPARE(result.status, 0);
            QVERIFY(pack["levels"] == linesOf(result).size());
        }
        QVERIFY(runCli({"pack", "check", "Mien"}).errors.contains("Did you mean"));
    }

    void aCodeStandsForItsFileInEveryCommand()
    {
        const QString preset
            = saved("Duel.json", writePreset(cellarDuel("expert"), findGame(catalog(), "blockade")));
        const QString replay = saved("run", writeReplay(runOf(straightLevel("A"))));
        for (const QStringList& words : {QStringList{"check", preset},
                                         {"play", "blockade", "--seed", "1", "--preset", preset},
                                         {"replay", replay}}) {
            const CliResult plain = runCli(words);
            const QString code = codeOf(words.last());
            QCOMPARE(plain.status, 0);
            for (const QString& form :
                 {code, QString(code).insert(30, "\n> "), saved("mail.txt", "Try: " + code.toStdString())})
                QCOMPARE(runCli(words.first(words.size() - 1) << form).output, plain.output);
            QVERIFY(runCli(words.first(words.size() - 1) << code.chopped(3)).errors.contains("cut short"));
        }
        QVERIFY(runCli({"submit", codeOf(replay), "--name", "Bob"}).output.startsWith("Entered Bob"));
        QVERIFY(runCli({"replay", codeOf(preset)}).errors.contains("not a Quarters replay"));
    }

    void aPresetsOpponentTakesTheSeatThatNoPlayerIsNamedFor()
    {
        const QString preset
            = saved("Duel.json", writePreset(cellarDuel("expert"), findGame(catalog(), "blockade")));
        const QString record = m_folder.filePath("duel.qreplay");
        runCli({"play", "blockade", "--preset", preset, "--player", "smart", "--record", record});
        QVERIFY(readReplay(readFile(record, maxReplayBytes), catalog()).plan.lineup
                == Lineup({"smart", "expert"}));
    }

    void theDailyLevelIsAPresetThatChecks()
    {
        const CliResult day = runCli({"daily", "--date", "2027-02-28"});
        QCOMPARE(runCli({"check", saved("day.json", day.output.toStdString())}).output, day.output);
        QVERIFY(day.output.contains("Daily 2027-02-28"));
        QCOMPARE(runCli({"daily"}).status, 0);
        for (const char* date : {"2027-02-29", "28.2.2027", ""})
            QCOMPARE(runCli({"daily", "--date", date}).status, 2);
    }
};

QUARTERS_TEST(PackCommandsTest)

} // namespace quarters::test

#include "PackCommandsTest.moc"
