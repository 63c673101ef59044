#include "app/formats/ReplayFormat.h"
#include "app/store/scores/Csv.h"
#include "app/store/scores/ReplayCheck.h"
#include "tests/app/store/scores/Samples.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

class ScoreStoreTest : public QObject {
    Q_OBJECT

    /// "Ada won 1/5" for each seat as it is stored now, with " against Bo" in a duel.
    static QStringList resultsOf(ScoreStore& store, const Placings& placings)
    {
        const GameDefinition& game = *sampleGames().front();
        QStringList lines;
        for (const Placing& placing : placings) {
            const Entry entry = store.placing(placing.entry.id).value().entry;
            lines.push_back(
                QString("%1 %2 %3/%4")
                    .arg(entry.player.shownName(game), QString::fromUtf8(outcomeKey(entry.outcome)))
                    .arg(entry.place)
                    .arg(entry.seats));
            if (placing.record != Tally())
                lines.back() += " against " + entry.opponent.shownName(game);
        }
        return lines;
    }

private slots:
    void lookingMakesNoFile()
    {
        TemporaryStore scores;
        scores.store.file().verify();
        QVERIFY(scores.store.tables("clicker").empty());
        QVERIFY(scores.listing().isEmpty());
        QVERIFY(QDir(scores.folder.path()).isEmpty());
    }

    void ranksByScoreAndThenByWhoWasFirst()
    {
        TemporaryStore scores;
        scores.store.enter(Sample{{20}, {"Ada"}}.played());
        scores.store.enter(Sample{{30}, {"Bo"}}.played());
        const Placing last
            = scores.store.enter(Sample{.scores = {20}, .names = {"Cy"}, .seed = 2}.played()).at(0);
        QCOMPARE(scores.listing(), QStringList({"Bo 30", "Ada 20", "Cy 20"}));
        QCOMPARE(last.entry.rank, 3);
        QCOMPARE(last.tableSize, 3);
        QCOMPARE(last.entry.level, 3);
        QCOMPARE(last.entry.ticks, 10);
        QCOMPARE(scores.store.placing(1)->entry.rank, 2);
    }

    void anUnfinishedGameHasARankButNoStanding()
    {
        TemporaryStore scores;
        const Placing left = scores.store.enter(Sample{{9}, {"Left"}, {}, Outcome::Playing}.played()).at(0);
        QVERIFY(left.entry.rank == 1 && left.entry.standing == 0 && left.finishedGames == 0);
        QVERIFY(!scores.store.best(left.table));
        const Placing lost = scores.store.enter(Sample{{5}, {"Lost"}}.played()).at(0);
        QVERIFY(lost.entry.rank == 2 && lost.tableSize == 2);
        QVERIFY(lost.entry.standing == 1 && lost.finishedGames == 1);
        QCOMPARE(scores.store.best(left.table)->player.name, "Lost");
        QVERIFY(csvLines(scores.store, sampleGames()).at(1).contains(",1,Left,"));
    }

    void aScoreOfZeroIsNotEntered()
    {
        TemporaryStore scores;
        QVERIFY(scores.store.enter(Sample().played()).empty());
        QVERIFY(scores.listing().isEmpty());
    }

    void theSamePlayIsEnteredOnceWhateverItIsCalled()
    {
        TemporaryStore scores;
        QVERIFY(scores.store.enter(Sample{.scores = {5}, .names = {"Ada"}}.played()).at(0).isNew);
        const Sample again{
            .scores = {5}, .names = {"Bo"}, .origin = Origin::ChosenSeed, .presetName = "Other"};
        QVERIFY(!scores.store.enter(again.played()).at(0).isNew);
        QCOMPARE(scores.store.tables("clicker").size(), 1U);
        QCOMPARE(scores.listing(), QStringList{"Ada 5"});
    }

