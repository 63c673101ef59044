#include "app/store/files/Files.h"
#include "app/ui/input/LocalInput.h"
#include "gamecore/Catalog.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QTemporaryDir>
#include <QTest>
#include <QWindow>

namespace quarters::test {

class PadBindingsTest : public QObject {
    Q_OBJECT

    using PadButtons = std::vector<PadButton>;

    const GameDefinition& m_game = findGame(catalog(), "tetris");
    QTemporaryDir m_folder;
    QString m_path;

    const Button& button(const std::string& key) const
    {
        return *std::ranges::find(m_game.buttons, key, &Button::key);
    }

    Seating alone() const { return Seating::alone(setupOf(m_game, {"halfTurns=true", "practice=true"}), 0); }

    /// The keys of the game's buttons that a tap of it presses.
    QString jobsOf(LocalInput& input, PadButton padButton) const
    {
        input.attach(alone());
        input.handlePad(0, padButton, true);
        QStringList jobs;
        for (const ButtonEvent& event : input.take())
            jobs << QString::fromStdString(m_game.buttons[event.button].key);
        input.handlePad(0, padButton, false);
        return jobs.join(u' ');
    }

private slots:
    void init() { m_path = m_folder.filePath(QTest::currentTestFunction()); }

    void anOlderFileHasTheButtonsThatItAlwaysHad()
    {
        writeFileAtomically(m_path, contentsOf(sourcePath("tests/golden/settings-1.ini")));
        Settings settings(m_path);
        LocalInput input(settings);
        QStringList jobs;
        for (std::size_t index = 0; index < padButtonCount; ++index)
            jobs << jobsOf(input, static_cast<PadButton>(index));
        QCOMPARE(jobs.join(u','),
                 "left,right,rotate,down,drop,rotate,rotateBack,hold,hint,rotate180,undo,redo,,,"
                 "hint,rotate180,left,right,rotate,down,,,,");
    }

    void everyButtonSurvivesTheFile()
    {
        for (std::size_t index = 0; index < padButtonCount; ++index) {
            const auto padButton = static_cast<PadButton>(index);
            QVERIFY(padButtonStoredAs(storedNameOf(padButton).toLower()) == padButton);
        }
        {
            Settings settings(m_path);
            PadBindings(settings).bind(m_game, button("drop"), 1, PadButton::RightStickDown);
        }
        QVERIFY(contentsOf(m_path.toStdString()).find("[gamepad]\ntetris\\drop=A, RightStickDown")
                != std::string::npos);
        Settings settings(m_path);
        QVERIFY(PadBindings(settings).buttons(m_game, button("drop"))
                == (PadButtons{PadButton::South, PadButton::RightStickDown}));
    }

    void aDamagedValueIsNamedAndFallsBack()
    {
        writeFileAtomically(m_path, "[gamepad]\ntetris\\drop=Start, Back\ntetris\\hold=???, lefttrigger\n");
        Settings settings(m_path);
        QStringList ignored;
        connect(&settings, &Settings::valueIgnored, [&](const QString& key) { ignored << key; });
        const PadBindings bindings(settings);
        QVERIFY(bindings.buttons(m_game, button("drop")) == PadButtons{PadButton::South});
        QVERIFY(bindings.buttons(m_game, button("hold")) == PadButtons{PadButton::LeftTrigger});
        QTRY_COMPARE(ignored, QStringList({"gamepad/tetris/drop", "gamepad/tetris/hold"}));
    }

