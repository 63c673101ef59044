#include "tests/support/window/Player.h"

#include <QApplication>

#include <utility>

namespace quarters::test {

Player::Player(LaunchOptions options, GameList games) : m_arcade(std::move(games), std::move(options))
{
    shell().activateWindow();
    if (!QTest::qWaitForWindowActive(&shell(), patienceMs))
        qFatal("The window did not become active.");
}

QWindow* Player::focusedWindow()
{
    QCoreApplication::processEvents();
    QWindow* focused = QApplication::focusWindow();
    return focused != nullptr ? focused : shell().windowHandle();
}

void Player::tap(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(focusedWindow(), key, modifiers);
}

void Player::hold(Qt::Key key)
{
    QTest::keyPress(focusedWindow(), key);
}

void Player::release(Qt::Key key)
{
    QTest::keyRelease(focusedWindow(), key);
}

void Player::type(const QString& text)
{
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, focusedWindow(), static_cast<Qt::Key>(letter.toUpper().unicode()),
                            QString(letter), {});
}

void Player::click(const QString& objectName)
{
    QWidget* widget = findVisible(objectName);
    if (widget == nullptr)
        QTest::qFail(qPrintable("Nothing visible is called " + objectName), __FILE__, __LINE__);
    else
        QTest::mouseClick(widget, Qt::LeftButton);
}

bool Player::waitFor(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, patienceMs);
}

bool Player::waitFor(PlayPage::State state)
{
    return waitFor([&] { return playPage().state() == state; });
}

QWidget* Player::findVisible(const QString& objectName)
{
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->objectName() == objectName && widget->isVisible())
            return widget;
    }
    return nullptr;
}

QString Player::textOf(const QString& objectName)
{
    const QWidget* widget = findVisible(objectName);
    return widget != nullptr ? widget->property("text").toString() : QString();
}

} // namespace quarters::test
