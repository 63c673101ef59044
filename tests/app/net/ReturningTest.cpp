// Guests whose connection breaks, and who call again.
#include "app/net/RoomWords.h"
#include "tests/app/net/Loopback.h"

namespace quarters::test {

class ReturningTest : public QObject {
    Q_OBJECT

    static void breakConnection(const Joining& guest)
    {
        for (QTcpSocket* socket : guest.client->findChildren<QTcpSocket*>())
            socket->abort();
    }

private slots:
    void init() { prepareLanTest(); }

    void aGuestHasItsSeatBackEvenInALockedRoom()
    {
        Hosting host(unhurried, slowMatch);
        const Joining guest(host.endpoint());
        QVERIFY(guest.isIn());
        host.sayReady();
        guest.sayReady();
        QVERIFY(guest.seesTheMatchRun());
        host.host.setLocked(true);
        breakConnection(guest);
        QVERIFY(eventually([&] { return guest.match().lastRewind().number > 0; }));
        const Ticks back = guest.match().match().ticks();
        QVERIFY(eventually([&] { return guest.match().match().ticks() > back + 100; }));
        guest.request(party::Request::Kind::Resign);
        QVERIFY(host.seesTheEnd() && guest.seesTheEnd());
        QVERIFY(host.match().hasResult() && host.match().replay() == guest.match().replay());
        QCOMPARE(host.room().roster().members.size(), 2);
    }

    void onlyTheTicketTakesASeatBack()
    {
        const Hosting host(unhurried, slowMatch);
        host.sayReady();
        const BareSocket player(host.endpoint());
        player.say(greetingOf("Gus") + lan::framed(readySignup("Gus")));
        QVERIFY(eventually([&] { return host.room().isPlaying(); }));
        player.socket->abort();
        QVERIFY(eventually([&] { return lan::namesOfTheAbsent(host.room()) == "Gus"; }));

        BareSocket guesser(host.endpoint());
        guesser.say(lan::preamble() + lan::framed(party::Return{{tokenOf("Gus")}, 1, 1, 0}));
        QVERIFY(guesser.isTurnedAway());
        QCOMPARE(guesser.heard.toStdString(),
                 lan::preamble() + lan::framed(lan::Bye{lan::Bye::Reason::PlaceGone}));
        const Joining namesake(host.endpoint(), "Gus");
        QVERIFY(namesake.isIn() && eventually([&] { return namesake.room().isPlaying(); }));
        QVERIFY(namesake.match().seats().empty() && host.room().roster().isWaiting);
    }

    void aProgramThatIsStartedAgainTakesThePlaceOfTheOneThatIsAway()
    {
        const Hosting host;
        const BareSocket first(host.endpoint());
        first.say(greetingOf("Gus") + lan::framed(readySignup("Gus")));
        QVERIFY(host.seesMembers(2));
        first.socket->abort();
        QVERIFY(eventually([&] { return host.room().roster().members.back().isAway; }));
        const Joining second(host.endpoint(), "Gus");
        QVERIFY(second.isIn());
        QCOMPARE(second.room().roster().members.size(), 2);
        QCOMPARE(second.room().roster().members.back().name, "Gus");
    }

    void aGuestWhoIsRemovedWhileAwayIsToldThatItsPlaceHasGone()
    {
        Hosting host;
        const Joining guest(host.endpoint());
        QVERIFY(guest.isIn());
        breakConnection(guest);
        host.host.server().remove(guest.room().roster().you);
        QVERIFY2(guest.ending().contains("no longer has a place"), qPrintable(guest.cause));
    }

    void aGuestStopsCallingWhenItsTimeIsUp()
    {
        QTcpServer* server = lan::Network().listen(0, this);
        const Joining guest(endpointOf(server), "Gus", 1,
                            {.heartbeat = 50ms, .silence = 120s, .search = 50ms, .absence = 300ms});
        const BareSocket host(server);
        host.say(lan::preamble() + lan::framed(lanChoice()) + lan::framed(party::Ticket{1})
                 + lan::framed(party::Roster{.you = 1, .members = {{0}, {1}}}));
        QVERIFY(guest.isIn());
        server->close();
        host.socket->abort();
        QVERIFY(guest.ending().contains("was lost"));
    }
};

QUARTERS_TEST(ReturningTest)

} // namespace quarters::test

#include "ReturningTest.moc"
