#include "app/store/presets/PresetReader.h"
#include "app/store/files/Files.h"
#include "app/store/presets/PresetCache.h"
#include "gamecore/Catalog.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"

#include <QtTest>

#include <filesystem>
#include <fstream>

using namespace quarters;
using namespace quarters::test;

class PresetReaderTest : public QObject {
    Q_OBJECT

    const GameDefinition& m_game = findGame(catalog(), "snake");
    const PresetReader m_reader{catalog()};
    const QString m_folder = m_reader.folderOf(m_game);

    /// The name is as JSON writes it.
    void write(const std::string& file, const std::string& name, int width = 20) const
    {
        ensureFolder(m_folder);
        std::ofstream(QDir(m_folder).filesystemPath() / file)
            << QString(R"({"game": "snake", "name": "%2", "rules": {"width": %1}})")
                   .arg(width)
                   .arg(name.c_str())
                   .toStdString();
    }

    static int widthIn(const PresetEntry& entry) { return std::get<int>(entry.preset.rules.at("width")); }

private slots:
    void init() { forgetUserData(); }

    void aNameIsOneLineAndIsCutOnlyWhereItIsShown()
    {
        write("a.json", R"(a\r\nb\u2028c)");
        QCOMPARE(m_reader.find(m_game, "a b c").preset.name, "a b c");
        write("long.json", std::string(100'000, 'x'));
        const PresetEntry entry = m_reader.find(m_game, QString(64, u'x'));
        QCOMPARE(entry.name().size(), 100'000);
        QCOMPARE(entry.title(), QString(64, u'x'));
    }

    void aPresetIsFoundByItsNameWhateverItsFileIsCalled()
    {
        write("1.json", R"(Caf\u00e9)", 21);
        write("2.json", R"(Say \"hi\" \/ bye)", 22);
        write("3.JSON", "1", 23);
        write("4.json", "", 24);
        QCOMPARE(widthIn(m_reader.find(m_game, "CAFÉ")), 21);
        QCOMPARE(widthIn(m_reader.find(m_game, "say \"hi\" / bye")), 22);
        QCOMPARE(widthIn(m_reader.find(m_game, "1")), 23);
        QCOMPARE(widthIn(m_reader.find(m_game, "2")), 22);
        QCOMPARE(widthIn(m_reader.find(m_game, "4")), 24);
        QCOMPARE(m_reader.listMentioning(m_game, "bye").size(), m_reader.builtIn(m_game).size() + 2);
    }

    void aFileNameThatIsNotUtf8IsListedAsBroken()
    {
#ifndef Q_OS_LINUX
        QSKIP("Other systems' file names are always Unicode.");
#endif
        write("caf\xe9.json", "Mine");
        const PresetEntry entry = m_reader.list(m_game).back();
        std::filesystem::remove_all(QDir(m_folder).filesystemPath()); // Qt cannot.
        QVERIFY(mentions(entry.problems.at(0).message.english(), "not UTF-8"));
    }

    void aFolderThatCannotBeReadIsToldAndHoldsNoOtherPresetBack()
    {
        ensureFolder(QFileInfo(m_folder).path());
        writeFileAtomically(m_folder, "A file where the folder belongs.");
        QVERIFY(m_reader.list(m_game).back().isFolder);
        QVERIFY(mentions(refusalOf([&] { m_reader.find(m_game, "Mine"); }), "Cannot read"));
        QCOMPARE(m_reader.find(m_game, "Labyrinth").title(), "Labyrinth");
    }

    void onlyWhatHasChangedIsParsedAgain()
    {
        write("a.json", "A", 20);
        write("b.json", "B", 20);
        PresetEntries earlier = m_reader.list(m_game);
        for (PresetEntry& entry : earlier)
            entry.preset.description = "Not parsed again";
        write("b.json", "B", 21); // Of the same size, and perhaps of the same time.
        const PresetEntries later = m_reader.relist(m_game, earlier, false);
        QCOMPARE(later.at(later.size() - 2).description(), "Not parsed again");
        QCOMPARE(widthIn(later.back()), 21);
    }

    void theCacheReadsAFewAtOnceAndManyLater()
    {
        PresetCache presetCache(m_reader);
        const std::size_t builtIn = presetCache.known(m_game).size();
        int changes = 0;
        connect(&presetCache, &PresetCache::listChanged, this, [&] { ++changes; });
        write("0.json", "First");
        presetCache.refresh(m_game);
        presetCache.refresh(m_game);
        QCOMPARE(presetCache.known(m_game).size(), builtIn + 1);
        QCOMPARE(changes, 1);

        for (int number = 1; number < 200; ++number)
            write(std::to_string(number) + ".json", std::to_string(number));
        presetCache.refresh(m_game);
        QCOMPARE(presetCache.known(m_game).size(), builtIn + 1);
        write("z.json", "Behind the reader's back");
        presetCache.refresh(m_game);
        QTRY_VERIFY_WITH_TIMEOUT(!presetCache.isReading(m_game), 60'000);
        QCOMPARE(presetCache.known(m_game).size(), builtIn + 201);
    }
};

QUARTERS_TEST(PresetReaderTest)
#include "PresetReaderTest.moc"
