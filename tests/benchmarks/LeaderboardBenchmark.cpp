// What 100,000 entries cost at start-up and on the leaderboard page, and what ten minutes of each
// game cost as a replay. It uses a data folder of its own, and needs no display.
#include "app/Arcade.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "app/store/scores/ReplayCheck.h"
#include "app/store/scores/ScoreStore.h"
#include "gamecore/Catalog.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QStandardPaths>
#include <QTableView>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>
#include <ctime>

using namespace quarters;

namespace {

constexpr int entryCount = 100'000;
constexpr int rounds = 7;

struct Cost {
    double wallMs = 0;
    double processorMs = 0; ///< Of all threads.
};

Cost costOf(const std::function<void()>& work)
{
    QElapsedTimer wall;
    wall.start();
    const std::clock_t start = std::clock();
    work();
    return {static_cast<double>(wall.nsecsElapsed()) / 1e6,
            1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC};
}

void printMedian(const char* what, std::vector<Cost> costs)
{
    std::ranges::sort(costs, {}, &Cost::wallMs);
    const double wall = costs[costs.size() / 2].wallMs;
    std::ranges::sort(costs, {}, &Cost::processorMs);
    std::printf("%-44s %7.1f ms, %7.1f ms of processor time\n", what, wall,
                costs[costs.size() / 2].processorMs);
}

Session playedFor(const MatchPlan& plan, Ticks ticks)
{
    Session session(plan);
    while (session.match().ticks() < ticks && !session.match().isOver())
        session.step({});
    return session;
}

/// All in the table that the page opens on, by 500 players. Each entry has a copy of one real replay.
void fillDatabase()
{
    const GameDefinition& game = *catalog().front();
    const Session session
        = playedFor({Setup::of(game, game.rules.defaults(), 1), everydayLineup(game)}, ticksPerMinute);
    PlayedGame played{session.replay(), session.match().status()};
    played.replay.plan.lineup = {};
    ScoreStore store(catalog(), dataFolder());
    store.enter(played);
    store.file().write([](sql::Connection& database) {
        database.run("WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
                     "INSERT INTO replays SELECT i, i, (SELECT file FROM replays WHERE id = 1) FROM n",
                     {entryCount});
        database.run(
            "INSERT INTO entries SELECT id, 1, 0, id * 7919 % 50021, id, 0, 'Player ' || (id % "
            "500), '', '', '', "
            "id * 7919 % 50021, 0, 3600, 2, 1700000000 + id * 600, NULL, 1, 1, '', '', 0, 0, 0, NULL FROM "
            "replays WHERE id > 1");
    });
    std::printf("The database with %d entries has %lld MB.\n", entryCount,
                QFileInfo(store.file().path()).size() >> 20);
}

void waitForRows(const Shell& shell, int rows)
{
    auto* table = shell.findChild<QTableView*>("entries");
    while (table->model()->rowCount() < rows)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    table->window()->repaint();
}

void measureWindow(bool isFull)
{
    std::vector<Cost> starts;
    std::vector<Cost> openings;
    std::vector<Cost> rests;
    std::vector<Cost> sorts;
    for (int round = 0; round < rounds; ++round) {
        std::optional<Arcade> arcade;
        starts.push_back(costOf([&] {
            arcade.emplace(catalog());
            QCoreApplication::processEvents();
            arcade->shell().repaint();
        }));
        if (!isFull)
            continue;
        Shell& shell = arcade->shell();
        openings.push_back(costOf([&] {
            shell.findChild<QAction*>("leaderboard")->trigger();
            waitForRows(shell, 1);
        }));
        rests.push_back(costOf([&] { waitForRows(shell, entryCount); }));
        sorts.push_back(costOf([&] { shell.findChild<QTableView*>("entries")->model()->sort(1); }));
    }
    printMedian(isFull ? "Start-up with those entries" : "Start-up with no database", starts);
    if (isFull) {
        printMedian("The page opens, with its first rows painted", openings);
        printMedian("The other rows follow, off the window's thread", rests);
        printMedian("Sorting them by name", sorts);
    }
}

/// By the strongest computer player. Where it does not last ten minutes, games are added up.
void measureReplays(const GameDefinition& game)
{
    Ticks left = 10 * ticksPerMinute;
    std::size_t bytes = 0;
    double checkMs = 0;
    int games = 0;
    for (; left > 0; ++games) {
        MatchPlan plan{Setup::of(game, game.rules.defaults(), games + 1)};
        plan.lineup.fill(game.players.back().key);
        const Replay replay = playedFor(plan, left).replay();
        const std::string file = writeReplay(replay);
        checkMs += costOf([&] { checkReplay(readReplay(file, catalog())); }).processorMs;
        bytes += file.size();
        left -= replay.ticks;
    }
    std::printf("Ten minutes of %-9s (%2d games) %6.1f KB, checked in %5.1f ms of processor time\n",
                game.id.c_str(), games, static_cast<double>(bytes) / 1000, checkMs);
}

} // namespace

int main(int argc, char* argv[])
{
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // That platform complains of every window.
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("QUARTERS_BIND", "127.0.0.1");
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    const QApplication application(argc, argv);
    if (!dataFolder().startsWith(home.path()))
        QStandardPaths::setTestModeEnabled(true);
    QFile::remove(dataFolder() + "/scores.sqlite");

    measureWindow(false);
    fillDatabase();
    measureWindow(true);
    for (const GameDefinition* game : catalog())
        measureReplays(*game);
}
