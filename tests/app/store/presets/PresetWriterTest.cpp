#include "app/store/presets/PresetWriter.h"
#include "app/store/files/Files.h"
#include "app/store/presets/DraftAutosave.h"
#include "gamecore/Catalog.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QtTest>

using namespace quarters;
using namespace quarters::test;

class PresetWriterTest : public QObject {
    Q_OBJECT

    const GameDefinition& m_game = findGame(catalog(), "snake");
    const PresetReader m_reader{catalog()};
    const PresetWriter m_store{m_reader};

    Preset presetCalled(const QString& name, int width = 20) const
    {
        return {m_game.id, name.toStdString(), "Mine",
                setupOf(m_game, {"width=" + std::to_string(width)}).rules};
    }

    int widthOf(const QString& name) const
    {
        return std::get<int>(m_reader.find(m_game, name).preset.rules.at("width"));
    }
    DraftAutosave keeper() const { return {catalog(), dataFolder() + "/drafts"}; }

private slots:
    void init() { forgetUserData(); }

    void anyNameWorksAndStaysInTheFolder()
    {
        const QStringList names{
            "a/b",     "a-b",  "a.b",    "..",         "../../up",         "/etc/x", "C:\\x",
            ".hidden", "CON",  "x.json", "deleted",    "Змейка",           "迷路",   "متاهة",
            "🐍",      "🐍🐍", "<b>&%1", "two\nlines", QString(900, u'長')};
        int width = 10;
        for (const QString& name : names) {
            const QFileInfo file(m_store.add(m_game, presetCalled(name, ++width)).path);
            QCOMPARE(file.canonicalPath(), QDir(m_reader.folderOf(m_game)).canonicalPath());
        }
        width = 10;
        for (const QString& name : names)
            QCOMPARE(widthOf(name), ++width);
        QCOMPARE(fileNameFor("CON"), "con-preset");
    }

    void aTakenNameIsRefusedUnlessItMayBeReplaced()
    {
        m_store.add(m_game, presetCalled("Café", 20));
        for (const char* name : {"CAFÉ", " Cafe\u0301 ", "classic"})
            QVERIFY(mentions(refusalOf([&] { m_store.add(m_game, presetCalled(name, 30)); }),
                             "already a preset"));
        QVERIFY(mentions(refusalOf([&] { m_store.add(m_game, presetCalled(" ")); }), "needs a name"));
        QVERIFY(!refusalOf([&] {
                     m_store.add(m_game, presetCalled("Classic"), PresetWriter::IfTaken::Replace);
                 }).empty());
        QCOMPARE(widthOf("Café"), 20);

        m_store.add(m_game, presetCalled("Café", 30), PresetWriter::IfTaken::Replace);
        QCOMPARE(widthOf("Café"), 30);
        QCOMPARE(m_store.restore(m_game, m_store.deleted(m_game).at(0)).title(), "Café 2");
        QCOMPARE(widthOf("Café 2"), 20);
    }

    void renamingMovesTheFileAndKeepsTheRules()
    {
        const PresetEntry old = m_store.add(m_game, presetCalled("Old"));
        m_store.add(m_game, presetCalled("Other", 30));
        QVERIFY(!refusalOf([&] { m_store.rename(m_game, old, "other"); }).empty());
        const PresetEntry renamed = m_store.rename(m_game, m_store.rename(m_game, old, "OLD"), "New one");
        QVERIFY(renamed.path.endsWith("/new-one.json") && !QFile::exists(old.path));
        QCOMPARE(widthOf("New one"), 20);
    }

    void aDeletedPresetComesBackByteForByte()
    {
        ensureFolder(m_reader.folderOf(m_game));
        const std::string text = R"({"game": "snake", /* by hand */ "name": "Mine"})";
        writeFileAtomically(m_reader.folderOf(m_game) + "/any.json", text);
        m_store.remove(m_game, *m_store.named(m_game, "Mine"));
        QVERIFY(!m_store.named(m_game, "Mine"));
        QCOMPARE(readFile(m_store.restore(m_game, m_store.deleted(m_game).at(0)).path, 1000), text);
        QVERIFY(m_store.deleted(m_game).empty());
    }

    void builtInPresetsAreReadOnly()
    {
        const PresetEntry classic = m_reader.find(m_game, {});
        QVERIFY(mentions(refusalOf([&] { m_store.save(m_game, classic); }), "read-only"));
        QVERIFY(mentions(refusalOf([&] { m_store.remove(m_game, classic); }), "read-only"));
        QVERIFY(mentions(refusalOf([&] { m_store.rename(m_game, classic, "Mine"); }), "read-only"));
    }

    void aFailedSaveLeavesTheOldFileWhole()
    {
        PresetEntry entry = m_store.add(m_game, presetCalled("Mine"));
        entry.preset.rules["width"] = 3;
        QVERIFY(mentions(refusalOf([&] { m_store.save(m_game, entry); }), "out of range"));
        entry.preset = presetCalled("Mine", 30);
        entry.preset.description.assign(2'000'000, 'x');
        QVERIFY(mentions(refusalOf([&] { m_store.save(m_game, entry); }), "1 MB"));
        QCOMPARE(widthOf("Mine"), 20);
        QVERIFY(
            mentions(refusalOf([&] { exportPreset(m_game, presetCalled("Mine"), entry.path + "/x.json"); }),
                     "Cannot write"));
    }

