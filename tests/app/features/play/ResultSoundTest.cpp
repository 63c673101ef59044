#include "app/features/play/ResultSound.h"

#include "app/features/lan/RoomDriver.h"
#include "app/ui/play/LocalDriver.h"
#include "app/ui/play/ResultCard.h"
#include "gamecore/Catalog.h"
#include "gamecore/game/Verdict.h"
#include "tests/app/net/Loopback.h"
#include "tests/support/Matches.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

namespace quarters::test {

class ResultSoundTest : public QObject {
    Q_OBJECT

    using Tunes = std::vector<Sound>;

    struct Listener : QObject {
        Tunes tunes;

        explicit Listener(Driver& driver)
        {
            connect(new ResultSound(driver), &ResultSound::sounded, this, [this](const Events& events) {
                std::ranges::copy(events.sounds, std::back_inserter(tunes));
            });
        }
    };

    /// The people press nothing.
    static Tunes tunesOf(const char* game, const std::vector<std::string>& changes, const Lineup& lineup)
    {
        LocalDriver driver(Session({setupOf(findGame(catalog(), game), changes), lineup}));
        const Listener listener(driver);
        while (driver.phase() != Driver::Phase::Over)
            driver.tick({});
        emit driver.changed();
        return listener.tunes;
    }

private slots:
    void aLossToTheComputerSoundsLikeOneFromEitherSeat()
    {
        for (const Lineup& lineup : {Lineup{"", "smart"}, Lineup{"smart", ""}})
            QVERIFY(tunesOf("blockade", {}, lineup) == Tunes{verdict::lost});
        for (const char* game : {"asteroids", "invaders"}) {
            for (const Lineup& lineup : {Lineup{"", "casual"}, Lineup{"casual", ""}})
                QVERIFY(tunesOf(game, {"players=2", "lives=1"}, lineup) == Tunes{verdict::lost});
        }
    }

    void whereBothAreHereSomebodyHasWonOrItIsADraw()
    {
        QVERIFY(tunesOf("blockade", {"starts=[[30, 2], [30, 9]]"}, {}) == Tunes{verdict::won});
        QVERIFY(tunesOf("blockade", {}, {}) == Tunes{verdict::drawn});
    }

    void aLonePlayersGameSoundsItsOwnEnd() { QVERIFY(tunesOf("tetris", {}, {}).empty()); }

    void aComputersWinOverSeveralPeopleIsNoVictory()
    {
        const Seating here{.places = {{.seat = 0}, {.seat = 2}}};
        QCOMPARE(outcomeHere({Outcome::Lost, {1, 9, 5}}, {.seats = 3}, here), Outcome::Lost);
        QCOMPARE(outcomeHere({Outcome::Lost, {1, 5, 9}}, {.seats = 3}, here), Outcome::Won);
    }

    void overTheLanEachSideHearsItsOwnResult()
    {
        prepareLanTest();
        const Hosting host(unhurried, {"starts=[[30, 2], [30, 9]]", "roundsToWin=1"});
        Joining guest(host.endpoint());
        QVERIFY(guest.isIn());
        Tunes atHost;
        Tunes atGuest;
        QObject drivers;
        const auto listen = [&drivers](const TestMember& member, int seat, Tunes& tunes) {
            connect(member.client, &lan::RoomClient::matchBegan, &drivers, [&drivers, &member, seat, &tunes] {
                auto* driver = new lan::RoomDriver(*member.client, nullptr,
                                                   Seating::alone(member.match().match().setup(), seat));
                driver->setParent(&drivers);
                connect(new ResultSound(*driver), &ResultSound::sounded, driver,
                        [&tunes](const Events& events) { tunes.push_back(events.sounds.at(0)); });
            });
        };
        listen(host, 0, atHost);
        listen(guest, 1, atGuest);
        QVERIFY(playToTheEnd(host, guest));

        guest.keepsUp = false;
        host.sayReady();
        guest.sayReady();
        QVERIFY(eventually([&] { return guest.room().isPlaying(); }));
        guest.request(party::Request::Kind::Resign);
        QVERIFY(host.seesTheEnd(2) && guest.seesTheEnd(2));
        QVERIFY(atHost == (Tunes{verdict::lost, verdict::won}));
        QVERIFY(atGuest == (Tunes{verdict::won, verdict::lost}));
    }
};

QUARTERS_TEST(ResultSoundTest)

} // namespace quarters::test

#include "ResultSoundTest.moc"
