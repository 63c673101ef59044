// Making, renaming, deleting, importing and exporting presets.
#include "app/store/files/Files.h"
#include "tests/app/features/editing/EditorFixture.h"

using namespace quarters;
using namespace quarters::test;

class PresetCommandsTest : public EditorFixture {
    Q_OBJECT

private slots:
    void init() { start(); }
    void cleanup() { m_player.reset(); }

    void presetsAreMadeRenamedDeletedAndRestored()
    {
        startWithOwnPreset();
        command("duplicatePreset");
        QVERIFY(openName() == "Mine copy" && field("width") == 30);
        command("savePresetAs", {"Fresh"});
        command("renamePreset", {"mine", "Cancel"});
        command("renamePreset", {"R&D"});
        QVERIFY(storedWidth("Mine") == 30 && !stored("Fresh") && openName() == "R&D");

        command("deletePreset");
        QVERIFY(!stored("R&D") && openName() == "Classic");
        m_player->click("presetMenu");
        QAction* restore = shell().findChild<QMenu*>("deletedPresets")->actions().value(0);
        QApplication::activePopupWidget()->close();
        QCOMPARE(restore->text(), "R&&D");
        restore->trigger();
        QVERIFY(stored("R&D") && openName() == "R&D");
    }

    void anExportedFileComesBackByImportOrDrop()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sent.json");
        startWithOwnPreset();
        enter("width", "44");
        command("exportPreset", {path});
        QVERIFY(m_player->waitFor([&] { return QFile::exists(path); }));
        command("importPreset", {"sent.json", "Discard", "Keep both"});
        QVERIFY(openName() == "Mine 2" && storedWidth("Mine 2") == 44 && storedWidth("Mine") == 30);

        answering({"Replace"}, [&] { m_player->drop(path); });
        QVERIFY(isEditing() && openName() == "Mine" && storedWidth("Mine") == 44);
    }

    void anUnfinishedFileCanBeDroppedOnTheEditor()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("half.json");
        writeFileAtomically(path, R"({"game": "snake", "rules": {"walls": ["A"]}})");
        toggleEditor();
        m_player->drop(path);
        QTRY_COMPARE(openName(), "half (unfinished)");
    }

    void aBrokenPresetCanBeDeleted()
    {
        const QString path = dataFolder() + "/presets/snake/torn.json";
        ensureFolder(QFileInfo(path).path());
        writeFileAtomically(path, "{");
        toggleEditor();
        const int last = m_player->find<QComboBox>("editedPreset")->count() - 1;
        pick("editedPreset", last, {"Cancel"});
        QVERIFY(QFile::exists(path));
        pick("editedPreset", last, {"Delete"});
        QVERIFY(!QFile::exists(path) && openName() == "Classic");
    }

    void aMendedPresetOpensWhenItIsChosen()
    {
        const QString path = dataFolder() + "/presets/snake/torn.json";
        ensureFolder(QFileInfo(path).path());
        writeFileAtomically(path, R"({"game": "snake", "rules": {"width": 9000}})");
        toggleEditor();
        auto* box = m_player->find<QComboBox>("editedPreset");
        writeFileAtomically(path, R"({"game": "snake", "rules": {"width": 90}})");
        pick("editedPreset", box->count() - 1);
        QVERIFY(openName() == "torn" && field("width") == 90);

        writeFileAtomically(path, "{");
        box->showPopup();
        box->hidePopup();
        QCOMPARE(openName(), "torn (broken)");
    }
};

QUARTERS_TEST(PresetCommandsTest)
#include "PresetCommandsTest.moc"