    void aChangeFromElsewhereIsReplacedOnlyOnRequestAndCanBeRestored()
    {
        PresetEntry entry = m_store.add(m_game, presetCalled("Mine"));
        entry = m_store.save(m_game, entry);
        const std::string theirs = "// By hand\n" + readFile(entry.path, 10'000);
        writeFileAtomically(entry.path, theirs);
        entry.preset = presetCalled("Mine", 30);
        QVERIFY(mentions(refusalOf([&] { m_store.save(m_game, entry); }), "changed elsewhere"));
        QCOMPARE(readFile(entry.path, 10'000), theirs);

        m_store.save(m_game, entry, PresetWriter::IfTaken::Replace);
        QCOMPARE(widthOf("Mine"), 30);
        QCOMPARE(m_store.deleted(m_game).size(), 1);
        QCOMPARE(readFile(m_store.deleted(m_game).at(0).path, 10'000), theirs);
    }

    void aDraftIsOfferedOnlyOnceItsOwnerHasGone()
    {
        Draft draft{presetCalled("Mine"), "some/path.json"};
        draft.preset.rules["starts"] = Starts{{{0, 0}}};
        draft.preset.rules["walls"] = CellGrid::fromRows({"#"}); // A problem must not cost the draft.
        DraftAutosave next = keeper();
        {
            DraftAutosave owner = keeper();
            owner.keep(draft);
            QVERIFY(!next.adoptLeftover());
        }
        QVERIFY(next.adoptLeftover() == draft);
        next.discard();
        QVERIFY(!keeper().adoptLeftover());
    }

    void aDraftThatIsTooLargeForAPresetComesBack()
    {
        Draft draft{presetCalled("Mine")};
        draft.preset.rules["width"] = draft.preset.rules["height"] = 255;
        const CellGrid full = CellGrid::fromRows(std::vector(255, std::string(255, CellGrid::solid)));
        Records layers;
        while (layers.size() < 20)
            layers.push_back({{{"name", std::to_string(layers.size())}, {"rows", full}}});
        draft.preset.rules["layers"] = layers;
        keeper().keep(draft);
        DraftAutosave next = keeper();
        QVERIFY(next.adoptLeftover() == draft);
        next.discard();
    }

    void aDraftOfFormatOneIsOfferedAndANewerOneIsLeftAlone()
    {
        const QString newer = dataFolder() + "/drafts/newer.json";
        ensureFolder(dataFolder() + "/drafts");
        writeFileAtomically(newer, R"({"format": 2})");
        QVERIFY(!keeper().adoptLeftover());
        QVERIFY(QFile::exists(newer));

        writeFileAtomically(dataFolder() + "/drafts/old.json",
                            contentsOf(sourcePath("tests/golden/draft-1.json")));
        const Draft draft = keeper().adoptLeftover().value();
        QCOMPARE(draft.sourcePath, ":/presets/tetris/marathon.json");
        QCOMPARE(std::get<int>(draft.preset.rules.at("width")), 60);
    }

    void theDraftThatTheReleasedWindowWroteIsOfferedWhole()
    {
        const std::string released = contentsOf(sourcePath("tests/golden/window/draft-1.json"));
        const QString path = dataFolder() + "/drafts/released.json";
        ensureFolder(dataFolder() + "/drafts");
        writeFileAtomically(path, released);

        Draft edited{shippedPreset(findGame(catalog(), "blockade"), "Pillars"),
                     ":/presets/blockade/pillars.json"};
        edited.preset.description = "Für \"zwei\"";
        edited.preset.rules["roundsToWin"] = 5;
        auto& walls = std::get<CellGrid>(edited.preset.rules.at("walls"));
        walls.setFilled({16, 17}, true);
        walls.setFilled({17, 17}, true);
        walls = walls.cropped(Anchor::Top); // As the painter leaves them.
        {
            DraftAutosave next = keeper();
            QVERIFY(next.adoptLeftover() == edited);
            QVERIFY(QFile::remove(path));
            next.keep(edited);
        }
        QVERIFY(keeper().adoptLeftover() == edited);
    }

    void aTextThatIsNullInADraftIsEmpty()
    {
        ensureFolder(dataFolder() + "/drafts");
        writeFileAtomically(dataFolder() + "/drafts/x.json",
                            R"({"game": "snake", "hint": null, "rules": {}})");
        QCOMPARE(keeper().adoptLeftover().value().preset.briefing.hint, "");
    }

    void aBrokenDraftIsReportedOnceAndKept()
    {
        const QString path = dataFolder() + "/drafts/x.json";
        ensureFolder(dataFolder() + "/drafts");
        writeFileAtomically(path, R"({"game": "snake", "rules": {"width": 1000000}})");
        QVERIFY(mentions(refusalOf([&] { keeper().adoptLeftover(); }), "out of range"));
        QVERIFY(!keeper().adoptLeftover());
        QVERIFY(QFile::exists(path + ".broken"));
    }
};

QUARTERS_TEST(PresetWriterTest)
#include "PresetWriterTest.moc"
