// Who gets into a room. Callers from other networks are tried on real sockets in NamespacesTest.
#include "tests/app/net/Loopback.h"

#include <QSignalSpy>

namespace quarters::test {

class AdmissionTest : public QObject {
    Q_OBJECT

    using Verdict = lan::Admission::Verdict;

    /// Afterwards the host is asked about every newcomer from this test's address.
    static bool removeAGuest(Hosting& host)
    {
        host.host.setOutsiders(lan::Outsiders::AskHost);
        const Joining pest(host.endpoint(), "Pest");
        if (!pest.isIn())
            return false;
        host.host.server().remove(pest.room().roster().you);
        return pest.ending().contains("removed") && host.seesMembers(1);
    }

    static bool isAskedAbout(const Hosting& host, const QString& name)
    {
        return eventually([&] { return host.host.waitingCaller().value_or(lan::Caller()).name == name; });
    }

private slots:
    void init() { prepareLanTest(); }

    void anOutsiderIsRefusedAskedAboutOrLetIn()
    {
        const lan::Caller neighbour{QHostAddress("192.0.2.7"), true, 1};
        const lan::Caller outsider{QHostAddress("2001:db8::7"), false, 2};
        lan::Admission admission;
        QCOMPARE(admission.judge(neighbour), Verdict::LetIn);
        QCOMPARE(admission.judge(outsider), Verdict::NotLetIn);
        admission.setOutsiders(lan::Outsiders::LetIn);
        QCOMPARE(admission.judge(outsider), Verdict::LetIn);
        admission.setOutsiders(lan::Outsiders::AskHost);
        QCOMPARE(admission.judge(outsider), Verdict::AskHost);

        admission.noteLetIn(outsider);
        QCOMPARE(admission.judge(outsider), Verdict::LetIn);
        QCOMPARE(admission.judge({outsider.address, false, 3}), Verdict::AskHost);
        QCOMPARE(admission.judge({QHostAddress("2001:db8::8"), false, outsider.token}), Verdict::AskHost);
        admission.noteRemoved(outsider.address, outsider.token);
        QCOMPARE(admission.judge({neighbour.address, true, outsider.token}), Verdict::Removed);
    }

    void aCallerWhoWaitsLearnsNothing()
    {
        Hosting host;
        QVERIFY(removeAGuest(host));
        BareSocket caller(host.endpoint());
        caller.say(greetingOf("Eve"));
        QVERIFY(isAskedAbout(host, "Eve"));
        caller.say(lan::framed(readySignup("Eve"))); // It does not wait for the answer.
        QVERIFY(caller.isTurnedAway());

        lan::StreamReader reader(catalog(), lan::Side::Guest);
        reader.append(caller.heard.toStdString());
        std::vector<party::Message> heard;
        while (const auto message = reader.next()) {
            if (!std::holds_alternative<party::Ping>(*message))
                heard.push_back(*message);
        }
        QVERIFY(heard
                == (std::vector<party::Message>{party::Wait{}, party::Bye{party::Bye::Reason::BadMessage}}));
        QVERIFY(!host.host.waitingCaller());
    }

    void removalLastsAndTheHostsAnswersDoToo()
    {
        Hosting host;
        QVERIFY(removeAGuest(host));
        QVERIFY(Joining(host.endpoint(), "Pest").ending().contains("removed"));
        {
            const Joining welcome(host.endpoint(), "Wes");
            QVERIFY(isAskedAbout(host, "Wes"));
            host.host.answerWaitingCaller(true);
            QVERIFY(welcome.isIn());
        }
        const Joining unwelcome(host.endpoint(), "Una");
        QVERIFY(isAskedAbout(host, "Una"));
        host.host.answerWaitingCaller(false);
        QVERIFY(unwelcome.ending().contains("not let you in"));
        QVERIFY(Joining(host.endpoint(), "Una again").ending().contains("not let you in"));
        QVERIFY(Joining(host.endpoint(), "Wes").isIn());
    }

    void aLockedRoomLetsInOnlyThoseWhoWereThere()
    {
        Hosting host;
        QVERIFY(Joining(host.endpoint(), "Gus").isIn());
        BareSocket slow(host.endpoint());
        slow.say(greetingOf("Sam"));
        QVERIFY(eventually([&] { return slow.socket->bytesAvailable() > 0; }));
        host.host.setLocked(true);
        slow.say(lan::framed(readySignup("Sam")));
        QVERIFY(slow.isTurnedAway());
        QVERIFY(Joining(host.endpoint(), "New").ending().contains("locked"));
        QVERIFY(Joining(host.endpoint(), "Gus").isIn());
        host.host.setLocked(false);
        QVERIFY(Joining(host.endpoint(), "New").isIn());
    }

    void lockingTurnsAwayThoseWhoWait()
    {
        Hosting host;
        QVERIFY(removeAGuest(host));
        const Joining caller(host.endpoint(), "Eve");
        QVERIFY(isAskedAbout(host, "Eve"));
        host.host.setLocked(true);
        QVERIFY(caller.ending().contains("locked"));
    }

    void everyMemberHearsOfEachArrival()
    {
        const Hosting host;
        const Joining first(host.endpoint());
        QVERIFY(first.isIn() && host.seesMembers(2));
        const QSignalSpy atHost(host.client, &lan::RoomClient::memberArrived);
        const QSignalSpy atGuest(first.client, &lan::RoomClient::memberArrived);
        const Joining spectator(host.endpoint(), "Sue", 0);
        QVERIFY(host.seesMembers(3) && first.seesMembers(3));
        for (const QSignalSpy* arrivals : {&atHost, &atGuest}) {
            QCOMPARE(arrivals->size(), 1);
            QCOMPARE(arrivals->at(0).at(0), "Sue");
        }
    }
};

QUARTERS_TEST(AdmissionTest)

} // namespace quarters::test

#include "AdmissionTest.moc"
