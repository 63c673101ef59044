#include "app/ui/input/Keyboard.h"

#include "tests/support/qt/TestMain.h"

#include <QAction>
#include <QSignalSpy>
#include <QTest>
#include <QWidget>
#include <QWindow>

namespace quarters::test {

class KeyboardTest : public QObject {
    Q_OBJECT

    struct Listener : QWidget {
        QList<bool> repeats; ///< For each press.

        void keyPressEvent(QKeyEvent* event) override { repeats << event->isAutoRepeat(); }
    };

    /// As X11 reports the key "1", with no sign of whether it repeats.
    static void send(QWidget& window, QEvent::Type type, quint64 time, Qt::Key meaning = Qt::Key_1)
    {
        QKeyEvent event(type, meaning, {}, 2 + xkbOffset, 0, 0);
        event.setTimestamp(time);
        QCoreApplication::sendEvent(window.windowHandle(), &event);
    }

private slots:
    void aPressOfAKeyThatIsDownIsARepeat()
    {
        const Keyboard keyboard;
        Listener window;
        window.show();
        send(window, QEvent::ShortcutOverride, 1);
        send(window, QEvent::KeyPress, 1);
        send(window, QEvent::KeyPress, 2);
        send(window, QEvent::KeyPress, 3, Qt::Key_Exclam);
        QCOMPARE(keyboard.held().size(), 1U);
        send(window, QEvent::KeyRelease, 4, Qt::Key_Exclam);
        QVERIFY(keyboard.held().empty());
        send(window, QEvent::KeyPress, 4);
        QCOMPARE(window.repeats, QList({false, true, true, false}));
    }

    void aHeldShortcutRepeatsOnlyIfItIsMeantTo()
    {
        const Keyboard keyboard;
        Listener window;
        window.show();
        for (const bool repeats : {false, true}) {
            QAction action;
            action.setShortcut(Qt::Key_1);
            action.setAutoRepeat(repeats);
            const QSignalSpy triggers(&action, &QAction::triggered);
            for (const quint64 time : {1, 2, 3}) {
                send(window, QEvent::ShortcutOverride, time);
                QShortcutEvent shortcut(action.shortcut(), 0);
                QCoreApplication::sendEvent(&action, &shortcut);
            }
            send(window, QEvent::KeyRelease, 4);
            QCOMPARE(triggers.size(), repeats ? 3 : 1);
        }
    }
};

QUARTERS_TEST(KeyboardTest)

} // namespace quarters::test

#include "KeyboardTest.moc"
