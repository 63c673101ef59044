#include "app/net/Names.h"
#include "tests/app/net/Trial.h"

#include <QElapsedTimer>

namespace quarters::test {

using namespace lan;

class FaultsTest : public QObject {
    Q_OBJECT

    static constexpr Timing impatient{.heartbeat = 50ms, .silence = 500ms};

    static std::string takingTheSeat(const std::string& name = "Gus")
    {
        return preamble() + framed(lanPlayer(name));
    }

    static std::string repeated(const Message& message, int times)
    {
        return QByteArray::fromStdString(framed(message)).repeated(times).toStdString();
    }

    static void addStages()
    {
        QTest::addColumn<QByteArray>("said");
        const auto row = [](const char* stage, const std::string& said) {
            QTest::newRow(stage) << QByteArray::fromStdString(takingTheSeat() + said);
        };
        row("seated", "");
        row("playing", framed(Ready{}) + framed(Presses{0}));
        row("paused", framed(Ready{}) + framed(Pause{1}));
        row("ending", framed(Ready{}) + framed(Stop{true}));
        row("in the middle of a message", framed(Ready{}).substr(0, 3));
    }

    static void readyAtOnce(Hosting& host)
    {
        connect(&host.host, &Host::duelBegan, [](Peer* peer) { peer->sayReady(); });
    }

private slots:
    void init() { prepareLanTest(); }

    void aGuestMayArriveAByteAtATime()
    {
        const Hosting host;
        const BareSocket guest(host.endpoint());
        guest.socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        for (const char byte : takingTheSeat(std::string(200, 'x')) + framed(Ready{})) {
            guest.say({byte});
            QCoreApplication::processEvents();
        }
        QVERIFY(host.isSeated());
        QVERIFY(eventually([&] { return host.peer->session().isReady(guestSeat); }));
        QCOMPARE(host.peer->name(guestSeat).size(), maxNameLength);
    }

    void aKilledGuestIsNoticed_data() { addStages(); }
    void aKilledGuestIsNoticed()
    {
        QFETCH(QByteArray, said);
        Hosting host;
        readyAtOnce(host);
        const BareSocket guest(host.endpoint());
        guest.say(said.toStdString());
        QVERIFY(host.isSeated());
        guest.socket->abort();
        QVERIFY(host.ending().contains("was lost"));
    }

    void aFrozenGuestIsNoticed_data() { addStages(); }
    void aFrozenGuestIsNoticed()
    {
        QFETCH(QByteArray, said);
        Hosting host(impatient);
        readyAtOnce(host);
        const BareSocket guest(host.endpoint());
        guest.say(said.toStdString());
        QVERIFY(host.ending().contains("stopped answering"));
    }

    void aFrozenPeerIsNoticedWithinFiveSeconds()
    {
        const Hosting host(Timing{});
        const BareSocket guest(host.endpoint());
        guest.say(takingTheSeat());
        QVERIFY(host.isSeated());
        // Measured by a timer of the same event loop, which a busy machine holds up just as much.
        QString causeInTime;
        bool isTimeUp = false;
        QTimer::singleShot(5s, Qt::PreciseTimer, &host, [&] { isTimeUp = true; });
        connect(host.peer, &Peer::ended, this,
                [&](const QString& cause) { causeInTime = isTimeUp ? "" : cause; });
        host.ending();
        QVERIFY(causeInTime.contains("stopped answering"));
    }

    void aFaultyHostIsGivenUp_data()
    {
        QTest::addColumn<QByteArray>("said");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const std::string& said, const char* cause) {
            QTest::newRow(name) << QByteArray::fromStdString(said) << cause;
        };
        Offer unplayable = lanOffer();
        unplayable.rules["width"] = 100'000;
        row("silent", "", "answer");
        row("frozen after its offer", preamble() + framed(lanOffer()), "answer");
        row("frozen after its welcome", preamble() + framed(lanOffer()) + framed(Welcome{}),
            "stopped answering");
        row("a web server", "HTTP/1.1 400 Bad Request\r\n\r\n", "not Quarters");
        row("bad rules", preamble() + framed(unplayable), "width: ");
        row("no offer", preamble() + framed(Welcome{}), "out of turn");
    }

