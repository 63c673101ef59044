// What a frame costs in a real playfield: a tick, the picture, and getting it to the screen.
// Run it on a display of at least 1920×1080.
#include "app/formats/Assignments.h"
#include "app/ui/render/Playfield.h"
#include "gamecore/Catalog.h"
#include "gamecore/match/Session.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QWindow>

#include <algorithm>
#include <cstdio>
#include <thread>

using namespace quarters;

namespace {

Match matchOf(const char* id, const std::vector<std::string>& changes)
{
    const GameDefinition& game = findGame(catalog(), id);
    return Match(Setup::of(game, withAssignments(game.rules, game.rules.defaults(), changes), 1));
}

double frameMs(Playfield& playfield, const Match& match, const std::function<void()>& step)
{
    QElapsedTimer timer;
    timer.start();
    step();
    playfield.react(match.lastEvents());
    playfield.display(match);
    QCoreApplication::processEvents();
    QGuiApplication::sync();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double percentile(std::vector<double> times, std::size_t percent)
{
    std::ranges::sort(times);
    return times[times.size() * percent / 100];
}

void report(const char* what, const std::vector<double>& times)
{
    std::printf("%s: median %.1f ms a frame, 99th percentile %.1f ms, of %zu frames\n", what,
                percentile(times, 50), percentile(times, 99), times.size());
}

void measureRocks(Playfield& playfield, int rocks)
{
    Match match = matchOf("asteroids", {"players=0", R"(waves=[{"rocks": )" + std::to_string(rocks) + "}]"});
    Frame frame;
    for (int tick = 0; tick < 2 * ticksPerSecond; ++tick)
        match.step({});
    match.draw(frame);
    if (std::ssize(frame.outlines) < rocks)
        qFatal("The rocks have not arrived, so nothing can be measured.");
    std::vector<double> times(1200);
    std::ranges::generate(times, [&] { return frameMs(playfield, match, [&] { match.step({}); }); });
    report((std::to_string(rocks) + " rocks").c_str(), times);
}

/// They all glide all the time, and the snake passes over them.
void measureThings(Playfield& playfield)
{
    const std::string kinds
        = R"(kinds=[{"name": "a", "look": "ghost", "motion": "bounce", "heading": "upLeft", "speed": 10},)"
          R"({"name": "b", "look": "drone", "motion": "bounce", "speed": 12}])";
    Match match = matchOf(
        "snake",
        {"width=64", "height=36", kinds,
         R"(logic=[{"when": {"after": 0}, "do": [{"spawn": "a", "count": 250}, {"spawn": "b", "count": 250}]}])",
         "fruitCount=0"});
    std::vector<double> times(1200);
    std::ranges::generate(times, [&] { return frameMs(playfield, match, [&] { match.step({}); }); });
    if (match.isOver() || playfield.frame().things.size() != 500)
        qFatal("The things were not all there, so nothing was measured.");
    report("500 moving things", times);
}

/// Of everyday computer players, at the speed of play, since sparks fly by the clock.
void measureParty(Playfield& playfield, const char* what, const Match& start)
{
    Session session({start.setup(), everydayLineup(start.definition())}, Session::Record::None);
    playfield.setSeatsHere({0});
    std::vector<double> times;
    while (times.size() < 2400 && !session.match().isOver()) {
        const auto next
            = std::chrono::steady_clock::now() + std::chrono::microseconds(1'000'000 / ticksPerSecond);
        times.push_back(frameMs(playfield, session.match(), [&] { session.step(); }));
        std::this_thread::sleep_until(next);
    }
    report(what, times);
}

/// Down one row for each lap of the board, which leaves room for any length.
Input spiral(const Match& match)
{
    constexpr int right = 1;
    constexpr int down = 2;
    if (match.ticks() % 100 != 99)
        return {};
    return {{0, down, true}, {0, down, false}, {0, right, true}, {0, right, false}};
}

double snakeFrameMs(Playfield& playfield, int length)
{
    Match match = matchOf(
        "snake",
        {"movesPerSecond=60", "growthWait=0", "starts=[[0, 0]]", "startLength=" + std::to_string(length)});
    for (int tick = 0; tick < 4000; ++tick)
        match.step(spiral(match));
    std::vector<double> times(3000);
    std::ranges::generate(times,
                          [&] { return frameMs(playfield, match, [&] { match.step(spiral(match)); }); });
    if (match.isOver())
        qFatal("The snake crashed, so nothing was measured.");
    return percentile(times, 50);
}

} // namespace

int main(int argc, char* argv[])
try {
    const QApplication application(argc, argv);
    const Look look;
    Playfield playfield(look);
    playfield.setWindowFlag(Qt::FramelessWindowHint);
    playfield.setGeometry(0, 0, 1920, 1080);
    playfield.show();
    while (!playfield.windowHandle()->isExposed())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);

    measureRocks(playfield, 1000);
    measureRocks(playfield, 3000);
    measureThings(playfield);
    measureParty(playfield, "Eight wells", matchOf("tetris", {"players=8"}));
    measureParty(playfield, "Eight snakes", matchOf("snake", {"players=8", "fruitCount=8", "fruitGoal=500"}));
    measureParty(playfield, "Eight in Blockade", matchOf("blockade", {"players=8"}));
    std::vector<double> shortMs;
    std::vector<double> longMs;
    for (int round = 0; round < 5; ++round) {
        shortMs.push_back(snakeFrameMs(playfield, 5));
        longMs.push_back(snakeFrameMs(playfield, 4000));
    }
    std::printf("Snake: %.3f ms a frame at length 5, %.3f ms at 4,000: %.2f times\n", percentile(shortMs, 50),
                percentile(longMs, 50), percentile(longMs, 50) / percentile(shortMs, 50));
} catch (const std::exception& error) {
    qFatal("%s", error.what());
}
