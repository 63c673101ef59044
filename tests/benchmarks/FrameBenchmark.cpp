// What a frame costs in a real playfield: a tick, the picture, and getting it to the screen.
// Run it on a display of at least 1920×1080.
#include "app/formats/Assignments.h"
#include "app/ui/render/Playfield.h"
#include "gamecore/Catalog.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QWindow>

#include <algorithm>
#include <cstdio>

using namespace quarters;

namespace {

Match matchOf(const char* id, const std::vector<std::string>& changes)
{
    const GameDefinition& game = findGame(catalog(), id);
    return Match(Setup::of(game, withAssignments(game.rules, game.rules.defaults(), changes), 1));
}

double frameMs(Playfield& playfield, Match& match, const Input& input)
{
    QElapsedTimer timer;
    timer.start();
    match.step(input);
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

void measureRocks(Playfield& playfield)
{
    Match match = matchOf("asteroids", {"players=0", R"(waves=[{"rocks": 1000}])"});
    Frame frame;
    for (int tick = 0; tick < 2 * ticksPerSecond; ++tick)
        match.step({});
    match.draw(frame);
    if (frame.outlines.size() < 1000)
        qFatal("The rocks have not arrived, so nothing can be measured.");
    std::vector<double> times(1200);
    std::ranges::generate(times, [&] { return frameMs(playfield, match, {}); });
    std::printf("1,000 rocks at %d×%d: median %.1f ms a frame, 99th percentile %.1f ms\n", playfield.width(),
                playfield.height(), percentile(times, 50), percentile(times, 99));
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
    std::ranges::generate(times, [&] { return frameMs(playfield, match, spiral(match)); });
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

    measureRocks(playfield);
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