    void resettingLeavesKeysAndOtherProfilesAlone()
    {
        Settings settings(m_path);
        LocalInput input(settings);
        input.padBindings().bind(m_game, button("drop"), 0, PadButton::RightStickUp);
        settings.setPersonalPrefix("profiles/bo/");
        QCOMPARE(jobsOf(input, PadButton::RightStickUp), "");
        input.padBindings().bind(m_game, button("hold"), 0, PadButton::RightStickUp);
        input.bindings().bind(m_game, 0, button("hold"), 0, Qt::Key_K);
        input.padBindings().reset(m_game);
        QCOMPARE(jobsOf(input, PadButton::RightStickUp), "");
        QCOMPARE(input.bindings().keys(m_game, 0, button("hold")).front(), PhysicalKey(Qt::Key_K));
        settings.setPersonalPrefix({});
        QCOMPARE(jobsOf(input, PadButton::RightStickUp), "drop");
    }

    void aStickOrTriggerWithAJobOfItsOwnBorrowsNone()
    {
        Settings settings(m_path);
        LocalInput input(settings);
        input.padBindings().bind(m_game, button("drop"), 0, PadButton::LeftStickUp);
        input.padBindings().bind(m_game, button("hold"), 0, PadButton::RightTrigger);
        QCOMPARE(jobsOf(input, PadButton::LeftStickUp), "drop");
        QCOMPARE(jobsOf(input, PadButton::Up), "rotate");
        QCOMPARE(jobsOf(input, PadButton::RightTrigger), "hold");
        QCOMPARE(jobsOf(input, PadButton::RightShoulder), "rotate180");
    }

    void aButtonStaysDownUntilTheStickAndTheCrossAreUp()
    {
        Settings settings(m_path);
        LocalInput input(settings);
        input.attach(alone());
        input.handlePad(0, PadButton::LeftStickLeft, true);
        input.handlePad(0, PadButton::Left, true);
        input.handlePad(0, PadButton::Left, false);
        QVERIFY(input.take().back().pressed);
        input.handlePad(0, PadButton::LeftStickLeft, false);
        QVERIFY(input.take() == (Input{{0, 0, false}}));
    }

    void inAClashItDoesBothButTheHintGivesWay()
    {
        Settings settings(m_path);
        LocalInput input(settings);
        input.padBindings().bind(m_game, button("hold"), 0, PadButton::South);
        input.padBindings().bind(m_game, button("hold"), 1, PadButton::LeftShoulder);
        QCOMPARE(jobsOf(input, PadButton::South), "drop hold");
        QCOMPARE(jobsOf(input, PadButton::LeftShoulder), "hold");
    }

    void aKeyChangesOnlyTheHintsOfItsOwnPerson()
    {
        Settings settings(m_path);
        LocalInput input(settings);
        const Seating seating = Seating::of({.setup = setupOf(findGame(catalog(), "blockade"), {})});
        input.attach(seating);
        input.setPadInUse(0, true);
        input.setPadInUse(1, true);
        QWindow window;
        QTest::keyClick(&window, Qt::Key_W);
        QVERIFY(input.deviceAt(seating, seating.places[0]) == LocalInput::Device::Keyboard);
        QVERIFY(input.deviceAt(seating, seating.places[1]) == LocalInput::Device::Gamepad);
    }

    void aCrowdWithTheSameButtonsSharesAHint()
    {
        Settings settings(m_path);
        LocalInput input(settings);
        const GameDefinition& invaders = findGame(catalog(), "invaders");
        input.padBindings().bind(invaders, invaders.buttons.back(), 0, PadButton::West);
        Seating party{.game = &invaders, .isGathered = true};
        for (int seat = 0; seat < 3; ++seat)
            party.places.push_back({.seat = seat, .keySet = Seating::noKeys, .pad = seat});
        QCOMPARE(input.hints(party).back().action, "Fire");
        party.places[1].owner = firstProfile;
        QStringList shown;
        for (const KeyHint& hint : input.hints(party))
            shown << hint.action + ": " + hint.keys.join(u' ');
        QCOMPARE(shown, QStringList({"Player 1, Player 3: ← → A", "Player 2: ← → X"}));
    }
};

QUARTERS_TEST(PadBindingsTest)

} // namespace quarters::test

#include "PadBindingsTest.moc"
