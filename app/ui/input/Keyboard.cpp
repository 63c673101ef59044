#include "app/ui/input/Keyboard.h"

#include "app/ui/input/X11.h"

#include <QAction>
#include <QGuiApplication>
#include <QShortcut>

#include <algorithm>

namespace quarters {

namespace {

/// By its place if that is known, since its meaning may change while it is down.
bool isKeyOf(const QKeyEvent& event, const Keyboard::Held& held)
{
    const int scanCode = scanCodeOf(event);
    return scanCode != 0 ? held.scanCode == scanCode : held.key == physicalKeyOf(event);
}

void resendAsRepeat(QObject* window, QKeyEvent& press)
{
    QKeyEvent repeat(press.type(), press.key(), press.modifiers(), press.nativeScanCode(),
                     press.nativeVirtualKey(), press.nativeModifiers(), press.text(), true);
    repeat.setTimestamp(press.timestamp());
    QCoreApplication::sendEvent(window, &repeat);
    press.setAccepted(repeat.isAccepted());
}

bool refusesRepeats(const QObject* shortcutOwner)
{
    if (const auto* action = qobject_cast<const QAction*>(shortcutOwner))
        return !action->autoRepeat();
    const auto* shortcut = qobject_cast<const QShortcut*>(shortcutOwner);
    return shortcut != nullptr && !shortcut->autoRepeat();
}

QElapsedTimer startingNow()
{
    QElapsedTimer timer;
    timer.start();
    return timer;
}

} // namespace

Keyboard::Keyboard()
{
    x11::repeatWithoutReleases();
    qApp->installEventFilter(this);
    qApp->installNativeEventFilter(this);
}

bool Keyboard::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Shortcut)
        return m_isRepeating && refusesRepeats(watched);
    if (type == QEvent::ApplicationDeactivate)
        release([](const Held& /*held*/) { return true; });

    // A key that is a shortcut comes only as the offer to override it. Others come as both.
    const bool isKey
        = type == QEvent::ShortcutOverride || type == QEvent::KeyPress || type == QEvent::KeyRelease;
    if (!isKey || !watched->isWindowType())
        return false;
    auto& key = *static_cast<QKeyEvent*>(event);
    if (type == QEvent::KeyRelease) {
        if (!key.isAutoRepeat())
            release([&key](const Held& held) { return isKeyOf(key, held); });
        return false;
    }
    if (!notePress(key))
        return false;
    resendAsRepeat(watched, key);
    return true;
}

bool Keyboard::notePress(const QKeyEvent& press)
{
    auto held = std::ranges::find_if(m_held, [&press](const Held& other) { return isKeyOf(press, other); });
    if (held == m_held.end())
        held = m_held.insert(m_held.end(), {physicalKeyOf(press), scanCodeOf(press), startingNow()});
    if (!held->pressedAt)
        held->pressedAt = press.timestamp();
    m_isRepeating = held->scanCode != 0 && held->pressedAt != press.timestamp();
    return m_isRepeating && !press.isAutoRepeat();
}

void Keyboard::release(const std::function<bool(const Held&)>& isUp)
{
    const std::vector<Held> before = m_held;
    std::erase_if(m_held, isUp);
    for (const Held& held : before) {
        if (isUp(held))
            emit released(held.key);
    }
}

bool Keyboard::nativeEventFilter(const QByteArray& type, void* message, qintptr* /*result*/)
{
    // Qt does not report a brief grab by the window manager. Queued behind the keys that came before.
    if (x11::isKeyboardRegained(type, message))
        QMetaObject::invokeMethod(this, &Keyboard::askServer, Qt::QueuedConnection);
    return false;
}

void Keyboard::askServer()
{
    std::set<int> down = x11::scanCodesDown();
    release([&down](const Held& held) { return !down.contains(held.scanCode); });
    for (const Held& held : m_held)
        down.erase(held.scanCode);
    for (const int scanCode : down) {
        if (const auto key = keyWithScanCode(scanCode))
            m_held.push_back({*key, scanCode, startingNow()});
    }
}

} // namespace quarters
