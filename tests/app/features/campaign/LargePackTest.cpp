// A pack that is too large to be read at the start.
#include "app/formats/PackFormat.h"
#include "tests/app/features/leaderboard/Scene.h"
#include "tests/support/Levels.h"
#include "tests/support/qt/TestMain.h"

#include <QAction>
#include <QComboBox>

namespace quarters::test {

class LargePackTest : public QObject {
    Q_OBJECT

    const Preset m_level = straightLevel("Far \"out\"", 9);

private slots:
    void init()
    {
        forgetUserData();
        Pack large = packOf("Large", {m_level, straightLevel("Near")});
        large.levels.resize(maxPackLevels, PackLevel(large.levels.back()));
        PackStore(catalog()).install(large);
    }

    void aPartyAndARoomOfferItsLevelsFromAnyGame()
    {
        for (const QString command : {"party", "host"}) {
            Player player({.port = 0});
            player.selection().select(findGame(catalog(), "blockade"));
            player.shell().findChild<QAction*>(command)->trigger();
            auto* choices = player.find<QComboBox>("partyChoice");
            QVERIFY(player.waitFor([&] { return choices->findText("Large: show its levels") >= 0; }));
            emit choices->activated(choices->findText("Large: show its levels"));
            QVERIFY(player.waitFor([&] { return choices->currentText() == "Large: 1. Far \"out\""; }));
            QCOMPARE(player.find<QComboBox>("partyGame")->currentText(), "Snake");
        }
    }

    void aGameOfItsLevelFindsThatLevel()
    {
        Player player;
        player.play(player.selection().planFor(findGame(catalog(), "snake"), m_level));
        QVERIFY(waitForText(player, "levelTitle", "1. Far"));
        QVERIFY(player.waitFor([&] { return player.find("nextLevel") && player.find("medal"); }));
    }
};

QUARTERS_TEST(LargePackTest)

} // namespace quarters::test

#include "LargePackTest.moc"