    void aFaultyHostIsGivenUp()
    {
        QFETCH(QByteArray, said);
        QFETCH(QString, cause);
        QTcpServer* server = Network().listen(0, this);
        const Joining guest(endpointOf(server), cause.contains("answer") ? impatient : unhurried);
        BareSocket(server).say(said.toStdString());
        QVERIFY2(guest.ending().contains(cause), qPrintable(guest.cause));
    }

    void strangersKeepNobodyOut()
    {
        const Hosting host(unhurried, briefMatch);
        std::vector<std::unique_ptr<BareSocket>> silent(Host::maxCallers + 1);
        for (auto& caller : silent)
            caller = std::make_unique<BareSocket>(host.endpoint());
        QVERIFY(silent.front()->isTurnedAway());

        const auto isBrowserTurnedAway = [&] {
            BareSocket browser(host.endpoint());
            browser.say("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
            return browser.isTurnedAway() && browser.heard.isEmpty();
        };
        QVERIFY(isBrowserTurnedAway());
        const Joining guest(host.endpoint());
        QVERIFY(guest.isSeated());
        QVERIFY(isBrowserTurnedAway());
        QVERIFY(playToTheEnd(host.peer, guest.peer));
    }

    void aCallerThatNeverTakesTheSeatIsTurnedAway()
    {
        const Hosting host(impatient);
        BareSocket silent(host.endpoint());
        BareSocket chatty(host.endpoint());
        chatty.say(preamble());
        QTimer heartbeat;
        connect(&heartbeat, &QTimer::timeout, [&] { chatty.say(framed(Ping{})); });
        connect(chatty.socket, &QTcpSocket::disconnected, &heartbeat, &QTimer::stop);
        heartbeat.start(impatient.heartbeat);
        QVERIFY(silent.isTurnedAway());
        QVERIFY(chatty.isTurnedAway());
        QVERIFY(host.peer == nullptr);
    }

    void aFaultyGuestIsCutOff_data()
    {
        QTest::addColumn<QByteArray>("said");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const std::string& said, const char* cause) {
            QTest::newRow(name) << QByteArray::fromStdString(takingTheSeat() + framed(Ready{}) + said)
                                << cause;
        };
        std::string ticks;
        for (Ticks tick = 0; tick < 1000; ++tick)
            ticks += framed(Presses{tick});
        row("oversized", "\xff\xff\xff\xff" + std::string(100'000, 'x'), "too much");
        row("malformed", ByteWriter().longText("unknown").bytes(), "not be understood");
        row("empty", ByteWriter().longText("").bytes(), "not be understood");
        row("a flood of pings", repeated(Ping{}, 5000), "too much");
        row("a flood of pauses", repeated(Pause{1}, 5000), "too much");
        row("a flood of ticks", ticks, "out of turn");
        row("out of turn", framed(Start{1, 2}), "out of turn");
        row("the other's seat", framed(Presses{0, {{hostSeat, 0}}}), "not its own");
        row("another result", framed(Stop{true}) + framed(Result{{0, 1}}), "no longer show the same game");
    }

    void aFaultyGuestIsCutOff()
    {
        QFETCH(QByteArray, said);
        QFETCH(QString, cause);
        Hosting host;
        readyAtOnce(host);
        BareSocket guest(host.endpoint());
        guest.say(said.toStdString());
        QVERIFY2(host.ending().contains(cause), qPrintable(host.cause));
        QVERIFY(guest.isTurnedAway());
        QVERIFY(Joining(host.endpoint()).isSeated());
    }

    void whatAPeerDoesNotReadIsNotKeptForEver()
    {
        QTcpServer* server = Network().listen(0, this);
        const BareSocket deaf(endpointOf(server));
        deaf.socket->setReadBufferSize(1);
        Connection connection(BareSocket(server).socket, hostSeat, duelProtocol, catalog(), unhurried,
                              nullptr);
        const std::vector<Message> batch(1000, Presses{0, Input(Presses::maxEvents)});
        for (int sent = 0; sent < 1000 && connection.isOpen(); ++sent)
            connection.send(batch);
        QVERIFY(!connection.isOpen());
    }
};

QUARTERS_TEST(FaultsTest)

} // namespace quarters::test

#include "FaultsTest.moc"
