#include "app/features/leaderboard/PlacingForm.h"
#include "app/features/leaderboard/ReplayDriver.h"
#include "app/features/leaderboard/ResultPlot.h"
#include "app/features/leaderboard/RuleSets.h"
#include "app/features/leaderboard/SortableTable.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "tests/app/features/leaderboard/Scene.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"

#include <QApplication>
#include <QFileDialog>
#include <QHeaderView>
#include <QSignalSpy>
#include <QTableView>
#include <QTemporaryDir>

namespace quarters::test {

class LeaderboardPageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_files;

    /// In order of score: Bo, Ada, Ada, Cy.
    static bool openWithFourScores(Player& player)
    {
        for (const PlayedGame& game :
             {snakeGame("Ada", 2000), snakeGame("Bo", 3000), snakeGame("Cy", 600), snakeGame("Ada", 1200)})
            scoresOnDisk().enter(game);
        player.tap(Qt::Key_L, Qt::ControlModifier);
        return waitForNames(player, {"Bo", "Ada", "Ada", "Cy"});
    }

    static bool exportTo(Player& player, const char* action, const QString& path)
    {
        player.shell().findChild<QAction*>(action)->trigger();
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr)
            return false;
        dialog->findChild<QLineEdit*>()->setText(path);
        static_cast<QDialog*>(dialog)->accept();
        return waitForText(player, "notice", path);
    }

    static const ReplayDriver* replayOf(Player& player)
    {
        return player.matchPage() != nullptr ? qobject_cast<ReplayDriver*>(&player.matchPage()->driver())
                                             : nullptr;
    }

    static Ticks positionOf(Player& player)
    {
        const ReplayDriver* replay = replayOf(player);
        return replay != nullptr && replay->timeline() != nullptr ? replay->position() : -1;
    }

