#include "app/store/files/Files.h"
#include "app/ui/input/LocalInput.h"
#include "gamecore/Catalog.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"
#include "tests/support/qt/TestMain.h"

#include <QTemporaryDir>
#include <QTest>

using namespace quarters;

class RebindingTest : public QObject {
    Q_OBJECT

    using Keys = std::vector<PhysicalKey>;

    static constexpr int scanCodeOf4 = 5;
    static constexpr int scanCodeOfKeypad4 = 75;
    static constexpr int scanCodeOfW = 17;
    static constexpr int scanCodeOfSemicolon = 39;

    const GameDefinition& m_game = findGame(catalog(), "blockade");
    const Button& m_up = m_game.buttons.front();
    QTemporaryDir m_folder;
    QString m_path;

    Seating seatingFor(const Lineup& lineup, const std::vector<std::string>& rules = {}) const
    {
        return Seating::of({.setup = test::setupOf(m_game, rules), .lineup = lineup});
    }

    /// As X11 reports a key that has this meaning in the player's layout.
    static QKeyEvent keyAt(int scanCode, const QString& text, QEvent::Type type = QEvent::KeyPress)
    {
        return QKeyEvent(type, text.toUpper().front().unicode(), Qt::NoModifier, scanCode + xkbOffset, 0, 0,
                         text);
    }

private slots:
    void init() { m_path = m_folder.filePath(QTest::currentTestFunction()); }

    void aButtonHasOneOrTwoKeysUntilItIsReset()
    {
        Settings settings(m_path);
        KeyBindings bindings(settings);
        bindings.bind(m_game, 0, m_up, 1, Qt::Key_I);
        QCOMPARE(bindings.keys(m_game, 0, m_up), (Keys{Qt::Key_Up, Qt::Key_I}));
        bindings.bind(m_game, 0, m_up, 0, Qt::Key_I);
        QCOMPARE(bindings.keys(m_game, 0, m_up), Keys{Qt::Key_I});
        bindings.bind(m_game, 0, m_up, 1, Qt::Key_K);
        bindings.unbind(m_game, 0, m_up, 0);
        bindings.unbind(m_game, 0, m_up, 0);
        QCOMPARE(bindings.keys(m_game, 0, m_up), Keys{Qt::Key_K});

        bindings.bind(m_game, 1, m_up, 0, Qt::Key_T);
        bindings.reset(m_game, 0);
        QCOMPARE(bindings.keys(m_game, 0, m_up), Keys{Qt::Key_Up});
        QCOMPARE(bindings.keys(m_game, 1, m_up), Keys{Qt::Key_T});
    }

    void theKeysOfFormatOneStillHold()
    {
        writeFileAtomically(m_path, test::contentsOf(test::sourcePath("tests/golden/settings-1.ini")));
        Settings settings(m_path);
        const GameDefinition& tetris = findGame(catalog(), "tetris");
        QCOMPARE(KeyBindings(settings).keys(tetris, 0, tetris.buttons.at(6)), (Keys{Qt::Key_C, Qt::Key_V}));
    }

    void everyKindOfKeySurvivesTheFile()
    {
        Keys keys{Qt::Key_Space, Qt::Key_Shift, Qt::Key_Control, Qt::Key_Return, Qt::Key_Plus, Qt::Key_F5};
        for (const auto& [scanCode, key] : typingKeys())
            keys.emplace_back(key);
        for (int scanCode = 0; scanCode < 128; ++scanCode)
            keys.push_back(keyWithScanCode(scanCode).value_or(Qt::Key_A));
        for (const PhysicalKey key : keys) {
            QVERIFY(canBeBound(key));
            QCOMPARE(keyStoredAs(storedNameOf(key)), key);
            QVERIFY(!keyLabel(key).isEmpty() && keyLabel(key).front().isPrint());
        }
    }

