// Hints in puzzles, from the key to the medal.
#include "app/formats/PackFormat.h"
#include "app/store/files/ShareCode.h"
#include "app/store/scores/KeptGames.h"
#include "tests/app/features/leaderboard/Scene.h"
#include "tests/support/Levels.h"
#include "tests/support/PuzzleLevels.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QApplication>
#include <QClipboard>

namespace quarters::test {

class HintsTest : public QObject {
    Q_OBJECT

    static MatchPlan planOf(const char* game, const std::vector<std::string>& changes)
    {
        return {.setup = setupOf(findGame(catalog(), game), changes)};
    }

    /// Waits for the game to take the key.
    static bool press(Player& player, Qt::Key key)
    {
        const std::size_t before = player.session()->replay().inputs.size();
        player.tap(key);
        return player.waitFor([&] { return player.session()->replay().inputs.size() > before; });
    }

    /// Presses the keys that the hint names.
    static bool followHint(Player& player)
    {
        const std::map<QString, Qt::Key> keys{{"Up", Qt::Key_Up},
                                              {"Down", Qt::Key_Down},
                                              {"Left", Qt::Key_Left},
                                              {"Right", Qt::Key_Right},
                                              {"Hard drop", Qt::Key_Space}};
        const QString start = "Next move: ";
        const QString hint = player.textOf("nextMove");
        bool isFollowed = hint.startsWith(start);
        for (const QString& part : isFollowed ? hint.mid(start.size()).split("  ·  ") : QStringList()) {
            for (int left = std::max(1, part.section(" ×", 1).toInt()); left > 0; --left)
                isFollowed = isFollowed && press(player, keys.at(part.section(" ×", 0, 0)));
        }
        return isFollowed;
    }

private slots:
    void init() { forgetUserData(); }

    void followingAHintGivesTheNextAtOnceAndEarnsOnlyBronze()
    {
        const Preset level{.game = "snake",
                           .name = "Crate",
                           .rules = planOf("snake", cratePuzzle({"", "..c.t"})).setup.rules};
        Pack pack{"Crates", "Ann", {{findGame(catalog(), "snake"), level}}};
        Playback proof(runOf(level, "0 1 down\n1 1 up\n2 1 down\n3 1 right\n4 1 right\n5 1 right\n"));
        proof.runToEnd();
        pack.levels[0].prove(proof.replay(), proof.match());
        Player player;
        QApplication::clipboard()->setText(QString::fromStdString(shareCodeOf(writePack(pack))));
        player.tap(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(waitForText(player, "notice", "Installed"));
        player.play(player.selection().plan());
        QVERIFY(player.waitFor(State::Playing));
        QVERIFY(player.find("matchHints")->accessibleName().contains("Hint"));

        const auto marks = [&] { return player.matchPage()->area().playfield().frame().tiles.size(); };
        const std::size_t unmarked = marks();
        player.tap(Qt::Key_S);
        QVERIFY(waitForText(player, "nextMove", "Next move"));
        QVERIFY(marks() > unmarked);
        for (int move = 0; move < 4; ++move)
            QVERIFY(followHint(player));
        QVERIFY(waitForText(player, "medal", "Bronze"));
        QCOMPARE(player.textOf("medalGap"), "A run with hints earns only bronze.");
        QVERIFY(player.waitFor(
            [&] { return player.services().progress.wins().medalOf(pack.levels[0]) == Medal::Bronze; }));
        QVERIFY(!player.services().progress.wins().bestProof(pack.levels[0]));
    }

    void aLostPositionSaysHowFarToGoBack()
    {
        Player player;
        player.play(planOf("snake", cratePuzzle({"", "..c.t"})));
        QVERIFY(player.waitFor(State::Playing));
        // The third move pushes the crate down, and the fifth pushes it against the bottom edge for good.
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down,
                                  Qt::Key_Left, Qt::Key_Up, Qt::Key_Up, Qt::Key_S})
            QVERIFY(press(player, key));
        QVERIFY(waitForText(player, "nextMove", "This position is lost. Undo 4 move"));
        for (int undo = 0; undo < 3; ++undo)
            QVERIFY(press(player, Qt::Key_Backspace));
        QVERIFY(player.textOf("nextMove").startsWith("This position is lost. Undo 1 move"));
        QVERIFY(press(player, Qt::Key_Backspace));
        QVERIFY(player.textOf("nextMove").startsWith("Next move"));

        player.game()->restart();
        QCOMPARE(player.textOf("nextMove"), "");
        QVERIFY(!player.session()->match().status().isHinted);
    }

    void aTetrisPuzzleIsHintedPieceByPieceByGamepadToo()
    {
        Player player;
        player.play(planOf("tetris", twoSquaresPuzzle()));
        QVERIFY(player.waitFor(State::Playing));
        QVERIFY(press(player, Qt::Key_Right));
        for (const bool isPress : {true, false})
            player.services().input.handlePad(0, PadButton::LeftShoulder, isPress);
        QVERIFY(waitForText(player, "nextMove", "Next move"));
        QVERIFY(followHint(player) && followHint(player));
        QVERIFY(player.session()->match().status().outcome == Outcome::Won);
        QVERIFY(player.session()->match().status().isHinted);
    }

    void aKeyThatSteersNeverAsksForAHint()
    {
        Player player;
        const MatchPlan plan = planOf("snake", cratePuzzle({"", "..c.t"}));
        const std::vector<Button>& buttons = plan.setup.game->buttons;
        player.services().input.bindings().bind(*plan.setup.game, 0,
                                                *std::ranges::find(buttons, "down", &Button::key), 0,
                                                PhysicalKey(Qt::Key_S));
        player.play(plan);
        QVERIFY(player.waitFor(State::Playing));
        QVERIFY(press(player, Qt::Key_S));
        QVERIFY(!player.session()->match().status().isHinted);
        QVERIFY(press(player, Qt::Key_H));
        QVERIFY(waitForText(player, "nextMove", "Next move: Right"));
    }

    void aKeptGameRemembersItsHints()
    {
        Session session(planOf("snake", cratePuzzle({"", "..c.t"})));
        const std::vector<std::string> keys = session.match().definition().buttonKeys();
        Input input;
        for (const char* key : {"down", "hint"})
            Buttons(0, input).tap(std::ranges::find(keys, key) - keys.begin());
        session.step(input);
        ScoreStore store(catalog(), dataFolder());
        KeptGames kept(store);
        kept.keep("id", {session.replay(), session.match().status()}, KeptGames::Hold::LetGo);
        const Status status = kept.waiting("snake").at(0).game.status;
        QVERIFY(status.isHinted);
        QCOMPARE(status.moves, 1);
    }
};

QUARTERS_TEST(HintsTest)

} // namespace quarters::test

#include "HintsTest.moc"
