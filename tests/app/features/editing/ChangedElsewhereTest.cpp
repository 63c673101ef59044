// Saving a preset whose file something else has changed.
#include "app/store/files/Files.h"
#include "tests/app/features/editing/EditorFixture.h"

using namespace quarters;
using namespace quarters::test;

class ChangedElsewhereTest : public EditorFixture {
    Q_OBJECT

    int storedFruit(const QString& name)
    {
        return std::get<int>(stored(name).value().preset.rules.at("fruitCount"));
    }

    /// As a text editor or a second window would.
    void changeMineElsewhere()
    {
        Preset theirs = stored("Mine").value().preset;
        theirs.rules["fruitCount"] = 9;
        exportPreset(m_player->selection().game(), theirs, stored("Mine").value().path);
    }

    void editMineOnBothSides()
    {
        startWithOwnPreset();
        changeMineElsewhere();
        enter("width", "31");
    }

private slots:
    void init() { start(); }
    void cleanup() { m_player.reset(); }

    void aSaveOverAChangeFromElsewhereAsksAndKeepsWhatItReplaces()
    {
        editMineOnBothSides();
        QVERIFY(command("savePreset", {"Cancel"}).contains("changed elsewhere"));
        QVERIFY(storedWidth("Mine") == 30 && storedFruit("Mine") == 9);
        command("savePreset", {"Replace"});
        QVERIFY(storedWidth("Mine") == 31 && storedFruit("Mine") == 1);
        const PresetWriter store(shell().services().presets);
        store.restore(m_player->selection().game(), store.deleted(m_player->selection().game()).at(0));
        QCOMPARE(storedFruit("Mine 2"), 9);

        enter("width", "32");
        QCOMPARE(command("savePreset"), QString());
        QCOMPARE(storedWidth("Mine"), 32);
    }

    void bothVersionsCanBeKeptAlsoOnQuitting()
    {
        editMineOnBothSides();
        answering({"Save", "Keep both"}, [&] { QVERIFY(shell().close()); });
        QVERIFY(storedWidth("Mine") == 30 && storedFruit("Mine") == 9 && storedWidth("Mine 2") == 31);
    }

    void aReloadCanBeUndone()
    {
        editMineOnBothSides();
        command("savePreset", {"Reload"});
        QVERIFY(field("width") == 30 && field("fruitCount") == 9);
        QCOMPARE(m_player->textOf("editState"), "Saved");
        m_player->tap(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(field("width") == 31 && field("fruitCount") == 1);
    }

    void renamingDoesNotHideAChangeFromElsewhere()
    {
        editMineOnBothSides();
        command("renamePreset", {"Other"});
        QVERIFY(command("savePreset", {"Cancel"}).contains("changed elsewhere"));
        QCOMPARE(storedFruit("Other"), 9);
    }

    void aDraftDoesNotHideAChangeFromElsewhere()
    {
        editMineOnBothSides();
        QVERIFY(
            m_player->waitFor([] { return !QDir(dataFolder() + "/drafts", "*.json").isEmpty(QDir::Files); }));
        m_player.reset();
        answering({"Restore"}, [&] { m_player = std::make_unique<Player>(); });
        QVERIFY(command("savePreset", {"Cancel"}).contains("changed elsewhere"));
    }

    void aFileThatHasGoneIsSavedAgainUnlessItsNameIsTaken()
    {
        startWithOwnPreset();
        const QString path = stored("Mine")->path;
        QVERIFY(QFile::remove(path));
        enter("width", "31");
        command("savePreset");
        QCOMPARE(storedWidth("Mine"), 31);

        QVERIFY(QFile::rename(path, QFileInfo(path).path() + "/moved.json"));
        enter("width", "32");
        command("savePreset", {"Keep both"});
        QVERIFY(storedWidth("Mine") == 31 && storedWidth("Mine 2") == 32);
    }
};

QUARTERS_TEST(ChangedElsewhereTest)
#include "ChangedElsewhereTest.moc"
