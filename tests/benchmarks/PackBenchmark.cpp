// How long a pack of 200 levels takes from being opened to being listed, and how long the window's thread is
// held up meanwhile. Its levels are the campaigns', over and over. It uses a data folder of its own, and
// needs no display.
#include "app/Arcade.h"
#include "app/store/files/Files.h"
#include "gamecore/Catalog.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cstdio>

using namespace quarters;

namespace {

Pack packOf200(const std::string& name, const std::vector<SharedPack>& campaigns)
{
    Pack pack{name};
    for (std::size_t index = 0; index < 200; ++index) {
        const std::vector<PackLevel>& levels = campaigns[index % campaigns.size()]->pack.levels;
        pack.levels.push_back(levels[index / campaigns.size() % levels.size()]);
    }
    return pack;
}

void measureInstalling(const Pack& pack, const QString& path)
{
    writeFileAtomically(path, writePack(pack));
    Arcade arcade(catalog());
    QEventLoop loop;
    QTimer::singleShot(1000, &loop, &QEventLoop::quit); // Until the window has settled.
    loop.exec();

    QElapsedTimer clock;
    qint64 lastAwake = 0;
    qint64 longestStall = 0;
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        const qint64 now = clock.elapsed();
        longestStall = std::max(longestStall, now - std::exchange(lastAwake, now));
        const std::optional<LevelRef>& level = arcade.services().selection.level();
        if (level && level->owner->pack.name == pack.name)
            loop.quit();
    });
    clock.start();
    pulse.start(5);
    arcade.shell().openFile(path);
    loop.exec();

    Ticks played = 0;
    for (const PackLevel& level : pack.levels)
        played += level.result.value_or(Win()).ticks;
    std::printf("%-18s %4lld KB, %3lld minutes of proofs: installed in %4lld ms, longest stall %3lld ms\n",
                pack.name.c_str(), QFile(path).size() / 1024, qint64{played / ticksPerMinute},
                clock.elapsed(), longestStall);
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    std::vector<SharedPack> campaigns;
    const PackStore store(catalog());
    for (const PackListing& listing : store.builtIn(PackEntry::Kind::FirstCampaign))
        campaigns.push_back(store.read(listing));
    measureInstalling(packOf200("All games", campaigns), home.filePath("all.qpack"));
    for (const SharedPack& campaign : campaigns)
        measureInstalling(packOf200(campaign->pack.levels.front().game->title.english(), {campaign}),
                          home.filePath("one.qpack"));
}