    void tablesGoByTheValuesOfTheRules()
    {
        TemporaryStore scores;
        scores.store.enter(Sample{.scores = {1}, .presetName = ""}.played());
        scores.store.enter(Sample{.scores = {2}, .presetName = "Mine"}.played());
        scores.store.enter(Sample{.scores = {3}, .presetName = "Renamed"}.played());
        const PlayedGame edited = Sample{.scores = {4}, .rules = {"size=2"}, .presetName = "Mine"}.played();
        scores.store.enter(edited);
        const auto tables = scores.store.tables("clicker");
        QCOMPARE(tables.size(), 2U);
        QCOMPARE(tables[0].size, 3);
        QCOMPARE(tables[0].presetName, "Mine");
        QVERIFY(tables[1].rules(*sampleGames().front()) == edited.replay.plan.setup.rules);
    }

    void eachCompanyHasItsOwnTable()
    {
        TemporaryStore scores;
        const std::array samples{Sample{.scores = {1}}, Sample{.scores = {2}, .origin = Origin::ChosenSeed},
                                 Sample{.scores = {3}, .lineup = {"robot"}, .origin = Origin::ChosenSeed},
                                 Sample{.scores = {4}, .lineup = {"robot"}, .origin = Origin::TestPlay}};
        for (int company = 0; company < std::ssize(samples); ++company) {
            const Placing placing = scores.store.enter(samples[company].played()).at(0);
            QCOMPARE(static_cast<int>(placing.table.category), company);
            QCOMPARE(placing.tableSize, 1);
        }
        QCOMPARE(scores.listing(samples[2].table()), QStringList{"Robot 3"});
    }

    void aRaceRanksWinsByTime()
    {
        TemporaryStore scores;
        const Sample slow{{9}, {"Slow"}, {"ranking=race"}, Outcome::Won, 50};
        scores.store.enter(slow.played());
        scores.store.enter(Sample{{0}, {"Fast"}, slow.rules, Outcome::Won, 20}.played());
        scores.store.enter(Sample{{9}, {"Lost"}, slow.rules, Outcome::Lost, 5}.played());
        QCOMPARE(scores.listing(slow.table()), QStringList({"Fast 0", "Slow 9"}));
    }

    void seatsThatTakeTurnsAreEnteredAndDeletedSeparately()
    {
        TemporaryStore scores;
        const Sample sample{{3, 8}, {"Ada"}, {"seats=2"}};
        const Placings placings = scores.store.enter(sample.played());
        QCOMPARE(scores.listing(sample.table()), QStringList({"Player 2 8", "Ada 3"}));
        QCOMPARE(placings.at(0).entry.rank, 2);
        QCOMPARE(placings.at(0).tableSize, 2);
        scores.store.remove(placings[1].entry.id);
        QCOMPARE(scores.listing(sample.table()), QStringList{"Ada 3"});
        QVERIFY(readReplay(scores.store.replayFile(placings[0].entry.id), sampleGames())
                == sample.played().replay);
        QVERIFY(mentions(refusalOf([&] { scores.store.replayFile(placings[1].entry.id); }), "deleted"));
    }

    void duelsMakeARecordByNameAndOpponent()
    {
        TemporaryStore scores;
        Sample duel{.names = {"Ada", "Bo"}, .rules = {"seats=2", "ranking=duel"}};
        for (const Outcome outcome : {Outcome::Won, Outcome::Won, Outcome::Draw, Outcome::Playing}) {
            duel.outcome = outcome;
            ++duel.seed;
            scores.store.enter(duel.played());
        }
        const Sample overLan{
            .names = {"Bo", "Ada"}, .rules = duel.rules, .outcome = Outcome::Won, .origin = Origin::Lan};
        QVERIFY(scores.store.enter(overLan.played()).at(1).record == (Tally{2, 1, 1}));
        scores.store.enter(Sample{.names = {"Ada"}, .rules = duel.rules, .lineup = {"", "robot"}}.played());

        const auto records = recordsOf(scores.store.entries(duel.table()));
        QCOMPARE(records.size(), 3U);
        QCOMPARE(records[0].player.name + records[0].opponent.name, "AdaBo");
        QVERIFY(records[0].tally == (Tally{2, 1, 1}));
        QVERIFY(records[1].tally == (Tally{1, 1, 2}));
        QCOMPARE(records[2].opponent.computer, "robot");
        QVERIFY(records[2].tally == (Tally{0, 0, 1}));
    }

