#include "tests/support/LanGame.h"
#include "tests/support/qt/LanProcess.h"
#include "tests/support/window/Player.h"

namespace quarters::test {

class JoinPageTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareLanTest(); }

    void aSearchThatFindsNothingNamesTheFirewallAndTheWayRoundIt()
    {
        Player player;
        player.selection().select(lanGame());
        player.click("join");
        QVERIFY(
            player.waitFor([&] { return player.textOf("lanAdvice").contains("this computer's firewall"); }));
        QVERIFY(player.textOf("lanAdvice").contains("type the address"));
    }
};

QUARTERS_TEST(JoinPageTest)

} // namespace quarters::test

#include "JoinPageTest.moc"
