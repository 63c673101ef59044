// Packs in the window: making, opening, playing, racing and comparing.
#include "app/formats/PackFormat.h"
#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "app/store/files/ShareCode.h"
#include "app/store/packs/PackDrafts.h"
#include "app/ui/cards/CardList.h"
#include "tests/app/features/leaderboard/Scene.h"
#include "tests/support/Levels.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressDialog>
#include <QTableView>
#include <QTest>

namespace quarters::test {

class CampaignTest : public QObject {
    Q_OBJECT

    static Pack threeLevels()
    {
        return packOf("<b>Three", {straightLevel("A"), cellarDuel("smart"), straightLevel("C", 2)});
    }

    static void paste(Player& player, const QString& code)
    {
        QApplication::clipboard()->setText(code);
        player.tap(Qt::Key_V, Qt::ControlModifier);
    }

    static bool install(Player& player, const Pack& pack)
    {
        paste(player, QString::fromStdString(shareCodeOf(writePack(pack))));
        return waitForText(player, "notice", "Installed the pack \"" + QString::fromStdString(pack.name));
    }

    static QString copiedBy(Player& player, const QString& button)
    {
        QApplication::clipboard()->clear();
        player.click(button);
        return player.waitFor([] { return !QApplication::clipboard()->text().isEmpty(); })
            ? QApplication::clipboard()->text()
            : QString();
    }

    /// Until the result card takes keys, and its game is on the leaderboard.
    static bool playOut(Player& player)
    {
        const bool isOver = player.waitFor([&] {
            return player.state() == State::Over
                && QApplication::focusWidget() != &player.matchPage()->area();
        });
        player.services().scores.waitUntilIdle();
        QCoreApplication::processEvents();
        return isOver;
    }

    static QStringList namesInStandings(Player& player)
    {
        QStringList names;
        const auto* table = player.find<QTableView>("group");
        for (int column = 0; table != nullptr && column < table->model()->columnCount(); ++column)
            names << table->model()->headerData(column, Qt::Horizontal).toString().simplified();
        return names;
    }

    static void store(const Preset& preset)
    {
        const QString folder = dataFolder() + "/presets/" + QString::fromStdString(preset.game);
        ensureFolder(folder);
        writeFileAtomically(folder + u'/' + QString::fromStdString(preset.name) + ".json",
                            writePreset(preset, findGame(catalog(), preset.game)));
    }

    static QString codeOf(const std::string& file)
    {
        return QString::fromStdString(shareCodeOf(file)) + u'\n';
    }

    static bool answer(Player& player, const QString& button)
    {
        if (!player.waitFor([&] { return player.find(button) != nullptr; }))
            return false;
        player.click(button);
        return true;
    }