    void bothSidesOfADuelFollowACorrection()
    {
        TemporaryStore scores;
        const Placings sides
            = scores.store.enter(Sample{{}, {"Ada", "Bo"}, {"seats=2", "ranking=duel"}}.played());
        scores.store.reassign(sides[0].entry.id, {"Eve"});
        QCOMPARE(scores.store.placing(sides[1].entry.id)->entry.opponent.name, "Eve");
        scores.store.remove(sides[0].entry.id);
        QVERIFY(scores.store.tables("clicker").empty());
    }

    void fiveSeatsEachHaveAPlaceAndAnOutcome()
    {
        TemporaryStore scores;
        Sample party{{4, 0, 9, 4, 2}, {"Ada", "Bo", "Cy", "Di"}, {"seats=5"}};
        QCOMPARE(resultsOf(scores.store, scores.store.enter(party.played())),
                 QStringList({"Ada lost 2/5", "Cy won 1/5", "Di lost 2/5", "Player 5 lost 4/5"}));
        party.scores = {4, 0, 1, 4, 0};
        QCOMPARE(resultsOf(scores.store, scores.store.enter(party.played())),
                 QStringList({"Ada draw 1/5", "Cy lost 3/5", "Di draw 1/5"}));
    }

    void seatsThatCooperateShareTheOutcome()
    {
        TemporaryStore scores;
        const Sample team{{1, 0, 0, 0, 6}, {"Ada"}, {"seats=5", "cooperate=true"}, Outcome::Won};
        QCOMPARE(resultsOf(scores.store, scores.store.enter(team.played())),
                 QStringList({"Ada won 1/5", "Player 2 won 1/5", "Player 3 won 1/5", "Player 4 won 1/5",
                              "Player 5 won 1/5"}));
    }

    void inADuelOfFiveOnlyTheClosestRivalsFollowACorrection()
    {
        TemporaryStore scores;
        const Sample duel{{1, 0, 7, 9, 0}, {"Ada", "Bo", "Bo", "Di"}, {"seats=5", "ranking=duel"}};
        const Placings sides = scores.store.enter(duel.played());
        scores.store.reassign(sides.at(2).entry.id, {"Cy"});
        scores.store.reassign(sides.at(1).entry.id, {"Eve"});
        QCOMPARE(resultsOf(scores.store, sides),
                 QStringList({"Ada lost 3/5 against Di", "Eve lost 4/5 against Di", "Cy lost 2/5 against Di",
                              "Di won 1/5 against Cy", "Player 5 lost 4/5 against Di"}));
        scores.store.remove(sides[4].entry.id);
        QVERIFY(scores.store.tables("clicker").empty());
    }

    void namelessOpponentsAreToldApartByTheirSeats()
    {
        TemporaryStore scores;
        Sample duel{{9, 0, 0, 0, 5}, {"Ada"}, {"seats=5", "ranking=duel"}, Outcome::Won};
        scores.store.enter(duel.played());
        duel.scores = {9, 0, 5};
        const Placing second = scores.store.enter(duel.played()).at(0);
        QCOMPARE(second.entry.opponent.seat, 2);
        QVERIFY(second.record == (Tally{1, 0, 0}));
    }

