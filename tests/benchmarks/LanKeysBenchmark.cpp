// How long a key takes to reach the screen of a real window: alone, and as the guest of a host that is 150 ms
// away.
#include "app/net/Host.h"
#include "tests/support/LanGame.h"
#include "tests/support/SourceTree.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTcpServer>
#include <QTcpSocket>

#include <cstdio>

using namespace quarters;
using namespace std::chrono_literals;

namespace {

const QString loopback = QStringLiteral("127.0.0.1");

void passOnLate(QTcpSocket* from, QTcpSocket* to)
{
    to->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    const auto onTheirWay = std::make_shared<QList<QByteArray>>();
    QObject::connect(from, &QTcpSocket::readyRead, to, [=] {
        onTheirWay->append(from->readAll());
        QTimer::singleShot(75ms, Qt::PreciseTimer, to, [=] { to->write(onTheirWay->takeFirst()); });
    });
}

void probe(const char* title, const QStringList& arguments)
{
    QProcess process;
    QEventLoop loop;
    QObject::connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
    process.start(QString::fromStdString(test::sourcePath("tests/benchmarks/window-probe").string()),
                  QStringList{"--settle", "4", "--seconds", "1", "--keys", "Left,Right"} + arguments);
    loop.exec();
    std::printf("%-8s %s%s", title, process.readAllStandardOutput().constData(),
                process.readAllStandardError().constData());
}

/// The host's seat presses nothing and no piece falls, so only the guest's keys change the picture.
void probeAsGuest()
{
    const lan::Network network(loopback);
    const MatchPlan plan{test::setupOf(findGame(catalog(), "tetris"), {R"(speedLevels=[{"msPerRow": 0}])"})};
    lan::Host host(network, catalog(), plan, party::HostRoom::Seats::Fitted, test::peopleCalled("Host"), 0);
    lan::RoomClient& own = host.server().client();
    own.act([](party::MemberRoom& room) { room.setReady(true); });
    QTimer clock;
    clock.setTimerType(Qt::PreciseTimer);
    int roundTripMs = 0;
    clock.callOnTimeout([&] {
        if (const auto& members = own.room().roster().members; members.size() > 1)
            roundTripMs = members.back().roundTripMs;
        own.play([](party::MemberMatch& match) {
            Input nothing;
            match.commit(nothing);
        });
    });
    clock.start(17ms);

    QTcpServer* relay = network.listen(0, &host);
    QObject::connect(relay, &QTcpServer::newConnection, [&] {
        QTcpSocket* guest = relay->nextPendingConnection();
        QTcpSocket* onward = network.dial(QHostAddress(loopback), host.port(), guest);
        passOnLate(guest, onward);
        passOnLate(onward, guest);
    });
    probe("guest",
          {"--start", "Return", "--", "quarters", "--bind", loopback, "--join",
           lan::Endpoint{loopback, relay->serverPort()}.toString()});
    std::printf("         its round trip was %d ms, in a match of %lld ticks\n", roundTripMs,
                own.room().match() ? static_cast<long long>(own.room().match()->match().ticks()) : 0);
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    for (int round = 0; round < 3; ++round) {
        probe("alone", {"--", "quarters", "tetris"});
        probeAsGuest();
    }
}
