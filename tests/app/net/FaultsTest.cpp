#include "app/net/Names.h"
#include "tests/app/net/Loopback.h"

namespace quarters::test {

using namespace lan;

class FaultsTest : public QObject {
    Q_OBJECT

    static constexpr Timing impatient{.heartbeat = 50ms, .silence = 500ms, .absence = 200ms};
    static constexpr Timing unforgiving{.heartbeat = 100ms, .silence = 120s, .absence = 100ms};

    static std::string comingIn(const std::string& name = "Gus")
    {
        return greetingOf(name) + framed(peopleCalled(name)(lanGame()));
    }

    /// With a host who is ready, this begins the first match.
    static std::string beginningAMatch() { return comingIn() + framed(readySignup("Gus")); }

    static std::string repeated(const party::Message& message, int times)
    {
        return QByteArray::fromStdString(framed(message)).repeated(times).toStdString();
    }

    static void addStages()
    {
        QTest::addColumn<QByteArray>("said");
        const auto row = [](const char* stage, const std::string& said) {
            QTest::newRow(stage) << QByteArray::fromStdString(said);
        };
        row("in the room", comingIn());
        row("playing", beginningAMatch() + framed(party::Presses{1, 0}));
        row("paused", beginningAMatch() + framed(party::Request{1, party::Request::Kind::Pause}));
        row("resigned", beginningAMatch() + framed(party::Request{1, party::Request::Kind::Resign}));
        row("in the middle of a message", comingIn() + framed(party::Ping{}).substr(0, 3));
    }

private slots:
    void init() { prepareLanTest(); }

    void aGuestMayArriveAByteAtATime()
    {
        const Hosting host;
        const BareSocket guest(host.endpoint());
        guest.socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        for (const char byte : greetingOf("Gus") + framed(readySignup(std::string(200, 'x')))) {
            guest.say({byte});
            QCoreApplication::processEvents();
        }
        QVERIFY(host.seesMembers(2));
        QVERIFY(host.room().roster().members.back().isReady);
        QCOMPARE(std::ssize(host.room().roster().members.back().name), maxNameLength);
    }

    void aKilledGuestIsNoticed_data() { addStages(); }
    void aKilledGuestIsNoticed()
    {
        QFETCH(QByteArray, said);
        Hosting host(unforgiving);
        host.sayReady();
        const BareSocket guest(host.endpoint());
        guest.say(said.toStdString());
        QVERIFY(host.seesMembers(2));
        guest.socket->abort();
        QVERIFY(host.ending().contains("was lost"));
    }

    void aFrozenGuestIsNoticed_data() { addStages(); }
    void aFrozenGuestIsNoticed()
    {
        QFETCH(QByteArray, said);
        Hosting host(impatient);
        host.sayReady();
        const BareSocket guest(host.endpoint());
        guest.say(said.toStdString());
        QVERIFY(host.ending().contains("stopped answering"));
    }

    void aFrozenPeerIsNoticedWithinFiveSeconds()
    {
        Hosting host(Timing{.absence = 1ms});
        const BareSocket guest(host.endpoint());
        guest.say(comingIn());
        QVERIFY(host.seesMembers(2));
        // Measured by a timer of the same event loop, which a busy machine holds up just as much.
        QString causeInTime;
        bool isTimeUp = false;
        QTimer::singleShot(5s, Qt::PreciseTimer, &host, [&] { isTimeUp = true; });
        connect(&host.host.server(), &RoomServer::guestGone, this,
                [&](const QString& /*name*/, const QString& cause) { causeInTime = isTimeUp ? "" : cause; });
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
        party::Choice unplayable = lanChoice();
        unplayable.rules["width"] = 100'000;
        row("silent", "", "answer");
        row("frozen after its preamble", preamble(), "answer");
        row("frozen after its choice", preamble() + framed(lanChoice()), "stopped answering");
        row("a web server", "HTTP/1.1 400 Bad Request\r\n\r\n", "not Quarters");
        row("bad rules", preamble() + framed(unplayable), "width: ");
        row("no choice", preamble() + framed(party::Roster{}), "out of turn");
        row("ticks of no match", preamble() + framed(lanChoice()) + framed(party::Played{0, 1}),
            "out of turn");
        const std::string begun = preamble() + framed(lanChoice())
            + framed(party::Roster{.you = 1, .members = {{0}, {1}}})
            + framed(party::Begin{1, {setupOf(lanGame())}, {{0, "Hanna"}, {1, "Gus"}}});
        row("another state", begun + framed(party::Check{1}), "no longer show the same game");
        row("an early end", begun + framed(party::End{}), "no longer show the same game");
    }

