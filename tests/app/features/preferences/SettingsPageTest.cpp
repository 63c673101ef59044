#include "app/features/preferences/SoundSettings.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>

using namespace quarters;
using test::Player;

class SettingsPageTest : public QObject {
    Q_OBJECT

    static void openSettings(Player& player, const QString& section = "general")
    {
        player.tap(Qt::Key_Comma, Qt::ControlModifier);
        player.click(section);
        QCoreApplication::processEvents();
    }

    static void rebind(Player& player, const QString& slot, Qt::Key key)
    {
        player.click(slot);
        player.tap(key);
    }

private slots:
    void init() { test::forgetUserData(); }

    void choicesApplyAtOnceAndAreRemembered()
    {
        {
            Player player;
            openSettings(player);
            player.click("light");
            player.find("reducedFlashing")->setFocus();
            player.tap(Qt::Key_Space);
            player.find("volume")->setFocus();
            player.tap(Qt::Key_Left);
            QVERIFY(!player.services().look.theme().isDark());
            QVERIFY(player.services().look.isCalm());
            player.tap(Qt::Key_Escape);
            QVERIFY(player.shell().isAtHome());
        }
        const Settings settings;
        QCOMPARE(settings.get(setting::theme), "light");
        QCOMPARE(settings.get(setting::volume), 65);
    }

    void mMutesInTheLobbyAndInAGame()
    {
        Player player;
        const Settings& settings = player.services().settings;
        player.tap(Qt::Key_M);
        QVERIFY(player.waitFor([&] { return settings.get(setting::muted); }));
        player.tap(Qt::Key_Return);
        player.tap(Qt::Key_M);
        QVERIFY(!settings.get(setting::muted));
    }

    void shortcutsWorkInACyrillicLayout()
    {
        constexpr int scanCodeOfComma = 51;
        Player player({.game = "snake"});
        QKeyEvent chord(QEvent::ShortcutOverride, u'Б', Qt::ControlModifier, scanCodeOfComma + xkbOffset, 0,
                        0);
        QCoreApplication::sendEvent(QApplication::focusWidget(), &chord);
        QVERIFY(player.waitFor([&] { return player.find("settingsPage") != nullptr; }));
    }

    void aKeyReboundDuringAPauseWorksOnResuming()
    {
        Player player({.game = "snake"});
        player.tap(Qt::Key_Comma, Qt::ControlModifier);
        QCoreApplication::processEvents();
        rebind(player, "up1", Qt::Key_I);
        QCOMPARE(player.textOf("up1"), "I");
        player.tap(Qt::Key_Escape);
        player.tap(Qt::Key_P);
        QVERIFY(player.waitFor([&] { return player.session()->match().ticks() > 0; }));
        player.tap(Qt::Key_Up);
        QVERIFY(player.services().input.take().empty());
        player.tap(Qt::Key_I);
        QVERIFY(player.waitFor([&] { return !player.session()->replay().inputs.empty(); }));
    }

    void escapeKeepsTheKeyAndThePage()
    {
        Player player;
        openSettings(player, "snake");
        rebind(player, "up1", Qt::Key_Escape);
        QCOMPARE(player.textOf("up1"), "↑");
    }

    void conflictsAreNamedUntilTheyAreMended()
    {
        Player player;
        openSettings(player, "blockade");
        rebind(player, "up2", Qt::Key_A);
        QCOMPARE(player.textOf("conflicts"), "A does more than one thing: Up, Left (player 2).");
        player.tap(Qt::Key_Delete);
        QCOMPARE(player.textOf("conflicts"), "");

        rebind(player, "up1", Qt::Key_M);
        QCOMPARE(player.textOf("conflicts"), "In this game, M no longer works as “Mute”.");
        QVERIFY(!player.services().settings.get(setting::muted));
        player.click("resetKeys");
        QCOMPARE(player.textOf("conflicts"), "");
        QCOMPARE(player.textOf("up1"), "↑");
    }

    void noGameHasAConflictAtFirst()
    {
        Player player;
        for (const GameDefinition* game : catalog()) {
            openSettings(player, QString::fromStdString(game->id));
            const auto warnings = player.find("settingsPage")->findChildren<QLabel*>("conflicts");
            QVERIFY(!warnings.empty());
            for (const QLabel* warning : warnings)
                QCOMPARE(warning->text(), "");
        }
    }

    void anOptionReachesTheNextGameAndChangesTheButtons()
    {
        Player player;
        const GameDefinition& game = findGame(catalog(), "blockade");
        player.selection().select(game);
        openSettings(player, "blockade");
        player.click("player2");
        QVERIFY(player.find("turnLeft1") == nullptr);
        player.find("steering")->setFocus();
        player.tap(Qt::Key_Down);
        QCOMPARE(player.textOf("turnLeft1"), "A");
        const auto options = player.selection().plan().setup.options;
        QVERIFY(options[0] == game.options.defaults());
        QCOMPARE(std::get<std::string>(options[1].at("steering")), "turns");
    }

    void aNewLanguageLeavesThePlayerOnThePage()
    {
        Player player;
        openSettings(player);
        auto* box = player.find<QComboBox>("language");
        box->setCurrentIndex(box->findText("Deutsch"));
        QVERIFY(player.waitFor([] { return QLocale().language() == QLocale::German; }));
        QCOMPARE(player.find<QComboBox>("language")->currentText(), "Deutsch");
    }

    void tabReachesEveryFieldInOrder()
    {
        Player player;
        openSettings(player);
        QStringList stops;
        for (int stop = 0; stop < 8; ++stop) {
            player.tap(Qt::Key_Tab);
            stops << QApplication::focusWidget()->objectName();
        }
        QCOMPARE(stops.join(u' '),
                 "profile editProfile language dark reducedFlashing volume musicVolume muted");
    }

    void everySectionFitsTheSmallestWindowInEveryLanguage()
    {
        for (const QString& code : Languages::codes()) {
            Settings().set(setting::language, code);
            Player player;
            player.shell().resize(800, 600);
            QStringList sections{"general"};
            for (const GameDefinition* game : catalog())
                sections << QString::fromStdString(game->id);
            for (const QString& section : sections) {
                openSettings(player, section);
                const auto* area = player.find("settingsPage")->findChild<QScrollArea*>();
                QCOMPARE(player.shell().size(), QSize(800, 600));
                QVERIFY2(area->horizontalScrollBar()->maximum() == 0, qPrintable(code + ' ' + section));
            }
        }
    }
};

QUARTERS_TEST(SettingsPageTest)
#include "SettingsPageTest.moc"
