// Opening packs and levels that others have sent.
#include "app/formats/PackFormat.h"
#include "app/store/files/ShareCode.h"
#include "tests/app/features/campaign/PackWindow.h"
#include "tests/support/qt/TestMain.h"

#include <QApplication>

namespace quarters::test {

class OpeningPacksTest : public QObject {
    Q_OBJECT

    static bool answer(Player& player, const QString& button)
    {
        if (!player.waitFor([&] { return player.find(button) != nullptr; }))
            return false;
        player.click(button);
        return true;
    }

private slots:
    void init() { forgetUserData(); }

    void anOlderCopyUnderANewOneAsksAndWhatItReplacesIsRestored()
    {
        Pack newer = threeLevels();
        newer.id = "x";
        newer.date = 200;
        Pack older = newer;
        older.levels.pop_back();
        older.date = 100;
        Player player;
        pasteCode(player, codeOf(writePack(newer)) + "> " + codeOf(writePack(older)));
        QVERIFY(answer(player, "decline"));
        QVERIFY(waitForText(player, "notice", "stays as it was") && waitForPacks(player, {3}));
        player.shell().openFile(codeOf(writePack(older)));
        QVERIFY(answer(player, "replacePack") && waitForPacks(player, {2}));
        trigger(player, "restorePack");
        QVERIFY(player.waitFor([&] {
            return QApplication::focusWidget() != nullptr
                && QApplication::focusWidget() == player.find("pickerFilter");
        }));
        player.tap(Qt::Key_Return);
        QVERIFY(waitForPacks(player, {3, 2}));
    }

    void aCheckIsCancelledAndTheNextPackStillOpens()
    {
        Pack heavy = PackStore(catalog()).campaignOf(findGame(catalog(), "asteroids"))->pack;
        heavy.levels.resize(maxPackLevels, PackLevel(heavy.levels.back()));
        Player player;
        pasteCode(player, codeOf(writePack(heavy)));
        QVERIFY(player.waitFor([&] { return player.find("checking") != nullptr; }));
        player.find("checking")->close();
        QVERIFY(waitForText(player, "notice", "Cancelled"));
        player.shell().openFile(codeOf(writePack(threeLevels())));
        QVERIFY(waitForPacks(player, {3}));
    }

    void largePacksAreReadOnlyWhenTheyAreChosen()
    {
        Pack large = threeLevels();
        large.levels.resize(maxPackLevels, PackLevel(large.levels.back()));
        for (const char* title : {"Wanted", "Other", "Third"}) {
            large.name = title;
            const QString path = PackStore(catalog()).install(large)->path;
            if (QFile file(path); large.name == "Wanted" && file.open(QIODevice::Append))
                file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime);
        }
        Player player;
        QVERIFY(player.waitFor([&] { return player.services().packs.hasReadInstalled(); }));
        QVERIFY(player.services().packs.installed().empty());
        player.tap(Qt::Key_Left);
        QVERIFY(waitForPacks(player, {maxPackLevels}) && waitForText(player, "mode", "All 3 packs"));
        player.tap(Qt::Key_Space);
        QVERIFY(player.waitFor([&] {
            return QApplication::focusWidget() != nullptr
                && QApplication::focusWidget() == player.find("pickerFilter");
        }));
        player.type("want");
        player.tap(Qt::Key_Return);
        QVERIFY(player.waitFor([&] { return player.selection().level()->owner->title() == "Wanted"; }));
        QCOMPARE(player.services().packs.installed().size(), 2);
    }

    void aPackWithABadProofIsNotInstalled()
    {
        Pack pack = threeLevels();
        pack.levels[2].proof = pack.levels[0].proof;
        Player player({.file = QString::fromStdString(shareCodeOf(writePack(pack)))});
        QVERIFY(waitForText(player, "notice", "Level 3, \"C\": The proof was played under other rules."));
        QVERIFY(!QFile::exists(dataFolder() + "/packs"));
    }

    void aLevelIsCopiedAndPastedAsACode()
    {
        Player player;
        player.tap(Qt::Key_Right);
        const Preset level = player.selection().inFront().preset;
        player.tap(Qt::Key_C, Qt::ControlModifier);
        player.tap(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(waitForText(player, "levelName", QString::fromStdString(level.name)));
        QVERIFY(player.selection().preset().preset == level);
        player.tap(Qt::Key_Return);
        QVERIFY(player.session()->plan().lineup == lineupAgainst(level.opponents));
    }
};

QUARTERS_TEST(OpeningPacksTest)

} // namespace quarters::test

#include "OpeningPacksTest.moc"