    /// The number of levels in each installed pack that has been read, the newest first.
    static bool waitForPacks(Player& player, const std::vector<std::size_t>& sizes)
    {
        return player.waitFor([&] {
            return std::ranges::equal(player.services().packs.installed(), sizes, {},
                                      [](const SharedPack& entry) { return entry->pack.levels.size(); });
        });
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

    static void trigger(Player& player, const QString& command)
    {
        player.shell().findChild<QAction*>(command)->trigger();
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

    void enterPlaysAPackThroughAndItsResultsReachTheAuthor()
    {
        QString results;
        {
            Player player;
            player.services().profiles.rename(firstProfile, "Bob");
            player.services().settings.set(setting::ghost, "author");
            QVERIFY(install(player, threeLevels()));
            for (const char* name : {"A", "Cellar", "C"}) {
                player.tap(Qt::Key_Return);
                QVERIFY(player.waitFor([&] {
                    return player.game() != nullptr && player.game()->ghost() != nullptr
                        && player.session()->plan().presetName == name;
                }));
                QVERIFY(playOut(player));
                QCOMPARE(player.textOf("medal"), "Author's medal");
            }
            player.tap(Qt::Key_Return);
            QVERIFY(player.find("groupPage") && !player.game());
            results = copiedBy(player, "copyResults");
        }
        forgetUserData();
        Player player;
        paste(player, results);
        QVERIFY(waitForText(player, "notice", "is not installed"));
        QVERIFY(install(player, threeLevels()));
        paste(player, results);
        QVERIFY(player.waitFor(
            [&] { return namesInStandings(player) == QStringList{"Ann 3 / 3", "Bob 3 / 3"}; }));
        player.tap(Qt::Key_Right);
        player.tap(Qt::Key_Return);
        QVERIFY(waitForText(player, "replayTitle", "Bob"));
        QCOMPARE(player.services().progress.levelsWon(threeLevels()), 0);
    }

    void theLobbyMovesOnAfterAWinAndTheNextGameRacesTheBest()
    {
        Player player;
        QVERIFY(install(player, threeLevels()));
        player.tap(Qt::Key_Return);
        QVERIFY(playOut(player));
        QVERIFY(player.game()->ghost() == nullptr);
        player.click("playAgain");
        QVERIFY(player.waitFor([&] { return player.game()->ghost() != nullptr; }));
        player.tap(Qt::Key_Escape);
        QVERIFY(waitForText(player, "choice", "2. Cellar"));
        player.tap(Qt::Key_Up);
        QVERIFY(player.find<CardList>("cards")
                    ->currentIndex()
                    .data(Qt::AccessibleDescriptionRole)
                    .toString()
                    .endsWith("Author's medal"));

        trigger(player, "removePack");
        player.click("confirm");
        QVERIFY(waitForText(player, "nothing", "A pack is"));
        player.tap(Qt::Key_Return);
        QVERIFY(!player.game());
        QCOMPARE(enteredResults().size(), 1);
    }

    void anOlderCopyUnderANewOneAsksAndWhatItReplacesIsRestored()
    {
        Pack newer = threeLevels();
        newer.id = "x";
        newer.date = 200;
        Pack older = newer;
        older.levels.pop_back();
        older.date = 100;
        Player player;
        paste(player, codeOf(writePack(newer)) + "> " + codeOf(writePack(older)));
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

    void publishingUnderAnInstalledPacksTitleKeepsBoth()
    {
        const PackDrafts drafts{PackStore(catalog())};
        PackDraft draft = drafts.blank("Ann");
        draft.pack.name = threeLevels().name;
        draft.pack.levels = packOf("", {straightLevel("A", 9)}).levels;
        drafts.save(draft);
        Player player;
        QVERIFY(install(player, threeLevels()));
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

    void manyResultsShareOneDialogAndADamagedOneIsNamed()
    {
        constexpr int friends = 120;
        const std::string run = writeReplay(runOf(straightLevel("A")));
        QString message;
        for (int number = 1; number <= friends; ++number)
            message += codeOf(writeResults({threeLevels().name, "Ann", "P" + std::to_string(number), {run}}));
        message.remove(message.indexOf(u'\n') + 15, 1);
        Player player;
        QVERIFY(install(player, threeLevels()));
        paste(player, message);
        QVERIFY(waitForText(player, "notice", "Code 2 of 120"));
        QVERIFY(player.shell().findChildren<QProgressDialog*>().size() <= 1);
        QVERIFY(player.waitFor([&] { return namesInStandings(player).size() == friends; }));
    }

    void aCheckIsCancelledAndTheNextPackStillOpens()
    {
        Pack heavy = PackStore(catalog()).campaignOf(findGame(catalog(), "asteroids"))->pack;
        heavy.levels.resize(maxPackLevels, PackLevel(heavy.levels.back()));
        Player player;
        paste(player, codeOf(writePack(heavy)));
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

    void theEditorNamesAnOpponentInACopyOfALevel()
    {
        Player player;
        player.tap(Qt::Key_Right);
        trigger(player, "editCopy");
        player.unfold("opponents");
        QCOMPARE(player.find<QComboBox>("opponents")->currentText(), "Random");
        choose(player, "opponents", "Expert");
        player.tap(Qt::Key_F5);
        QVERIFY(player.session()->plan().lineup == Lineup({"", "expert"}));
        QVERIFY(player.session()->plan().setup.rules == player.selection().inFront().preset.rules);
    }

    void aRunIsRacedOrTakenOverAndOnlyTheRaceIsRanked()
    {
        const Replay run = runOf(straightLevel("A", 24));
        Player player({.file = QString::fromStdString(shareCodeOf(writeReplay(run)))});
        QVERIFY(player.waitFor(
            [&] { return player.find("takeOver") != nullptr && player.find("takeOver")->isEnabled(); }));
        player.tap(Qt::Key_Space);
        player.tap(Qt::Key_Home);
        player.tap(Qt::Key_Right);
        player.tap(Qt::Key_T);
        QCOMPARE(player.session()->match().ticks(), 5 * ticksPerSecond);
        QVERIFY(playOut(player));
        QVERIFY(player.textOf("notEntered").contains("not ranked"));
        player.click("playAgain");
        QCOMPARE(player.session()->match().ticks(), 5 * ticksPerSecond);
        player.tap(Qt::Key_Escape);
        player.services().scores.waitUntilIdle();
        QVERIFY(!QFile::exists(dataFolder() + "/scores.sqlite") || enteredResults().isEmpty());

        player.tap(Qt::Key_G);
        QVERIFY(player.waitFor(State::CountingDown));
        QVERIFY(player.game()->ghost()->run() == run);
        QCOMPARE(categoryOf(player.session()->plan(), 0), Category::Ordinary);
    }

    void anEntryOfTheLeaderboardIsRaced()
    {
        const PlayedGame game = snakeGame("Ada", 2000);
        scoresOnDisk().enter(game);
        Player player;
        player.tap(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(waitForNames(player, {"Ada"}));
        player.tap(Qt::Key_G);
        QVERIFY(player.waitFor(State::CountingDown));
        QCOMPARE(player.matchPage()->area().playfield().frame().readouts.at(1).caption.english(), "Ada");
    }
};

QUARTERS_TEST(CampaignTest)

} // namespace quarters::test

#include "CampaignTest.moc"
