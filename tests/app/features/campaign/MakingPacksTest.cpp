// Making a pack and its levels in the window.
#include "app/formats/PresetFormat.h"
#include "app/store/files/Files.h"
#include "app/store/packs/PackDrafts.h"
#include "tests/app/features/campaign/PackWindow.h"
#include "tests/support/qt/TestMain.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>

namespace quarters::test {

class MakingPacksTest : public QObject {
    Q_OBJECT

    static void store(const Preset& preset)
    {
        const QString folder = dataFolder() + "/presets/" + QString::fromStdString(preset.game);
        ensureFolder(folder);
        writeFileAtomically(folder + u'/' + QString::fromStdString(preset.name) + ".json",
                            writePreset(preset, findGame(catalog(), preset.game)));
    }

    static QStringList draftTitles()
    {
        Problems problems;
        QStringList titles;
        for (const PackListing& draft : PackDrafts(PackStore(catalog())).list(problems))
            titles << QString::fromStdString(draft.heading.name);
        titles.sort();
        return titles;
    }

private slots:
    void init() { forgetUserData(); }

    void aPackIsMadeInTheEditorProvedAndCopied()
    {
        store(straightLevel("First"));
        store(cellarDuel("smart"));
        {
            Player player({.preset = "First"});
            player.tap(Qt::Key_E, Qt::ControlModifier);
            player.tap(Qt::Key_F5);
            QVERIFY(playOut(player));
            player.click("back");
            player.click("addToPack");
            QVERIFY(waitForText(player, "packState", "1 of 1"));
            player.click("addLevel");
            QVERIFY(
                player.waitFor([&] { return QApplication::focusWidget() == player.find("pickerFilter"); }));
            player.type("cellar");
            player.tap(Qt::Key_Return);
            QVERIFY(waitForText(player, "packState", "1 of 2"));
            player.click("levelUp");
            QTest::keyClicks(player.find("packTitle"), "Mine");
            player.click("copyPack");
            QVERIFY(waitForText(player, "notice", "Level 1, \"Cellar\": It has no proof"));
        }
        Player player;
        player.tap(Qt::Key_K, Qt::ControlModifier);
        player.tap(Qt::Key_Return);
        QVERIFY(playOut(player));
        QCOMPARE(player.textOf("overlayTitle"), "Proved!");
        player.tap(Qt::Key_Return);
        QVERIFY(waitForText(player, "packState", "2 of 2"));
        const Pack pack = player.services().packs.packStore().find(copiedBy(player, "copyPack"));
        QVERIFY(pack.name == "Mine" && pack.levels.at(0).preset == cellarDuel("smart"));
        QVERIFY(pack.levels.at(1).source.empty());
        QCOMPARE(player.services().packs.installed().size(), 1);

        player.tap(Qt::Key_Escape);
        Preset blocked = straightLevel("First");
        std::get<CellGrid>(blocked.rules.at("walls")).setFilled({2, 0}, true);
        store(blocked);
        player.tap(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(waitForText(player, "packState", "1 of 2"));
    }

    void publishingUnderAnInstalledPacksTitleKeepsBoth()
    {
        const PackDrafts drafts{PackStore(catalog())};
        PackDraft draft = drafts.blank("Ann");
        draft.pack.name = threeLevels().name;
        draft.pack.levels = packOf("", {straightLevel("A", 9)}).levels;
        drafts.save(draft);
        Player player;
        QVERIFY(installPack(player, threeLevels()));
        player.tap(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(!copiedBy(player, "copyPack").isEmpty());
        QVERIFY(waitForPacks(player, {1, 3}));
    }

    void aDraftThatChangedElsewhereIsNeverOverwritten()
    {
        const PackDrafts drafts{PackStore(catalog())};
        PackDraft theirs = drafts.blank("Ann");
        drafts.save(theirs);
        Player player;
        player.tap(Qt::Key_K, Qt::ControlModifier);
        QTest::keyClicks(player.find("packTitle"), "Mine");
        theirs.pack.name = "Theirs";
        drafts.save(theirs);
        QVERIFY(player.waitFor([&] { return player.find("keepBoth") != nullptr; }));
        QCOMPARE(draftTitles(), QStringList({"Mine", "Theirs"}));
        player.click("reloadDraft");
        QCOMPARE(player.find<QLineEdit>("packTitle")->text(), "Theirs");
        Problems problems;
        QCOMPARE(drafts.deleted(problems).at(0).heading.name, "Mine");
    }

    void aDraftThatCannotBeSavedIsMarkedAskedAboutAndTriedAgain()
    {
        Player player;
        player.tap(Qt::Key_K, Qt::ControlModifier);
        ensureFolder(dataFolder());
        writeFileAtomically(dataFolder() + "/packs", "A file where the folder belongs.");
        QTest::keyClicks(player.find("packTitle"), "Mine");
        QVERIFY(waitForText(player, "packUnsaved", "Not saved"));
        bool wasAsked = false;
        QTimer::singleShot(0, &player.shell(), [&] {
            wasAsked = player.find("quitAnyway") != nullptr;
            if (QWidget* question = QApplication::activeModalWidget())
                question->close();
        });
        QVERIFY(!player.shell().close() && wasAsked);
        QVERIFY(QFile::remove(dataFolder() + "/packs"));
        QVERIFY(player.waitFor([&] { return player.find("packUnsaved") == nullptr; }));
        QCOMPARE(draftTitles(), QStringList{"Mine"});
    }

    void theEditorNamesAnOpponentInACopyOfALevel()
    {
        Player player;
        const PackStore store(catalog());
        player.selection().select(LevelRef{store.read(store.builtIn(PackEntry::Kind::FirstCampaign).at(1))});
        trigger(player, "editCopy");
        player.unfold("opponents");
        QCOMPARE(player.find<QComboBox>("opponents")->currentText(), "Random");
        choose(player, "opponents", "Expert");
        player.tap(Qt::Key_F5);
        QVERIFY(player.session()->plan().lineup == Lineup({"", "expert"}));
        QVERIFY(player.session()->plan().setup.rules == player.selection().inFront().preset.rules);
    }
};

QUARTERS_TEST(MakingPacksTest)

} // namespace quarters::test

#include "MakingPacksTest.moc"
