// Holds off the desktop's screen saver, which sees neither a gamepad nor somebody watching. Desktops are
// asked over D-Bus; under a bare window manager it is the X server that counts the idle time.
#pragma once

#include <QDBusConnection>
#include <QDBusPendingCall>
#include <QTimer>

#include <functional>
#include <optional>

namespace quarters {

class ScreenSaver : public QObject {
    Q_OBJECT

public:
    /// Asked for only when it is needed, so that start-up does not wait for it.
    using Bus = std::function<QDBusConnection()>;

    explicit ScreenSaver(Bus bus);

    /// Never waits for the desktop.
    void setInhibited(bool inhibited);

private:
    void inhibit();
    void release();

    Bus m_bus;
    std::optional<QDBusPendingCall> m_request; ///< Its answer is the cookie that ends it.
    QTimer m_idleReset;
};

} // namespace quarters
