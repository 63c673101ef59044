#include "app/store/settings/Settings.h"

#include "app/store/files/Files.h"
#include "gamecore/Catalog.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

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
            settings.set(setting::playerName, "Zoë, \"Z\"");
            settings.setOptions(tetris, 0, options);
        }
        // A copy, because QSettings would answer for the same path from memory.
        QVERIFY(QFile::copy(m_folder.filePath("written.ini"), m_folder.filePath("read.ini")));
        const Settings settings(m_folder.filePath("read.ini"));
        QCOMPARE(settings.get(setting::playerName), "Zoë, \"Z\"");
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
        QCOMPARE(settings.get(setting::playerName), "Zoë");
        QCOMPARE(settings.get(setting::theme), "light");
        QCOMPARE(settings.get(setting::lastGame), "blockade");
        QCOMPARE(settings.get(Settings::lastPreset(tetris)), ":/presets/tetris/marathon.json");
        QCOMPARE(std::get<int>(settings.options(tetris, 0).at("repeatMs")), 17);
        QVERIFY(settings.lineup(blockade, blockade.format(blockade.rules.defaults()))
                == Lineup({"", "expert"}));
    }

    void aFailedSaveIsToldOnceAndTheChoiceHolds()
    {
        writeFileAtomically(m_folder.filePath("blocked"), "A file where the folder belongs.");
        Settings settings(m_folder.filePath("blocked/quarters.ini"));
        QSignalSpy failures(&settings, &Settings::savingFailed);
        settings.set(setting::playerName, "Ada");
        QVERIFY(failures.wait());
        settings.set(setting::playerName, "Bo");
        QCoreApplication::processEvents();
        QCOMPARE(failures.size(), 1);
        QCOMPARE(settings.get(setting::playerName), "Bo");
    }

    void whatIsDamagedReadsAsItsDefault()
    {
        const QString path = m_folder.filePath("damaged.ini");
        writeFileAtomically(
            path,
            "\x01\xff "
            "junk\n[look]\nreducedFlashing=perhaps\ntheme=light\n[tetris]\nseat1\\options\\repeatMs=-5\n"
            "[blockade]\nseat2\\player=nobody\n[broken");
        const Settings settings(path);
        const GameDefinition& tetris = findGame(catalog(), "tetris");
        const GameDefinition& blockade = findGame(catalog(), "blockade");
        QCOMPARE(settings.get(setting::calm), false);
        QCOMPARE(settings.get(setting::theme), "light");
        QVERIFY(settings.options(tetris, 0) == tetris.options.defaults());
        QVERIFY(settings.lineup(blockade, blockade.format(blockade.rules.defaults()))
                == Lineup({"", "smart"}));
        QVERIFY(QFile::exists(path + ".damaged"));
    }
};

QUARTERS_TEST(SettingsTest)

} // namespace quarters::test

#include "SettingsTest.moc"