    void aFaultyHostIsGivenUp()
    {
        QFETCH(QByteArray, said);
        QFETCH(QString, cause);
        QTcpServer* server = Network().listen(0, this);
        const Joining guest(endpointOf(server), "Gus", 1, cause.contains("answer") ? impatient : unhurried);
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
        QVERIFY(guest.isIn());
        QVERIFY(isBrowserTurnedAway());
        QVERIFY(playToTheEnd(host, guest));
    }

    void aCallerThatNeverSignsUpIsTurnedAway()
    {
        const Hosting host(impatient);
        BareSocket silent(host.endpoint());
        BareSocket chatty(host.endpoint());
        chatty.say(greetingOf("Gus"));
        QTimer heartbeat;
        connect(&heartbeat, &QTimer::timeout, [&] { chatty.say(framed(party::Ping{})); });
        connect(chatty.socket, &QTcpSocket::disconnected, &heartbeat, &QTimer::stop);
        heartbeat.start(impatient.heartbeat);
        QVERIFY(silent.isTurnedAway());
        QVERIFY(chatty.isTurnedAway());
        QCOMPARE(host.room().roster().members.size(), 1U);
    }

    void aFaultyGuestIsCutOff_data()
    {
        QTest::addColumn<QByteArray>("said");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const std::string& said, const char* cause) {
            QTest::newRow(name) << QByteArray::fromStdString(beginningAMatch() + said) << cause;
        };
        std::string ticks;
        for (Ticks tick = 0; tick < 1000; ++tick)
            ticks += framed(party::Presses{1, tick});
        row("oversized", "\xff\xff\xff\xff" + std::string(100'000, 'x'), "too much");
        row("malformed", ByteWriter().longText("unknown").bytes(), "not be understood");
        row("empty", ByteWriter().longText("").bytes(), "not be understood");
        row("a flood of pings", repeated(party::Ping{}, 5000), "too much");
        row("a flood of pauses", repeated(party::Request{1, party::Request::Kind::Pause}, 5000), "too much");
        row("a flood of ticks", ticks, "out of turn");
        row("a tick twice", repeated(party::Presses{1, 0}, 2), "out of turn");
        row("the host's message", framed(party::End{}), "out of turn");
        row("ticks that it was not sent", framed(party::Seen{1, 1000}), "out of turn");
        row("the other's seat", framed(party::Presses{1, 0, {{0, 0}}}), "not its own");
        row("a part that nobody asked for", framed(party::Part{1, "{}"}), "out of turn");
        row("a flood of offers", repeated(party::Offer{1, &lanGame(), "Mine", 10}, 5000), "too much");
        row("an offer of too much", framed(party::Offer{1, &lanGame(), "Mine", UINT32_MAX}),
            "not be understood");
        row("a rewind that never was", framed(party::Presses{1, 0, {}, 1}), "out of turn");
        row("a return from within", framed(party::Return{}), "out of turn");
        row("no such button", framed(party::Presses{1, 0, {{1, maxButtons}}}), "not its own");
    }

    void aFaultyGuestIsCutOff()
    {
        QFETCH(QByteArray, said);
        QFETCH(QString, cause);
        Hosting host;
        host.keepsUp = false;
        host.sayReady();
        BareSocket guest(host.endpoint());
        guest.say(said.toStdString());
        QVERIFY2(host.ending().contains(cause), qPrintable(host.cause));
        QVERIFY(guest.isTurnedAway());
        QVERIFY(Joining(host.endpoint()).isIn());
    }

    void aCallerMustSayHelloOnceAndThenSignUp()
    {
        const Hosting host;
        for (const std::string& said :
             {preamble() + framed(readySignup("Gus")), greetingOf("Gus") + framed(party::Hello{}),
              greetingOf("Gus") + framed(party::Presses{1, 0})}) {
            BareSocket caller(host.endpoint());
            caller.say(said);
            QVERIFY(caller.isTurnedAway());
            QVERIFY(caller.heard.toStdString().ends_with(framed(Bye{Bye::Reason::BadMessage})));
        }
    }

    void whatAPeerDoesNotReadIsNotKeptForEver()
    {
        QTcpServer* server = Network().listen(0, this);
        const BareSocket deaf(endpointOf(server));
        deaf.socket->setReadBufferSize(1);
        Connection connection(BareSocket(server).socket, Side::Host, catalog(), unhurried, nullptr);
        const std::vector<party::Message> batch(1000, party::Presses{1, 0, Input(party::Presses::maxEvents)});
        for (int sent = 0; sent < 1000 && connection.isOpen(); ++sent)
            connection.send(batch);
        QVERIFY(!connection.isOpen());
    }
};

QUARTERS_TEST(FaultsTest)

} // namespace quarters::test

#include "FaultsTest.moc"
