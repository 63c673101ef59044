// A seeded random user at the real window. For a long run, set QUARTERS_ACTIONS (and QUARTERS_SEED).
#include "gamecore/base/Random.h"
#include "tests/support/qt/TestMain.h"
#include "tests/support/window/Player.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QRegularExpression>
#include <QThread>

namespace quarters::test {

namespace {

class RandomUser : public QObject {
public:
    RandomUser(Arcade& arcade, std::uint64_t seed) : m_arcade(arcade), m_random(seed) {}

    void run(int actions)
    {
        m_left = actions;
        QTimer::singleShot(0, this, &RandomUser::takeTurn);
        m_loop.exec();
    }

    const QSet<QString>& pagesSeen() const { return m_pagesSeen; }
    int ticksPlayed() const { return m_ticksPlayed; }

private:
    /// From the event loop, so that it goes on inside a modal dialog that an earlier action opened.
    void takeTurn()
    {
        QTimer::singleShot(0, this, &RandomUser::takeTurn);
        const int level = thread()->loopLevel();
        if (level <= m_busyLevel)
            return;
        const int outerLevel = std::exchange(m_busyLevel, level);
        QWidget* modal = QApplication::activeModalWidget();
        // A file dialog would let it loose on the real disk.
        if (modal != nullptr && (m_left <= 0 || modal->inherits("QFileDialog")))
            modal->close();
        else if (m_left-- > 0)
            act();
        else if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        else
            m_loop.quit();
        m_busyLevel = outerLevel;
    }

    void act()
    {
        Shell& shell = m_arcade.shell();
        QWidget* window = QApplication::activePopupWidget();
        window = window != nullptr ? window : QApplication::activeModalWidget();
        const bool isAtShell = window == nullptr;
        window = isAtShell ? &shell : window;
        window->show(); // It may have quit.
        if (QApplication::activeWindow() == nullptr)
            window->activateWindow();
        m_pagesSeen << QString::fromLatin1(shell.currentPage()->metaObject()->className());

        const int roll = m_random.below(1000);
        if (roll < 520)
            pressKey(window);
        else if (roll < 800)
            click(window);
        else if (roll < 970 || !isAtShell)
            letTimePass();
        else if (roll < 990)
            shell.resize(m_random.between(500, 1300), m_random.between(400, 800));
        else if (roll < 998)
            m_arcade.services().settings.set(setting::theme,
                                             m_random.pick(std::array{"dark", "light", "highContrast"}));
        else
            m_arcade.services().settings.set(setting::language,
                                             m_random.pick(std::array{"en", "de", "es", "fr"}));
    }

    void pressKey(QWidget* window)
    {
        static const QList<QKeySequence> keys
            = QKeySequence::listFromString("Left; Left; Right; Right; Up; Up; Down; Down; Space; Space; "
                                           "Return; Return; Return; Tab; Tab; Esc; Esc; Del; "
                                           "Backspace; Home; End; PgUp; P; R; M; C; X; Z; W; A; S; D; F; 1; "
                                           "5; 9; F1; F2; F5; F11; Ctrl+E; Ctrl+L; "
                                           "Ctrl+Z; Ctrl+Shift+Z; Ctrl+S; Ctrl+A; Ctrl+C; Ctrl+V; Ctrl+,");
        const QKeyCombination key = m_random.pick(keys)[0];
        const QString text = key.key() < Qt::Key_Escape ? QString(QChar(key.key())) : QString();
        const QPointer<QWindow> handle = window->windowHandle(); // The press may be the end of it.
        for (const bool isPress : {true, false}) {
            if (handle && m_random.chance(9, 10))
                QTest::simulateEvent(handle, isPress, key.key(), key.keyboardModifiers(), text, false);
        }
    }

    void click(QWidget* window)
    {
        QList<QWidget*> targets = window->findChildren<QWidget*>();
        targets.removeIf([&](const QWidget* widget) {
            return widget->window() != window || widget->focusPolicy() == Qt::NoFocus
                || widget->visibleRegion().isEmpty();
        });
        const QWidget* target = targets.isEmpty() || m_random.chance(1, 8) ? window : m_random.pick(targets);
        const auto somewhere = [&] {
            return target->mapTo(window,
                                 QPoint{m_random.below(target->width()), m_random.below(target->height())});
        };
        const QPoint from = somewhere();
        const QPoint to = m_random.chance(1, 4) ? somewhere() : from;
        const QPointer<QWindow> handle = window->windowHandle();
        const auto useMouse = [&](QTest::MouseAction action, QPoint at) {
            if (handle) {
                const QPoint inside(qBound(1, at.x(), handle->width() - 1),
                                    qBound(1, at.y(), handle->height() - 1));
                QTest::mouseEvent(action, handle, action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton,
                                  {}, inside);
            }
        };
        useMouse(QTest::MousePress, from);
        useMouse(QTest::MouseMove, to);
        useMouse(QTest::MouseRelease, to);
    }

    /// Ends a countdown and runs up to two seconds of ticks, without waiting for the clock.
    void letTimePass()
    {
        const QPointer page = qobject_cast<MatchPage*>(m_arcade.shell().currentPage());
        if (!page)
            return;
        if (auto* countdown = page->findChild<Countdown*>(); countdown->isRunning()) {
            countdown->stop();
            emit countdown->finished();
        }
        auto* loop = page->findChild<GameLoop*>();
        for (int ticks = m_random.below(2 * ticksPerSecond); ticks > 0 && loop->isRunning();
             --ticks, ++m_ticksPlayed)
            emit loop->tick();
        emit loop->frame();
    }

    Arcade& m_arcade;
    Random m_random;
    QEventLoop m_loop;
    int m_left = 0;
    int m_busyLevel = 0;
    int m_ticksPlayed = 0;
    QSet<QString> m_pagesSeen;
};

int numberFromEnvironment(const char* name, int otherwise)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

} // namespace

class RandomUserTest : public QObject {
    Q_OBJECT

private slots:
    void nothingCrashesHangsOrWarns()
    {
        // All but the offscreen platform's notes on what it cannot do.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        forgetUserData();
        Player player({.bind = "127.0.0.1"});
        RandomUser user(player.arcade(), numberFromEnvironment("QUARTERS_SEED", 1));
        user.run(numberFromEnvironment("QUARTERS_ACTIONS", 2000));
        qInfo() << user.ticksPlayed() << "ticks played; pages:" << user.pagesSeen().values();
        QVERIFY(user.pagesSeen().size() >= 3);
    }
};

QUARTERS_TEST(RandomUserTest)

} // namespace quarters::test

#include "RandomUserTest.moc"
