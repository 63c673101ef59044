// Whether memory stays flat over an hour of each game's demo, and over 1,000 restarts. The ticks
// are run as fast as they will go, with ten pictures for each second of play. Linux only.
#include "app/Arcade.h"
#include "app/ui/play/Countdown.h"
#include "app/ui/play/GameLoop.h"
#include "gamecore/Catalog.h"

#include <QApplication>
#include <QFile>
#include <QTemporaryDir>

#include <cstdio>

using namespace quarters;

namespace {

double residentMb()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        qFatal("Cannot read /proc/self/status.");
    return QString(status.readAll()).section("RssAnon:", 1).section("kB", 0, 0).toDouble() / 1024;
}

void settle()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// Prints the memory after each quarter of the rounds.
void measure(const std::string& what, int rounds, const std::function<void()>& round)
{
    std::printf("%-32s", what.c_str());
    for (int done = 1; done <= rounds; ++done) {
        round();
        settle();
        if (done % (rounds / 4) == 0)
            std::printf(" %6.1f", residentMb());
    }
    std::puts(" MB");
}

void playTenthOfASecond(const QObject& owner)
{
    for (GameLoop* loop : owner.findChildren<GameLoop*>()) {
        for (int tick = 0; tick < ticksPerSecond / 10 && loop->isRunning(); ++tick)
            emit loop->tick();
        if (loop->isRunning())
            emit loop->frame();
    }
}

} // namespace

int main(int argc, char* argv[])
try {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("SDL_AUDIODRIVER", "dummy");
    const QApplication application(argc, argv);
    Arcade arcade(catalog(), {.bind = "127.0.0.1"});
    Shell& shell = arcade.shell();

    for (const GameDefinition* game : catalog()) {
        arcade.services().selection.select(*game);
        measure("an hour of the " + game->id + " demo", 36'000,
                [&] { playTenthOfASecond(*shell.currentPage()); });
    }
    arcade.services().matches.play(arcade.services().selection.plan());
    LocalDriver& game = *arcade.services().matches.localGame();
    measure("1,000 restarts", 1000, [&] {
        game.restart();
        emit shell.currentPage()->findChild<Countdown*>()->finished();
        playTenthOfASecond(*shell.currentPage());
        game.setPaused(true);
        arcade.services().scores.waitUntilIdle(); // Or the results would queue up behind the disk.
    });
} catch (const std::exception& error) {
    qFatal("%s", error.what());
}