    void namesStayText()
    {
        TemporaryStore scores;
        const qint64 entry = scores.store.enter(Sample{{1}}.played()).at(0).entry.id;
        for (const QString name :
             {"x'); DROP TABLE entries;--", "<b>&amp;</b> %1 ?", "محمد 山田 👩‍🚀", "007"}) {
            scores.store.reassign(entry, {name});
            QCOMPARE(scores.listing(), QStringList{name + " 1"});
        }
        QCOMPARE(tidyName(QString(" Zoe") + QChar(0x308) + "\n\x1b" + QChar(0x202e) + "B "), "Zoë B");
        QCOMPARE(tidyName(QString("A") + QChar(0x200b) + "da"), "Ada"); // Or it would rank as someone else.
        QCOMPARE(tidyName('a' + QString("😀").repeated(40)), 'a' + QString("😀").repeated(31));
    }

    void aGameTooLongToShareKeepsItsReplay()
    {
        TemporaryStore scores;
        const PlayedGame marathon = oversized(Sample{{7}, {"Ada"}}.played());
        const std::string file = scores.store.replayFile(scores.store.enter(marathon).at(0).entry.id);
        QCOMPARE(scores.listing(), QStringList{"Ada 7"});
        QVERIFY(readReplay(file, sampleGames(), ReplayUse::Own) == marathon.replay);
        QVERIFY(mentions(refusalOf([&] { readReplay(file, sampleGames()); }), "4 MB"));
    }

    void csvOpensInASpreadsheet()
    {
        QCOMPARE(csvField("Ada"), "Ada");
        QCOMPARE(csvField("a,\"b\""), "\"a,\"\"b\"\"\"");
        for (const QString formula : {"=1+1", "+1", "-1", "@SUM(A1)"})
            QCOMPARE(csvField(formula), '\'' + formula);

        TemporaryStore scores;
        scores.store.enter(
            Sample{.scores = {12}, .names = {"=Zoë"}, .ticks = 90, .presetName = "=A1"}.played());
        const QByteArray file = QByteArray::fromStdString(csvFile(csvLines(scores.store, sampleGames())));
        QVERIFY(file.startsWith("\xef\xbb\xbfgame,preset,company,rank,name,score,"));
        QVERIFY2(file.contains("\r\nclicker,'=A1,ordinary,1,'=Zoë,12,3,1.50,lost,,,20"), file.constData());
    }

    void noTextBecomesAFormulaHoweverTheFileIsSplit()
    {
        for (const QString lead :
             {"", "x;", "x,", "x\t", "x|", "x:", "x\n", "x ", " ", "x; ", "x;\"", ";;"}) {
            for (const QString formula : {"=1+1", "+1", "-1", "@SUM(A1)", "＝1"}) {
                const QString line = "1," + csvField(lead + formula + ";y") + ",2";
                for (const QChar separator : QString(",;\t|:\n ")) {
                    for (QString cell : line.split(separator))
                        QVERIFY2(!cell.remove('"').trimmed().startsWith(formula.front()), qPrintable(line));
                }
            }
        }
        QCOMPARE(csvField("x; - 1"), "\"x; '- 1\"");
        for (const QString harmless : {"Jean-Luc", "C++", "a@b.org", "Tetris - hard", "1+1=2"})
            QCOMPARE(csvField(harmless), harmless);
    }

    void aCheckStopsWhenItIsTooMuchWorkOrIsCancelled()
    {
        const Replay replay = Sample{.ticks = ticksPerHour}.played().replay;
        QVERIFY(checkReplay(replay).isChecked());
        QVERIFY(mentions(refusalOf([&] { checkReplay(replay, {.effort = std::chrono::milliseconds(0)}); }),
                         "too much work"));
        int asked = 0;
        QVERIFY(
            !refusalOf([&] { checkReplay(replay, {.isCancelled = [&] { return ++asked == 3; }}); }).empty());
        QCOMPARE(asked, 3);
    }
};

QUARTERS_TEST(ScoreStoreTest)

} // namespace quarters::test

#include "ScoreStoreTest.moc"
