#include "tests/support/window/Player.h"

#include "editor/form/RowGroup.h"

#include <QApplication>
#include <QComboBox>
#include <QMimeData>

#include <utility>

namespace quarters::test {

Player::Player(LaunchOptions options, GameList games) : m_arcade(std::move(games), std::move(options))
{
    shell().activateWindow();
    if (!QTest::qWaitForWindowActive(&shell(), patienceMs))
        qFatal("The window did not become active.");
}

State Player::state()
{
    if (game() == nullptr)
        return State::Empty;
    if (game()->phase() == Driver::Phase::Playing)
        return matchPage()->isCountingDown() || matchPage()->waitsForFirstKey() ? State::CountingDown
                                                                                : State::Playing;
    return game()->phase() == Driver::Phase::Paused ? State::Paused : State::Over;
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

bool Player::changeLanguage(const QString& name)
{
    tap(Qt::Key_Comma, Qt::ControlModifier);
    click("general");
    const QPointer box = find<QComboBox>("language");
    box->setCurrentIndex(box->findText(name));
    return waitFor([&] { return box.isNull(); });
}

bool Player::waitFor(const std::function<bool()>& condition)
{
    const auto holds = [&] {
        if (MatchPage* page = matchPage(); page != nullptr && page->waitsForFirstKey())
            QTest::keyClick(shell().windowHandle(), Qt::Key_Return);
        return condition();
    };
    return QTest::qWaitFor(holds, patienceMs);
}

bool Player::waitFor(State state)
{
    return waitFor([&] { return this->state() == state; });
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

void Player::unfold(const QString& objectName)
{
    for (RowGroup* group : shell().findChildren<RowGroup*>()) {
        if (group->findChild<QWidget*>(objectName) != nullptr)
            group->open();
    }
}

void Player::drop(const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent arrival({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent landing({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&shell(), &arrival);
    QApplication::sendEvent(&shell(), &landing);
}

} // namespace quarters::test
