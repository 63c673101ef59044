#include "app/store/packs/Daily.h"

#include "app/store/scores/KeptGames.h"
#include "gamecore/Catalog.h"
#include "gamecore/base/Hash.h"
#include "gamecore/match/Session.h"
#include "gamecore/rules/Fingerprint.h"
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

    /// By the everyday player, who moves at a person's pace, and recorded as a person's.
    static std::optional<Replay> winOn(QDate day)
    {
        const PackLevel level = dailyLevel(day, catalog());
        MatchPlan plan{Setup::of(*level.game, level.preset.rules, 0), lineupAgainst(level.preset.opponents)};
        plan.lineup.front() = level.game->everydayPlayer;
        for (constexpr int tries = 100; ++plan.setup.seed <= tries;) {
            Session session(plan);
            while (!session.match().isOver() && session.match().ticks() < 10 * ticksPerMinute)
                session.step();
            if (Win::of(session.match())) {
                Replay run = session.replay();
                run.plan.lineup.front().clear();
                return run;
            }
        }
        return std::nullopt;
    }

private slots:
    void theComputerWinsAYearOfThem()
    {
        for (QDate day = firstDay(); day < firstDay().addYears(1); day = day.addDays(1))
            QVERIFY2(winOn(day), qPrintable(day.toString(Qt::ISODate)));
    }

    void theyGoRoundTheGamesAndDifferInMoreThanTheirSeed()
    {
        std::set<std::string> different;
        for (int age = 0; age < 365; ++age) {
            PackLevel level = dailyLevel(firstDay().addDays(age), catalog());
            QVERIFY2(warningsAbout(level.game->rules, level.preset.rules).empty(), level.preset.name.c_str());
            QCOMPARE(level.game, catalog()[(firstDay().toJulianDay() + age) % 5]);
            level.preset.rules["fixedSeed"] = 0;
            different.insert(level.game->id + fingerprint(level.game->rules, level.preset.rules));
        }
        QCOMPARE(different.size(), 365);
    }

    /// If this fails, people on different releases no longer get the same level. Never change the number.
    void whatADayGivesIsPinned()
    {
        Hash hash;
        for (int age = 0; age < 1000; ++age) {
            const LevelKey key = dailyLevel(firstDay().addDays(qint64{37} * age), catalog()).key;
            hash.add(key.game).add(key.fingerprint).add(key.opponents.empty() ? "" : key.opponents.front());
        }
        QCOMPARE(QString::fromStdString(toHex(hash.value())), "6fa8567ec5fb5544");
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
