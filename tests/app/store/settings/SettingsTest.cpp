#include "app/store/settings/Settings.h"

#include "app/store/files/Files.h"
#include "gamecore/Catalog.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QSignalSpy>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace quarters::test {

class SettingsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void choicesAreWrittenWithAVersion()
    {
        const GameDefinition& tetris = findGame(catalog(), "tetris");
        RuleValues options = tetris.options.defaults();
        options["repeatMs"] = 0;
        {
            Settings settings(m_folder.filePath("written.ini"));
            settings.set(setting::nameAtKeys(0), "Zoë, \"Z\"");
            settings.setOptions(tetris, 0, options);
        }
        // A copy, because QSettings would answer for the same path from memory.
        QVERIFY(QFile::copy(m_folder.filePath("written.ini"), m_folder.filePath("read.ini")));
        const Settings settings(m_folder.filePath("read.ini"));
        QCOMPARE(settings.get(setting::nameAtKeys(0)), "Zoë, \"Z\"");
        QVERIFY(settings.options(tetris, 0) == options);
        QCOMPARE(settings.get(Setting<int>{"format", 0}), Settings::formatVersion);
    }

    void theSettingsOfFormatOneStillOpen()
    {
        const QString path = m_folder.filePath("golden.ini");
        writeFileAtomically(path, contentsOf(sourcePath("tests/golden/settings-1.ini")));
        const Settings settings(path);
        const GameDefinition& tetris = findGame(catalog(), "tetris");
        const GameDefinition& blockade = findGame(catalog(), "blockade");
        QCOMPARE(settings.get(setting::nameAtKeys(0)), "Zoë");
        QCOMPARE(settings.get(setting::theme), "light");
        QCOMPARE(settings.get(setting::lastGame), "blockade");
        QCOMPARE(settings.get(Settings::lastPreset(tetris)), ":/presets/tetris/marathon.json");
        QCOMPARE(std::get<int>(settings.options(tetris, 0).at("repeatMs")), 17);
        QVERIFY(settings.lineup(blockade, blockade.format(blockade.rules.defaults()))
                == Lineup({"", "expert"}));
    }

    void theSettingsThatTheWindowWroteInFormatOneStillOpen()
    {
        const std::string released = contentsOf(sourcePath("tests/golden/window/settings-1.ini"));
        writeFileAtomically(m_folder.filePath("released.ini"), released);
        const Settings old(m_folder.filePath("released.ini"));
        const auto holds
            = [&]<typename Value>(const Setting<Value>& which, const std::type_identity_t<Value>& value) {
                  return old.get(which) == value;
              };
        const GameDefinition& blockade = findGame(catalog(), "blockade");
        const GameDefinition& tetris = findGame(catalog(), "tetris");

        QVERIFY(holds(setting::nameAtKeys(0), "Zoë"));
        QVERIFY(holds(setting::language, "en"));
        QVERIFY(holds(setting::theme, "highContrast"));
        QVERIFY(holds(setting::calm, true));
        QVERIFY(holds(setting::lastGame, "blockade"));
        QVERIFY(holds(setting::dockWidth, 400));
        QVERIFY(holds(Settings::lastPreset(blockade), ":/presets/blockade/pillars.json"));
        QVERIFY(holds(Settings::lastPreset(findGame(catalog(), "snake")), ":/presets/snake/classic.json"));
        QVERIFY(holds(Setting<int>{"sound/volume", 0}, 32));
        QVERIFY(holds(Setting<bool>{"sound/muted", false}, true));
        QVERIFY(holds(Setting<QStringList>{"keys/blockade/set2/up", {}}, {"I"}));
        QVERIFY(holds(Setting<QStringList>{"keys/tetris/set1/hold", {}}, {"C", "Comma"}));
        QVERIFY(holds(Setting<QStringList>{"lan/recentHosts", {}}, {"127.0.0.1:20111"}));
        QCOMPARE(std::get<std::string>(old.options(blockade, 0).at("steering")), "turns");
        QCOMPARE(std::get<int>(old.options(tetris, 0).at("repeatMs")), 50);
        QVERIFY(old.lineup(blockade, blockade.format(blockade.rules.defaults())) == Lineup({"", "expert"}));
    }

    void aFailedSaveIsToldOnceAndTheChoiceHolds()
    {
        writeFileAtomically(m_folder.filePath("blocked"), "A file where the folder belongs.");
        Settings settings(m_folder.filePath("blocked/quarters.ini"));
        QSignalSpy failures(&settings, &Settings::savingFailed);
        settings.set(setting::nameAtKeys(0), "Ada");
        QVERIFY(failures.wait());
        settings.set(setting::nameAtKeys(0), "Bo");
        QCoreApplication::processEvents();
        QCOMPARE(failures.size(), 1);
        QCOMPARE(settings.get(setting::nameAtKeys(0)), "Bo");
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
#ifdef Q_OS_UNIX
        const QString path = m_folder.filePath("full.ini");
        const std::string old = "[player]\nname=Ada\n";
        writeFileAtomically(path, old);
        Settings settings(path);
        QSignalSpy failures(&settings, &Settings::savingFailed);
        settings.set(setting::lastFolder, QString(200, u'x'));

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{150, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        QCoreApplication::processEvents();
        setrlimit(RLIMIT_FSIZE, &usual);
        QCOMPARE(failures.size(), 1);
        QCOMPARE(contentsOf(path.toStdString()), old);

        settings.set(setting::theme, "light");
        QTRY_VERIFY(contentsOf(path.toStdString()).find("xxx") != std::string::npos);
#endif
    }

    void whatIsRecommendedHoldsUntilSomethingElseIsChosen()
    {
        const GameDefinition& tetris = findGame(catalog(), "tetris");
        const QString path = m_folder.filePath("old.ini");
        writeFileAtomically(path, "[player]\nname=Ada\n");
        {
            Settings settings(path);
            QCOMPARE(settings.get(Settings::lastPreset(findGame(catalog(), "snake"))),
                     ":/presets/snake/meadow.json");
            QVERIFY(std::get<bool>(settings.options(tetris, 0).at("softDropOnce")));
            settings.setOptions(tetris, 0, tetris.options.defaults());
        }
        QVERIFY(Settings(path).options(tetris, 0) == tetris.options.defaults());
    }

    void twoWindowsKeepEachOthersChoices()
    {
        const QString path = m_folder.filePath("shared.ini");
        {
            Settings first(path);
            Settings second(path);
            first.set(setting::theme, "light");
            second.set(setting::calm, true);
        }
        QCOMPARE(Settings(path).get(setting::theme), "light");
        QVERIFY(Settings(path).get(setting::calm));
    }

    void whatIsDamagedReadsAsItsDefault()
    {
        const QString path = m_folder.filePath("damaged.ini");
        writeFileAtomically(
            path,
            "\x01\xff "
            "junk\n[look]\nreducedFlashing=perhaps\ntheme=light\n[tetris]\nseat1\\options\\repeatMs=-5\n"
            "[blockade]\nseat2\\player=nobody\n[broken");
        Settings settings(path);
        const GameDefinition& tetris = findGame(catalog(), "tetris");
        const GameDefinition& blockade = findGame(catalog(), "blockade");
        QCOMPARE(settings.get(setting::calm), false);
        QCOMPARE(settings.get(setting::theme), "light");
        QVERIFY(settings.options(tetris, 0) == Settings::initialOptions(tetris));
        QVERIFY(settings.lineup(blockade, blockade.format(blockade.rules.defaults()))
                == Lineup({"", "smart"}));
        QCOMPARE(settings.keepCopyIfDamaged(), path + ".damaged");
    }

    void aValueIsReadAsPeopleTypeItOrElseNamedOnce()
    {
        const QString path = m_folder.filePath("typed.ini");
        writeFileAtomically(
            path,
            "[Look]\nREDUCEDFLASHING=Yes\ntheme=LIGHT\n[lobby]\nfreePlay=perhaps\nghost=mine\n"
            "[tetris]\nseat1\\options\\repeatMs=-5\n[blockade]\nseat1\\player=Casual\nseat2\\player="
            "nobody\n");
        const Settings settings(path);
        QStringList ignored;
        connect(&settings, &Settings::valueIgnored, [&](const QString& key) { ignored << key; });
        const GameDefinition& blockade = findGame(catalog(), "blockade");
        for (int time = 0; time < 2; ++time) {
            QVERIFY(settings.get(setting::calm) && !settings.get(setting::freePlay));
            QCOMPARE(settings.choice(setting::theme, {"dark", "light"}), "light");
            QCOMPARE(settings.choice(setting::ghost, setting::ghostChoices), "best");
            settings.options(findGame(catalog(), "tetris"), 0);
            QVERIFY(settings.lineup(blockade, blockade.format(blockade.rules.defaults()))
                    == Lineup({"casual", "smart"}));
        }
        QTRY_COMPARE(ignored,
                     QStringList({"lobby/freePlay", "lobby/ghost", "tetris/seat1/options/repeatMs",
                                  "blockade/seat2/player"}));
    }

    void whatCannotBeReadIsNeverOverwrittenWithoutACopy()
    {
        const QString path = m_folder.filePath("encoded.ini");
        const std::array<std::string, 3> files{"[look]\ntheme=light\n[player]\nname=Zo\xeb Z\n",
                                               "[look]\ntheme=light\n[player]\nname=\xc0\xe4\xe0\n",
                                               "[look]\ntheme=light\nname Ada\n"};
        for (const std::string& file : files) {
            writeFileAtomically(path, file);
            Settings settings(path);
            QCOMPARE(settings.get(setting::theme), "light");
            QCOMPARE(settings.get(setting::nameAtKeys(0)), "");
            settings.set(setting::calm, true);
        }
        QVERIFY(Settings(path).get(setting::calm));
        for (int index = 0; const char* ending : {".damaged", ".damaged-2", ".damaged-3"})
            QCOMPARE(contentsOf((path + ending).toStdString()), files.at(index++));
    }

    void aFileInUtf16ReadsLikeAnyOther()
    {
        const QString path = m_folder.filePath("notepad.ini");
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        writeFileAtomically(path, QByteArray(utf16(u"[player]\r\nname=Zoë\r\n")).toStdString());
        Settings(path).set(setting::calm, true);
        QCOMPARE(Settings(path).get(setting::nameAtKeys(0)), "Zoë");
        QVERIFY(Settings(path).get(setting::calm));
    }
};

QUARTERS_TEST(SettingsTest)

} // namespace quarters::test

#include "SettingsTest.moc"