    void damagedBindingsAreSkipped()
    {
        QFile file(m_path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(
            "[keys]\nblockade\\set1\\up=Nonsense, Escape\nblockade\\set2\\up=comma, ???, Comma, j, K\n");
        file.close();
        Settings settings(m_path);
        const KeyBindings bindings(settings);
        QCOMPARE(bindings.keys(m_game, 0, m_up), Keys{Qt::Key_Up});
        QCOMPARE(bindings.keys(m_game, 1, m_up), (Keys{Qt::Key_Comma, Qt::Key_J}));
    }

    void conflictsAreFoundAcrossSeatsButNotAcrossWaysOfSteering()
    {
        Settings settings(m_path);
        KeyBindings bindings(settings);
        QCOMPARE(bindings.usesOf(Qt::Key_Left, seatingFor({})).size(), 1U);
        bindings.bind(m_game, 0, m_up, 0, Qt::Key_A);
        QCOMPARE(bindings.usesOf(Qt::Key_A, seatingFor({})).size(), 2U);
    }

    void wasdIsTheSameFourKeysInEveryLayout()
    {
        Settings settings(m_path);
        LocalInput input(settings);
        input.attach(seatingFor({}));
        for (const char* letter : {"w", "z", "ц"}) {
            QVERIFY(input.handleKey(keyAt(scanCodeOfW, letter)));
            QVERIFY(input.handleKey(keyAt(scanCodeOfW, letter, QEvent::KeyRelease)));
            QVERIFY(input.take() == (Input{{0, 0, true}, {0, 0, false}}));
        }
    }

    void aKeyIsKnownByItsPlaceWhateverTheLocks_data()
    {
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QList<int>>("answersTo");
        QTest::newRow("keypad") << "Keypad4" << QList{scanCodeOfKeypad4};
        QTest::newRow("top row") << "Main4" << QList{scanCodeOf4};
        QTest::newRow("either digit") << "4" << QList{scanCodeOf4, scanCodeOfKeypad4};
        QTest::newRow("arrow") << "Left" << QList{scanCodeOfKeypad4, 105};
        QTest::newRow("left Shift") << "LeftShift" << QList{42};
        QTest::newRow("right Shift") << "rightshift" << QList{54};
        QTest::newRow("either Shift") << "Shift" << QList{42, 54};
        QTest::newRow("right Ctrl") << "RightControl" << QList{97};
        QTest::newRow("either Ctrl") << "Control" << QList{29, 97};
        QTest::newRow("slash") << "KeypadSlash" << QList{98};
    }

    void aKeyIsKnownByItsPlaceWhateverTheLocks()
    {
        QFETCH(QString, stored);
        QFETCH(QList<int>, answersTo);
        Settings settings(m_path + QTest::currentDataTag());
        for (const Button& button : m_game.buttons)
            settings.set(Setting<QStringList>{"keys/blockade/set1/" + QString::fromStdString(button.key), {}},
                         {stored});
        LocalInput input(settings);
        input.attach(seatingFor({"", "smart"}));
        QList<int> bound;
        for (int scanCode = 1; scanCode < 128; ++scanCode) {
            if (input.binds(keyAt(scanCode, "?"))) // Whatever it means at the moment.
                bound << scanCode;
        }
        QCOMPARE(bound, answersTo);
    }

    void theRightCtrlOfWindowsIsKnownUnderOlderAndNewerQt()
    {
        for (const int scanCode : {0x11d, 0xe01d})
            QVERIFY(keyWithScanCode(scanCode) == PhysicalKey(Qt::Key_Control, PhysicalKey::Twin::Right));
    }

    void theKeypadIsArrowsOnlyWhileNobodyHasItsKeys()
    {
        Settings settings(m_path);
        LocalInput input(settings);
        input.bindings().bind(m_game, 1, m_up, 0, {Qt::Key_4, PhysicalKey::Twin::Keypad});
        input.attach(seatingFor({}));
        input.handleKey(keyAt(scanCodeOfKeypad4, "4"));
        QVERIFY(input.take() == (Input{{0, 0, true}}));
        QCOMPARE(input.hints(seatingFor({})).front().keys.front(), "Keypad 4");
    }

    void aButtonStaysDownUntilBothTwinsAreUp()
    {
        Settings settings(m_path);
        LocalInput input(settings);
        input.bindings().bind(m_game, 0, m_up, 0, Qt::Key_4);
        input.attach(seatingFor({"", "smart"}));
        input.handleKey(keyAt(scanCodeOf4, "4"));
        input.handleKey(keyAt(scanCodeOfKeypad4, "4"));
        input.handleKey(keyAt(scanCodeOf4, "4", QEvent::KeyRelease));
        QVERIFY(input.take().back().pressed);
        input.handleKey(keyAt(scanCodeOfKeypad4, "4", QEvent::KeyRelease));
        QVERIFY(input.take() == (Input{{0, 0, false}}));
    }

    void peopleStartOnTheSideOfTheirKeys()
    {
        Settings settings(m_path);
        KeyBindings bindings(settings);
        const auto setOfFirstSeat = [&](const std::vector<std::string>& rules) {
            return bindings.dealtBySide(seatingFor({}, rules)).places.front().keySet;
        };
        QCOMPARE(setOfFirstSeat({}), 1);
        QCOMPARE(setOfFirstSeat({"starts=[[9, 5], [2, 5]]"}), 0);
        QCOMPARE(setOfFirstSeat({"starts=[[5, 2], [5, 9]]"}), 0);
        for (const Button& button : m_game.buttons)
            bindings.bind(m_game, 1, button, 0, {Qt::Key_8, PhysicalKey::Twin::Keypad});
        QCOMPARE(setOfFirstSeat({}), 0);
    }

    void hintsLearnTheLayoutAndRememberIt()
    {
        Settings settings(m_path);
        {
            const LocalInput input(settings);
            QWidget window;
            for (const auto& [scanCode, text] : {std::pair(scanCodeOfW, "z"), {scanCodeOfSemicolon, "p"}}) {
                QKeyEvent press = keyAt(scanCode, text);
                QCoreApplication::sendEvent(&window, &press);
            }
        }
        const LocalInput input(settings);
        QCOMPARE(input.hints(seatingFor({})).front().keys.front(), "Z");
        QCOMPARE(input.keyNames().of(Qt::Key_Semicolon), "P");
    }

    void eachPersonHasAPadAndSomeoneAloneMayUseEither()
    {
        Settings settings(m_path);
        LocalInput input(settings);
        input.attach(seatingFor({}));
        input.handlePad(1, PadButton::Up, true);
        input.handlePad(0, PadButton::Up, true);
        QVERIFY(input.take() == (Input{{1, 0, true}, {0, 0, true}}));

        input.attach(seatingFor({"smart", ""}));
        for (const int pad : {0, 1}) {
            input.handlePad(pad, PadButton::Up, true);
            input.handlePad(pad, PadButton::Up, false);
            QVERIFY(input.take() == (Input{{1, 0, true}, {1, 0, false}}));
        }
    }
};

QUARTERS_TEST(RebindingTest)
#include "RebindingTest.moc"
