// An outside program in a seat of the window.
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QTemporaryDir>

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
        QVERIFY(player.textOf("overlayFigures").contains("Attack/min"));
    }

    void aPauseEndsTheProgramAndResumingStartsAnother()
    {
        const QTemporaryDir folder;
        const QString note = folder.filePath("pids");
        const QString command = "sh -c \"echo $$ >> " + note + "; exec '" + programPath("quarters-cli")
            + "' bot tetris --move-ms 2\"";
        const auto started = [&] {
            return QString::fromStdString(QFile::exists(note) ? contentsOf(note.toStdString()) : "")
                .split(u'\n', Qt::SkipEmptyParts);
        };
        Player player({.game = "tetris", .players = {"exec:" + command.toStdString()}});
        const auto score = [&] { return player.session()->match().status().scores[0]; };
        QVERIFY(player.waitFor([&] { return score() > 0; }));
        player.tap(Qt::Key_P);
        QVERIFY(player.waitFor([&] { return !QFile::exists("/proc/" + started().at(0)); }));
        const std::int64_t before = score();
        player.tap(Qt::Key_P);
        QVERIFY(player.waitFor([&] { return score() > before && started().size() == 2; }));
    }

    void oneThatDoesNotStartMeansNoMatch()
    {
        for (const char* rival : {"person", "smart"}) {
            Player player({.game = "blockade", .players = {rival, "exec:./no-such-bot"}});
            QVERIFY(player.waitFor([&] { return player.game()->phase() == Driver::Phase::Waiting; }));
            QCOMPARE(player.textOf("overlayTitle"), "No match");
            QCOMPARE(player.textOf("overlayDetail"),
                     "The bot in seat 2 did not start. \"./no-such-bot\" could not be started.");
            QCOMPARE(player.session()->match().ticks(), 0);
            player.click("restart");
            QVERIFY(player.waitFor([&] { return player.game()->phase() == Driver::Phase::Waiting; }));
            player.click("back");
        }
        QVERIFY(!runCli({"scores", "--csv"}).output.contains("blockade"));
    }

    void oneThatFallsSilentLosesAndTheWindowAnswersMeanwhile()
    {
        Player player(
            {.game = "blockade", .players = {"person", "exec:sh -c \"read size; echo 4; sleep 60\""}});
        QVERIFY(player.waitFor(State::Playing));
        player.tap(Qt::Key_P);
        QCOMPARE(player.state(), State::Paused);
        player.tap(Qt::Key_P);
        QString warning;
        connect(player.game(), &Driver::warned, this, [&](const QString& message) { warning = message; });
        QVERIFY(player.waitFor(State::Over));
        QCOMPARE(warning, "The bot in seat 2 loses. It did not answer in time.");
        QCOMPARE(player.textOf("overlayTitle"), "You win!");
        QCOMPARE(player.textOf("overlayDetail"), warning);
    }
};

QUARTERS_TEST(OwnBotTest)

} // namespace quarters::test

#include "OwnBotTest.moc"
