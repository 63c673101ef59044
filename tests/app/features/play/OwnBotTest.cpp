// An outside program in a seat of the window.
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

namespace quarters::test {

class OwnBotTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetUserData(); }

    void theOneInTheSettingsPlaysASeat()
    {
        const GameDefinition& game = findGame(catalog(), "tetris");
        Player player;
        Settings& settings = player.services().settings;
        settings.setPlayer(game, 0, std::string(outsideKey));
        QVERIFY(settings.lineup(game, {}).front().empty());
        settings.set(Settings::botCommand(game),
                     '"' + programPath("quarters-cli") + "\" bot tetris --move-ms 2");
        Preset level{.rules = game.rules.defaults()};
        level.rules["goalLines"] = 1;
        player.play(player.selection().planFor(game, level));
        QVERIFY(player.waitFor(State::Over));
        QCOMPARE(player.textOf("overlayTitle"), "Victory!");
        QVERIFY(player.textOf("overlayDetail").contains("Attack/min"));
    }

    void oneThatIsSilentLosesAndTheWindowAnswersMeanwhile()
    {
        Player player({.game = "blockade",
                       .players = {"", std::string(outsideKey)},
                       .playersNamed = 2,
                       .botCommands = {QString(), "sleep 60"}});
        QVERIFY(player.waitFor(State::Playing));
        player.tap(Qt::Key_P);
        QCOMPARE(player.state(), State::Paused);
        player.tap(Qt::Key_P);
        QString warning;
        connect(player.game(), &Driver::warned, this, [&](const QString& message) { warning = message; });
        QVERIFY(player.waitFor(State::Over));
        QCOMPARE(warning, "The bot in seat 2 loses. It did not answer in time.");
        QCOMPARE(player.textOf("overlayTitle"), "You win!");
    }
};

QUARTERS_TEST(OwnBotTest)

} // namespace quarters::test

#include "OwnBotTest.moc"
