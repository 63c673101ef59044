// What a full room costs its host on loopback, and whether simulated parties stay in step.
//
//     PartyBenchmark [SECONDS [MATCHES]]
#include "app/net/Host.h"
#include "app/net/JoinAttempt.h"
#include "tests/support/LanGame.h"
#include "tests/support/SimulatedParty.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFile>
#include <QThread>

#include <cstdio>
#include <ctime>

using namespace quarters;
using namespace std::chrono_literals;

namespace {

const QString loopback = QStringLiteral("127.0.0.1");

double threadSeconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// Both ways, with the packets' headers, and of every program: so the machine should be idle.
double loopbackBytes()
{
    QFile counter("/sys/class/net/lo/statistics/tx_bytes");
    return counter.open(QIODevice::ReadOnly) ? counter.readAll().trimmed().toDouble() : 0;
}

void runFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

/// It is always ready, and plays by its own clock as a window does.
void playAsAPerson(lan::RoomClient* client)
{
    const auto hands = std::make_shared<Bots>();
    QObject::connect(client, &lan::RoomClient::matchBegan, client, [client, hands] {
        const party::MemberMatch& match = *client->room().match();
        Lineup lineup;
        for (const int seat : match.seats())
            lineup[seat] = match.match().definition().everydayPlayer;
        *hands = Bots(match.match(), lineup);
    });
    auto* clock = new QTimer(client);
    clock->setTimerType(Qt::PreciseTimer);
    clock->callOnTimeout(client, [client, hands] {
        if (!client->room().isPlaying() && !client->room().isReady())
            client->act([](party::MemberRoom& room) { room.setReady(true); });
        client->play([&](party::MemberMatch& match) {
            Input input;
            hands->act(match.picture(), input);
            match.commit(input);
        });
    });
    clock->start(16ms);
}

void measureRoom(const char* id, const std::vector<std::string>& rules, int seconds)
{
    const GameDefinition& game = findGame(catalog(), id);
    const MatchPlan plan{test::setupOf(game, rules)};
    const int seats = plan.setup.format().seats;
    lan::Host host(lan::Network(loopback), catalog(), plan, party::HostRoom::Seats::Fitted,
                   test::peopleCalled("Host", 0), 0);
    const std::unique_ptr<QThread> others(QThread::create([&, address = host.endpoints().front()] {
        QObject all;
        for (int index = 0; index < party::maxGuests; ++index) {
            const auto* guest
                = new lan::JoinAttempt(lan::Network(loopback), catalog(), address, {},
                                       test::peopleCalled("Guest", index < seats ? 1 : 0), &all);
            QObject::connect(guest, &lan::JoinAttempt::entered, playAsAPerson);
        }
        QEventLoop().exec();
    }));
    others->start();
    runFor(1s);
    lan::RoomClient& own = host.server().client();
    playAsAPerson(&own);
    while (!own.room().isPlaying())
        runFor(100ms);
    runFor(2s); // The guests share a thread, and set up their matches one by one.

    const double cpu = threadSeconds();
    const double bytes = loopbackBytes();
    const Ticks ticks = own.room().match()->match().ticks();
    runFor(std::chrono::seconds(seconds));
    std::printf("%-10s %d seats, %d guests: host %.1f%% of a core, %.1f KB/s a guest, %.1f ticks/s\n", id,
                own.room().match()->match().format().seats, host.server().room().guestCount(),
                100 * (threadSeconds() - cpu) / seconds,
                (loopbackBytes() - bytes) / seconds / party::maxGuests / 1000,
                static_cast<double>(own.room().match()->match().ticks() - ticks) / seconds);
    others->quit();
    others->wait();
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const int seconds = argc > 1 ? std::max(1, std::atoi(argv[1])) : 20;
    const int matches = argc > 2 ? std::atoi(argv[2]) : 1000;
    measureRoom("blockade", {"players=8", "width=60", "height=38", "roundsToWin=99"}, seconds);
    measureRoom("snake", {"players=8", "fruitCount=8", "timeLimitSeconds=600", "comeBackSeconds=1"}, seconds);
    measureRoom("asteroids", {"players=4", "together=true", "lives=99"}, seconds);

    int faults = 0;
    int results = 0;
    int returns = 0;
    for (int seed = 0; seed < matches; ++seed) {
        const test::SimulatedParty party = test::simulateParty(seed);
        if (!party.fault.empty())
            std::printf("  seed %d: %s\n", seed, party.fault.c_str());
        faults += party.fault.empty() ? 0 : 1;
        results += party.hasResult ? 1 : 0;
        returns += party.returns;
    }
    std::printf("%d simulated matches with %d returns: %d played to their end, %d out of step\n", matches,
                returns, results, faults);
    return faults == 0 ? 0 : 1;
}
