// What 100 packs of 500 levels, 50 people's results, 5,000 presets and 3,000 score tables cost a change of
// page and the start of a game. It uses a data folder of its own, and needs no display.
#include "app/Arcade.h"
#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "app/store/packs/Group.h"
#include "app/store/scores/ScoreStore.h"
#include "gamecore/Catalog.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QTabBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QThread>

#include <algorithm>
#include <cstdio>
#include <ctime>

using namespace quarters;

namespace {

constexpr int presetCount = 5000;
constexpr int tableCount = 3000;
constexpr int packCount = 100;
constexpr int friendCount = 50;
constexpr int rounds = 5;

const GameDefinition& snake()
{
    return findGame(catalog(), "snake");
}

double msOn(clockid_t clock, const std::function<void()>& work)
{
    timespec start{};
    timespec end{};
    clock_gettime(clock, &start);
    work();
    clock_gettime(clock, &end);
    return static_cast<double>(end.tv_sec - start.tv_sec) * 1e3
        + static_cast<double>(end.tv_nsec - start.tv_nsec) / 1e6;
}

double medianOf(const std::function<double()>& measure)
{
    std::vector<double> figures(rounds);
    std::ranges::generate(figures, measure);
    std::ranges::sort(figures);
    return figures[rounds / 2];
}

/// Copies of a maze, each with rules of its own, in files that are not named after them.
void writePresets()
{
    const PresetReader reader(catalog());
    Preset preset = reader.find(snake(), "Labyrinth").preset;
    ensureFolder(reader.folderOf(snake()));
    for (int number = 1; number <= presetCount; ++number) {
        preset.name = "P" + std::to_string(number);
        preset.rules["fruitGoal"] = 100 + number;
        QFile file(reader.folderOf(snake()) + QString("/%1.json").arg(number));
        if (!file.open(QIODevice::WriteOnly) || file.write(writePreset(preset, snake()).c_str()) < 0)
            qFatal("Cannot write a preset.");
    }
    QThread::sleep(3); // Files that have only just been written are read twice, to be sure of them.
}

void writeTables()
{
    Session session({Setup::of(snake(), snake().rules.defaults(), 1), everydayLineup(snake())});
    while (session.match().ticks() < ticksPerMinute && !session.match().isOver())
        session.step({});
    ScoreStore store(catalog(), dataFolder());
    store.enter({session.replay(), session.match().status()});
    store.file().write([](sql::Connection& database) {
        database.run("WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
                     "INSERT INTO replays (id, identity, file) "
                     "SELECT i, i, (SELECT file FROM replays WHERE id = 1) FROM n",
                     {tableCount});
        database.run("INSERT INTO rule_sets (id, game, fingerprint, preset, rules, ranking) "
                     "SELECT id, 'snake', id, '', '{}', 0 FROM replays WHERE id > 1");
        database.run("INSERT INTO entries (id, rule_set, company, merit, replay, seat, name, computer, "
                     "opponent_name, opponent_computer, score, level, ticks, outcome, played_at, "
                     "opponent_seat, place, seats) "
                     "SELECT id, id, 0, 1, id, 0, 'A', '', '', '', 1, 1, 60, 2, 0, NULL, 1, 1 "
                     "FROM replays WHERE id > 1");
    });
}

/// Each level is the campaign's first with a time limit of its own, which its proof beats. Every friend has
/// won every level of the last pack.
void writePacksAndResults()
{
    const PackStore store(catalog());
    const PackLevel first = store.find("Garden path").levels.front();
    const Replay proof = readReplay(first.proof, catalog());
    Pack pack{.author = "Ann", .date = QDateTime::currentSecsSinceEpoch()};
    PackResults results;
    for (int number = 1; number <= maxPackLevels; ++number) {
        MatchPlan plan = proof.plan;
        plan.lineup.front().clear();
        plan.setup.rules["timeLimitSeconds"] = 100 + number;
        Session session(plan);
        for (Input input; !session.match().isOver(); input.clear()) {
            appendEventsAt(session.match().ticks(), proof.inputs, input);
            session.step(input);
        }
        pack.levels.push_back(PackLevel::playedIn(plan));
        pack.levels.back().prove(session.replay(), session.match());
        results.runs.push_back(pack.levels.back().proof);
    }
    for (int number = 1; number <= packCount; ++number) {
        pack.id = pack.name = "Pack " + std::to_string(number);
        store.install(pack);
    }
    results.player = "Friend";
    const std::vector<CheckedRun> runs = PackChecker(catalog()).proved(results);
    for (int number = 1; number <= friendCount; ++number) {
        results.player = "Friend " + std::to_string(number);
        store.results().keep(pack, results, runs);
    }
}

void nameEachTable()
{
    ScoreStore(catalog(), dataFolder()).file().write([](sql::Connection& database) {
        database.run("UPDATE rule_sets SET preset = 'T' || id");
    });
}

/// Until the presets are listed, and the scores that were asked for have come and been painted.
void settle(Arcade& arcade)
{
    QCoreApplication::processEvents();
    while (arcade.services().selection.presetCache().isReading(snake()))
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    for (int request = 0; request < 3; ++request) { // One answer leads to the next request.
        arcade.services().scores.waitUntilIdle();
        QCoreApplication::processEvents();
    }
    arcade.shell().repaint();
}

double uiTimeOf(Arcade& arcade, const std::function<void()>& changePage)
{
    return msOn(CLOCK_THREAD_CPUTIME_ID, [&] {
        changePage();
        settle(arcade);
    });
}

/// The first time, the window has gone straight to a game, so that no preset has been read yet.
void measurePage(const char* command)
{
    std::optional<Arcade> arcade;
    const bool isLobby = qstrcmp(command, "lobby") == 0;
    const auto goHome = [&] {
        while (!arcade->shell().isAtHome())
            arcade->shell().goBack();
    };
    const auto open = [&] { arcade->shell().findChild<QAction*>(isLobby ? "help" : command)->trigger(); };
    const double first = medianOf([&] {
        arcade.emplace(catalog(), LaunchOptions{.game = "snake"});
        settle(*arcade);
        return isLobby ? uiTimeOf(*arcade, goHome) : uiTimeOf(*arcade, open);
    });
    const double later = medianOf([&] {
        uiTimeOf(*arcade, goHome);
        const double opening = uiTimeOf(*arcade, open);
        return isLobby ? uiTimeOf(*arcade, goHome) : opening;
    });
    std::printf("  %-42s %7.1f ms the first time, %7.1f ms later\n", command, first, later);
}

/// Until the page shows what it read on other threads. All threads count, since the user waits for them.
double timeUntil(Arcade& arcade, const std::function<void()>& act, const std::function<bool()>& isShown)
{
    return msOn(CLOCK_PROCESS_CPUTIME_ID, [&] {
        act();
        while (!isShown())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        settle(arcade);
    });
}

void measurePackPages()
{
    std::optional<Arcade> arcade;
    const double tab = medianOf([&] {
        arcade.emplace(catalog());
        auto* tabs = arcade->shell().findChild<QTabBar*>("games");
        settle(*arcade);
        return timeUntil(
            *arcade, [&] { tabs->setCurrentIndex(tabs->count() - 1); },
            [&] { return !arcade->services().packs.installed().empty(); });
    });
    const double standings = medianOf([&] {
        arcade->shell().goHome();
        return timeUntil(
            *arcade, [&] { arcade->shell().findChild<QAction*>("standings")->trigger(); },
            [&] {
                return arcade->shell().findChild<QTableView*>("group")->model()->columnCount() > friendCount;
            });
    });
    std::printf("  %-42s %7.1f ms of all threads\n", "the Packs tab, the first time", tab);
    std::printf("  %-42s %7.1f ms of all threads\n", "the standings", standings);
}

void measureWindowStart()
{
    const double ms = medianOf([] {
        std::optional<Arcade> arcade;
        return msOn(CLOCK_PROCESS_CPUTIME_ID, [&] {
            arcade.emplace(catalog(), LaunchOptions{.game = "snake"});
            PackCache& packs = arcade->services().packs;
            packs.readInstalled(); // The window does this soon after it starts.
            while (!packs.hasReadInstalled())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            settle(*arcade);
        });
    });
    std::printf("  %-42s %7.1f ms of all threads\n", "quarters snake", ms);
}

void measureCommand(const QStringList& words)
{
    const double ms = medianOf([&] {
        QProcess cli;
        QElapsedTimer clock;
        clock.start();
        cli.start(QCoreApplication::applicationDirPath() + "/../bin/quarters-cli", words);
        if (!cli.waitForFinished() || cli.exitCode() != 0)
            qFatal("quarters-cli failed: %s", cli.readAllStandardError().constData());
        return static_cast<double>(clock.nsecsElapsed()) / 1e6;
    });
    std::printf("  %-42s %7.1f ms by the clock\n", qPrintable(words.join(u' ')), ms);
}

void measurePlay(const QStringList& options)
{
    measureCommand(QStringList{"play", "snake", "--ticks", "1"} + options);
}

void measure(const char* collection)
{
    std::printf("%s\n", collection);
    for (const char* page : {"lobby", "leaderboard", "editor", "settings"})
        measurePage(page);
    measureWindowStart();
    measurePlay({});
    measurePlay({"--preset", "mine.json"});
    measureCommand({"pack", "check", "Garden path"});
    std::fflush(stdout);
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
        qFatal("This system does not take its data folder from XDG_DATA_HOME.");
    QDir::setCurrent(home.path());
    writeFileAtomically("mine.json", R"({"game": "snake", "rules": {"width": 20}})");

    measure("With none (pages: processor time of the window's thread)");
    writePacksAndResults();
    measure("With 100 packs of 500 levels, and 50 people's results");
    measurePackPages();
    QDir(PackStore(catalog()).folder()).removeRecursively();
    writePresets();
    measure("With 5,000 presets");
    measurePlay({"--preset", "P4999"});
    writeTables();
    measure("With those and 3,000 tables of one name");
    nameEachTable();
    measure("With those and 3,000 tables with a name each");
}