private slots:
    void init() { startWithReleasedDefaults(); }

    void anEmptyTableInvitesAGame()
    {
        Player player;
        player.click("leaderboard");
        QVERIFY(waitForText(player, "message", "No scores"));
        QVERIFY(player.find("entries") == nullptr);
        QVERIFY(!QFile::exists(dataFolder() + "/scores.sqlite"));
        player.tap(Qt::Key_Return);
        QCOMPARE(player.state(), State::CountingDown);
    }

    void sortsFiltersAndPlots()
    {
        Player player;
        QVERIFY(openWithFourScores(player));
        QCOMPARE(columnOf(player, "entries", "Duration"), QStringList({"0:50", "0:33", "0:20", "0:10"}));
        player.tap(Qt::Key_S);
        player.tap(Qt::Key_S);
        QCOMPARE(columnOf(player, "entries", "Rank"), QStringList({"2", "3", "1", "4"}));
        const QHeaderView* header = player.find<QTableView>("entries")->horizontalHeader();
        const QPoint score(header->sectionViewportPosition(2) + 20, 10);
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, score);
        QCOMPARE(columnOf(player, "entries", "Rank"), QStringList({"1", "2", "3", "4"}));
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, score);
        QCOMPARE(columnOf(player, "entries", "Rank"), QStringList({"4", "3", "2", "1"}));

        choose(player, "player", "Ada");
        QCOMPARE(columnOf(player, "entries", "Rank"), QStringList({"3", "2"}));
        const std::vector<qint64> inOrderOfPlay{snakeGame("", 2000).status.scores[0],
                                                snakeGame("", 1200).status.scores[0]};
        QCOMPARE(player.find<ResultPlot>("plot")->values(), inOrderOfPlay);
    }

    void whereWinsComeFirstThePlotsLineFollowsTheBestWin()
    {
        Standings standings;
        standings.ranking = Ranking::GoalFirst;
        standings.names << "Ada";
        for (const auto& [score, outcome] :
             {std::pair{181, Outcome::Lost}, {75, Outcome::Won}, {200, Outcome::Lost}, {80, Outcome::Won}}) {
            standings.oldestFirst.push_back(static_cast<int>(standings.entries.size()));
            standings.playerOf.push_back(0);
            Entry& entry = standings.entries.emplace_back();
            entry.score = score;
            entry.outcome = outcome;
        }
        ResultPlot plot;
        plot.plot(standings, 0);
        QCOMPARE(plot.line(), (std::vector<qint64>{181, 75, 75, 80}));
    }

    void thePlotShortensALongNameAndNotItsOwnWords()
    {
        const QString name(48, u'M');
        scoresOnDisk().enter(snakeGame(name, 600));
        Player player;
        player.tap(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(waitForNames(player, {name}));
        const auto* plot = player.find<ResultPlot>("plot");
        const QFontMetrics metrics = plot->fontMetrics();
        const int width = metrics.horizontalAdvance("MMMM over time");
        const QString title = plot->titleWithin(width, metrics);
        QVERIFY(title.startsWith(u'M') && title.endsWith(" over time"));
        QVERIFY(metrics.horizontalAdvance(title) <= width);
    }

    void unfinishedGamesAreMarkedAndTakeNoPlace()
    {
        for (const Ticks ticks : {3000, 1200}) {
            PlayedGame left = snakeGame("Left", ticks);
            left.status.outcome = Outcome::Playing;
            scoresOnDisk().enter(left);
        }
        const PlayedGame finished = snakeGame("Ada", 2000);
        QWidget page;
        PlacingForm card(finished, page);
        card.showPlacings(scoresOnDisk().enter(finished));
        QCOMPARE(card.findChild<QLabel*>("place1")->text(), "Place 1 of 1");

        Player player;
        const QString score = QString::number(finished.status.scores[0]);
        QVERIFY(waitForText(player, "best", score + "  ·  Ada"));
        player.tap(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(waitForNames(player, {"Left", "Ada", "Left"}));
        QCOMPARE(columnOf(player, "entries", "Rank"), QStringList({"Unfinished", "1", "Unfinished"}));
        QCOMPARE(player.find("podium")->accessibleName(), "Ada " + score);
    }

    void inANarrowWindowDetailsMakeRoomForTheNames()
    {
        PlayedGame left = snakeGame("Left", 600);
        left.status.outcome = Outcome::Playing;
        left.status.level = 1;
        scoresOnDisk().enterImported(left, std::nullopt);
        Player player;
        player.tap(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(waitForNames(player, {"Left"}));
        const auto* table = player.find<QTableView>("entries");
        const QHeaderView* header = table->horizontalHeader();
        player.shell().resize(player.shell().minimumSize());
        QVERIFY(player.waitFor([&] { return header->hiddenSectionCount() > 0; }));
        QVERIFY(player.waitFor(
            [&] { return table->columnWidth(1) > 6 * table->fontMetrics().averageCharWidth(); }));
        player.shell().resize(1280, 720);
        QVERIFY(player.waitFor([&] { return header->hiddenSectionCount() == 0; }));
    }

    void lossesCountOnThePodium()
    {
        PlayedGame duel{recordedGame({setupOf(findGame(catalog(), "blockade"))}, 1),
                        {.outcome = Outcome::Won}};
        for (const QString pair : {"Ada Bo", "Ada Bo", "Ada Bo", "Cy Ada", "Cy Ada", "Di Ada", "Di Ada",
                                   "Ed Ada", "Ed Ada", "Ed Ada", "Cy Ed"}) {
            duel.names = {pair.section(' ', 0, 0), pair.section(' ', 1)};
            ++duel.replay.plan.setup.seed;
            scoresOnDisk().enter(duel);
        }
        Player player;
        player.tap(Qt::Key_L, Qt::ControlModifier);
        player.tap(Qt::Key_Right);
        QVERIFY(player.waitFor([&] { return player.find("records") != nullptr; }));
        QCOMPARE(player.find("podium")->accessibleName(),
                 "Cy 3 wins 0 defeats, Ed 3 wins 1 defeat, Di 2 wins 0 defeats");
    }

    void duellistsWithTheSameRecordShareAPlace()
    {
        Entries duels;
        for (const QString winner : {"Ada", "Ada", "Bo", "Cy"})
            duels.push_back({.player = {winner}, .opponent = {"Di"}, .outcome = Outcome::Won});
        const Standings standings(findGame(catalog(), "blockade"), Ranking::Duel, duels, true);
        QList<int> places;
        for (const Podium::Leader& leader : standings.leaders)
            places << leader.place;
        QCOMPARE(places, QList({1, 2, 2}));
    }

    void thousandsOfTablesOfOneNameAreToldApart()
    {
        std::vector<ScoreTable> tables{{.key = {.fingerprint = "taken"}, .presetName = "Custom rules (3)"}};
        for (int table = 0; table < 3000; ++table)
            tables.push_back({.key = {.fingerprint = std::to_string(table)}});
        const RuleSets sets = ruleSetsOf(*catalog().front(), {}, tables);
        QCOMPARE(sets.at(1).title, "Custom rules");
        QCOMPARE(sets.at(3).title, "Custom rules (4)");
        QCOMPARE(sets.at(3000).title, "Custom rules (3001)");
    }

    void scoresThatCannotBeLookedAtAreNotShownAsNone()
    {
        ensureFolder(dataFolder());
        QVERIFY(QFile::link(m_files.filePath("away/scores.sqlite"), dataFolder() + "/scores.sqlite"));
        Player player;
        QVERIFY(waitForText(player, "notice", "leads nowhere"));
        player.tap(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(waitForText(player, "messageDetail", "leads nowhere"));
    }

    void aTableThatCannotBeReadDoesNotShowTheLastOne()
    {
        Player player;
        QVERIFY(openWithFourScores(player));
        sql::Connection(dataFolder() + "/scores.sqlite").run("PRAGMA user_version = 99");
        choose(player, "category", "Computer");
        QVERIFY(waitForText(player, "message", "cannot be read"));
    }

    void anExportedReplayKeepsItsDateAndAnotherShowsThatOfItsImport()
    {
        const QString dated = m_files.filePath("dated.qreplay");
        const QString undated = m_files.filePath("undated.qreplay");
        const QDateTime longAgo = QDate(2001, 9, 9).startOfDay();
        scoresOnDisk().file().write([&](sql::Connection& database) {
            ScoreStore::enter(database, snakeGame("Ada", 2000), longAgo.toSecsSinceEpoch());
        });
        {
            Player player;
            player.tap(Qt::Key_L, Qt::ControlModifier);
            QVERIFY(waitForNames(player, {"Ada"}));
            QVERIFY(exportTo(player, "exportReplay", dated));
        }
        startWithReleasedDefaults();
        writeFileAtomically(undated, writeReplay(snakeGame("", 600).replay));
        Player player;
        for (const auto& [file, names] :
             {std::pair(dated, QStringList{"Ada"}), {undated, QStringList{"Ada", "Player 1"}}}) {
            player.shell().openFile(file);
            QVERIFY(player.waitFor([&] { return player.find("enterReplay") != nullptr; }));
            player.click("enterReplay");
            QVERIFY(waitForNames(player, names));
        }
        const QStringList dates = columnOf(player, "entries", "Date");
        QCOMPARE(dates[0], QLocale().toString(longAgo.date(), QLocale::ShortFormat));
        QVERIFY(dates[1].startsWith("imported "));
        QVERIFY(exportTo(player, "exportReplay", m_files.filePath("again.qreplay")));
        QVERIFY(!readDateOfPlay(readFile(m_files.filePath("again.qreplay"), megabyte)));
    }

    void aLongTableIsShownWhole()
    {
        PlayedGame game = snakeGame("Ada", 600);
        scoresOnDisk().file().write([&](sql::Connection& database) {
            for (; game.replay.plan.setup.seed <= 230; ++game.replay.plan.setup.seed)
                ScoreStore::enter(database, game, 0);
        });
        Player player;
        player.tap(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(player.waitFor([&] { return columnOf(player, "entries", "Rank").size() == 230; }));
    }

    void aNameIsCorrectedAndAnEntryDeleted()
    {
        Player player;
        QVERIFY(openWithFourScores(player));
        player.tap(Qt::Key_Down);
        player.tap(Qt::Key_F2);
        QTest::failOnWarning("edit: editing failed");
        player.find<SortableTable>("entries")->editCurrentItem(); // Asking again changes nothing.
        player.type("<i>Sø");
        player.tap(Qt::Key_Return);
        QVERIFY(waitForNames(player, {"Bo", "<i>Sø", "Ada", "Cy"}));
        player.tap(Qt::Key_Delete);
        QVERIFY(waitForText(player, "qt_msgbox_label", "<i>Sø"));
        QCOMPARE(player.find<QLabel>("qt_msgbox_label")->textFormat(), Qt::PlainText);
        player.click("confirm");
        QVERIFY(waitForNames(player, {"Bo", "Ada", "Cy"}));
        QCOMPARE(enteredResults().size(), 3);
        QCOMPARE(player.find<QTableView>("entries")->currentIndex().row(), 1);
    }

    void theRulesOfAnEditedPresetKeepTheirTableAndCanBePlayed()
    {
        writeFruitPresets();
        PlayedGame old = snakeGame("Ada", 600);
        old.replay.plan.presetName = "Brief";
        old.replay.plan.setup.rules["width"] = 33;
        scoresOnDisk().enter(old);
        Player player;
        player.tap(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(waitForText(player, "message", "No scores"));
        choose(player, "ruleSet", "Brief (");
        QVERIFY(waitForNames(player, {"Ada"}));
        QCOMPARE(player.textOf("rulesSummary"), "Width: 33 cells");
        choose(player, "category", "Computer");
        QVERIFY(waitForText(player, "message", "No scores"));
        player.click("playTheseRules");
        QVERIFY(player.session()->plan().setup.rules == old.replay.plan.setup.rules);
    }

    void anEntryIsWatchedWithPauseStepSpeedAndSeek()
    {
        Player player;
        QVERIFY(openWithFourScores(player));
        player.tap(Qt::Key_Return);
        QVERIFY(player.waitFor([&] { return positionOf(player) > 0; }));
        player.tap(Qt::Key_Space);
        const Ticks paused = positionOf(player);
        player.tap(Qt::Key_Period);
        QTest::qWait(60);
        QCOMPARE(positionOf(player), paused + 1);
        player.tap(Qt::Key_Comma);
        player.tap(Qt::Key_Right);
        QCOMPARE(positionOf(player), paused + 300);
        player.click("position");
        QVERIFY(qAbs(positionOf(player) - 1500) < 10);

        // Counted in the loop's ticks, so that the machine's speed plays no part.
        const ReplayDriver& transport = *replayOf(player);
        player.tap(Qt::Key_Down);
        player.tap(Qt::Key_Down);
        QCOMPARE(player.find<QComboBox>("speed")->currentText(), "0.25×");
        const Ticks slowFrom = positionOf(player);
        const QSignalSpy ticks(&transport, &Driver::happened);
        player.tap(Qt::Key_Space);
        QVERIFY(player.waitFor([&] { return ticks.size() >= 12; }));
        QCOMPARE(positionOf(player) - slowFrom, ticks.size() / 4);

        for (int step = 0; step < 9; ++step)
            player.tap(Qt::Key_Up);
        QCOMPARE(player.find<QComboBox>("speed")->currentText(), "16×");
        QVERIFY(player.waitFor([&] { return transport.phase() == Driver::Phase::Paused; }));
        QCOMPARE(positionOf(player), 3000);
        QVERIFY(ticks.size() < 500);
        player.tap(Qt::Key_Escape);
        QVERIFY(waitForNames(player, {"Bo", "Ada", "Ada", "Cy"}));
    }

    void aFriendImportsAnExportedReplayOnce()
    {
        const QString replay = m_files.filePath("best.qreplay");
        QStringList best;
        {
            Player player;
            QVERIFY(openWithFourScores(player));
            best = enteredResults().mid(0, 1);
            QVERIFY(exportTo(player, "exportReplay", replay));
            QVERIFY(exportTo(player, "exportCsv", m_files.filePath("all.csv")));
            QCOMPARE(std::ranges::count(readFile(m_files.filePath("all.csv"), megabyte), '\n'), 5);
        }
        startWithReleasedDefaults();
        Player player({.file = replay});
        QVERIFY(player.waitFor([&] { return positionOf(player) > 0; }));
        QCOMPARE(player.find<QLineEdit>("importName1")->text(), "Bo");
        player.click("importName1");
        player.tap(Qt::Key_Return);
        QVERIFY(waitForNames(player, {"Bo"}));

        player.shell().openFile(replay);
        QVERIFY(player.waitFor([&] { return player.find("enterReplay") != nullptr; }));
        player.click("enterReplay");
        QVERIFY(waitForText(player, "notice", "already"));
        QCOMPARE(enteredResults(), best);
    }

    void aBadReplayIsRefusedWithTheCause()
    {
        Replay forged = snakeGame("", 700).replay;
        ++forged.plan.setup.seed;
        Player player;
        for (const auto& [bytes, cause] : {std::pair(writeReplay(forged), "does not check"),
                                           {writeReplay(forged).substr(0, 300), "cut short"}}) {
            writeFileAtomically(m_files.filePath("bad.qreplay"), bytes);
            player.shell().openFile(m_files.filePath("bad.qreplay"));
            QVERIFY(waitForText(player, "notice", cause));
            QVERIFY(player.shell().isAtHome());
        }
    }
};

QUARTERS_TEST(LeaderboardPageTest)

} // namespace quarters::test

#include "LeaderboardPageTest.moc"
