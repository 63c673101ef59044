#include "app/store/packs/Daily.h"

#include "app/formats/ReplayFormat.h"
#include "app/store/packs/DailyStock.h"
#include "app/store/packs/PackCheck.h"
#include "app/store/scores/KeptGames.h"
#include "gamecore/Catalog.h"
#include "gamecore/base/Hash.h"
#include "gamecore/match/Session.h"
#include "gamecore/rules/Validation.h"
#include "tests/app/store/packs/Entered.h"
#include "tests/support/qt/TestMain.h"

#include <QTemporaryDir>
#include <QTest>

#include <set>

namespace quarters::test {

class DailyTest : public QObject {
    Q_OBJECT

    static QDate firstDay() { return {2027, 1, 1}; }
    static QDate firstDayOfStock() { return {2027, 2, 1}; }

    static Replay asAPersons(Replay run)
    {
        run.plan.lineup.front().clear();
        run.plan.origin = Origin::Ordinary;
        return run;
    }

    static QString hashOfDays(QDate first, int count)
    {
        Hash hash;
        for (int age = 0; age < count; ++age) {
            const LevelKey key = dailyLevel(first.addDays(age), catalog()).key;
            hash.add(key.game).add(key.fingerprint).add(key.opponents.empty() ? "" : key.opponents.front());
        }
        return QString::fromStdString(toHex(hash.value()));
    }

    /// By the everyday player, who moves at a person's pace, and recorded as a person's.
    static std::optional<Replay> winOn(QDate day)
    {
        const PackLevel level = dailyLevelByRecipe(day, catalog());
        MatchPlan plan{Setup::of(*level.game, level.preset.rules, 0), lineupAgainst(level.preset.opponents)};
        plan.lineup.front() = level.game->everydayPlayer;
        for (constexpr int tries = 100; ++plan.setup.seed <= tries;) {
            Session session(plan);
            while (!session.match().isOver() && session.match().ticks() < 10 * ticksPerMinute)
                session.step();
            if (Win::of(session.match()))
                return asAPersons(session.replay());
        }
        return std::nullopt;
    }

private slots:
    void theComputerWinsThoseThatRecipesGive()
    {
        for (QDate day = firstDay(); day < firstDayOfStock(); day = day.addDays(1))
            QVERIFY2(winOn(day), qPrintable(day.toString(Qt::ISODate)));
    }

    void theyGoRoundTheGamesAndEachDayHasItsOwnTable()
    {
        std::set<std::string> different;
        for (int age = 0; age < 365; ++age) {
            const QDate day = firstDay().addDays(age);
            const PackLevel level = dailyLevel(day, catalog());
            QVERIFY2(warningsAbout(level.game->rules, level.preset.rules).empty(), level.preset.name.c_str());
            QCOMPARE(level.game, catalog()[day.toJulianDay() % 5]);
            QCOMPARE(level.result.has_value(), day >= firstDayOfStock());
            different.insert(level.key.game + level.key.fingerprint);
        }
        QCOMPARE(different.size(), 365);
    }

    void aLevelThatComesAgainKeepsItsMedalsAndItsProofChecks()
    {
        const int stock = StockLevel::levelsOfAGame * static_cast<int>(catalog().size());
        Pack again{.name = "Again"};
        for (int age = 0; age < stock; ++age) {
            again.levels.push_back(dailyLevel(firstDayOfStock().addDays(age + 7 * stock), catalog()));
            QVERIFY(again.levels.back().result
                    == dailyLevel(firstDayOfStock().addDays(age), catalog()).result);
        }
        QVERIFY(std::ranges::equal(PackChecker(catalog()).proved(again).levels, again.levels, {},
                                   &PackLevel::result, &PackLevel::result));
    }

    /// If this fails, people on different releases no longer get the same level. Never change the numbers.
    void whatADayGivesIsPinned()
    {
        QCOMPARE(hashOfDays(firstDayOfStock().addDays(-400), 400), "62cd5ae4ca88148e");
        QCOMPARE(hashOfDays(firstDayOfStock(), 400), "0c73112f1ccdfd60");
    }

    void aStreakGoesOnFromTheRecipesIntoTheStockWithAWinOfEither()
    {
        const QTemporaryDir folder;
        ScoreStore store(catalog(), folder.path());
        const auto enter = [&](const Replay& run, QDate day) {
            enterRun(store, asAPersons(run), {}, day.endOfDay().toSecsSinceEpoch());
        };
        const QDate first = firstDayOfStock();
        // The second is what an earlier release has stored for a day that now comes from the stock.
        for (const QDate day : {first.addDays(-1), first})
            enter(winOn(day).value_or(Replay()), day);
        enter(readReplay(dailyLevel(first.addDays(1), catalog()).proof, catalog()), first.addDays(1));
        QCOMPARE(dailyStreak(first.addDays(1), Wins::read(store, firstProfile), catalog()), 3);
    }

    void aStreakCountsLevelsThatWereWonOnTheirOwnDay()
    {
        const QTemporaryDir folder;
        ScoreStore store(catalog(), folder.path());
        const auto win = [&](int day, int playedOn) {
            enterRun(store, winOn(firstDay().addDays(day)).value_or(Replay()), {},
                     firstDay().addDays(playedOn).endOfDay().toSecsSinceEpoch());
        };
        const auto streakOn = [&](int day) {
            return dailyStreak(firstDay().addDays(day), Wins::read(store, firstProfile), catalog());
        };
        win(0, 0);
        win(1, 2);
        win(2, 2);
        win(3, 3);
        QCOMPARE(streakOn(0), 1);
        QCOMPARE(streakOn(3), 2);
        QCOMPARE(streakOn(4), 2);
        QCOMPARE(streakOn(5), 0);
        QCOMPARE(streakOn(2), 2); // Further west it is still the day before the last win.
        QCOMPARE(dailyStreak(firstDay().addDays(3), Wins::read(store, "another"), catalog()), 0);
    }

    void aWinCountsForTheDayOnWhichItWasBegunWhateverTheClockSaysLater()
    {
        const QTemporaryDir folder;
        ScoreStore store(catalog(), folder.path());
        const auto winOf = [](int day) {
            const Replay run = winOn(firstDay().addDays(day)).value_or(Replay());
            return PlayedGame{.replay = run, .status = checkReplay(run).result(), .owners = {firstProfile}};
        };
        const auto streak
            = [&] { return dailyStreak(firstDay().addDays(3), Wins::read(store, firstProfile), catalog()); };
        // It ends a second after midnight.
        store.enterImported(winOf(2), firstDay().addDays(3).startOfDay().toSecsSinceEpoch() + 1);
        QCOMPARE(streak(), 1);

        // In this time zone its moment falls on another day.
        PlayedGame elsewhere = winOf(1);
        elsewhere.begunOn = firstDay().addDays(1);
        store.enterImported(elsewhere, firstDay().addDays(2).endOfDay().toSecsSinceEpoch());
        QCOMPARE(streak(), 2);

        // It is kept, and continued on a later day.
        PlayedGame continued = winOf(0);
        KeptGames kept(store);
        for (const int day : {0, 3}) {
            continued.begunOn = firstDay().addDays(day);
            kept.keep("a", continued, KeptGames::Hold::LetGo);
        }
        kept.finish("a", continued);
        QCOMPARE(streak(), 3);
    }
};

QUARTERS_TEST(DailyTest)

} // namespace quarters::test

#include "DailyTest.moc"
