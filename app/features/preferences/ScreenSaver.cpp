#include "app/features/preferences/ScreenSaver.h"

#include <QDBusMessage>
#include <QDBusPendingReply>
#include <QGuiApplication>

#ifdef QUARTERS_WITH_X11
#include <xcb/xcb.h>
#endif

namespace quarters {

namespace {

constexpr int idleResetMs = 1000;

QDBusMessage screenSaverCall(const QString& method, const QVariantList& arguments)
{
    const QString name = QStringLiteral("org.freedesktop.ScreenSaver");
    QDBusMessage call
        = QDBusMessage::createMethodCall(name, QStringLiteral("/org/freedesktop/ScreenSaver"), name, method);
    call.setArguments(arguments);
    return call;
}

void resetIdleTimeOfX11()
{
#ifdef QUARTERS_WITH_X11
    if (QGuiApplication::platformName()
        != u"xcb") // Off screen, Qt offers the interface without a connection.
        return;
    xcb_connection_t* server = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection();
    xcb_force_screen_saver(server, XCB_SCREEN_SAVER_RESET);
    xcb_flush(server);
#endif
}

} // namespace

ScreenSaver::ScreenSaver(Bus bus) : m_bus(std::move(bus))
{
    connect(&m_idleReset, &QTimer::timeout, this, &resetIdleTimeOfX11);
}

void ScreenSaver::setInhibited(bool inhibited)
{
    if (inhibited == m_request.has_value())
        return;
    if (inhibited)
        inhibit();
    else
        release();
}

void ScreenSaver::inhibit()
{
    m_request = m_bus().asyncCall(screenSaverCall(
        QStringLiteral("Inhibit"), {QCoreApplication::applicationName(), tr("A game is running")}));
    resetIdleTimeOfX11();
    m_idleReset.start(idleResetMs);
}

void ScreenSaver::release()
{
    m_idleReset.stop();
    const QDBusPendingCall request = *std::exchange(m_request, std::nullopt);
    if (request.isError()) // With no bus, a watcher would wait for ever.
        return;
    // The cookie may still be on its way. If the program ends first, leaving the bus does the same.
    auto* watcher = new QDBusPendingCallWatcher(request, this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        if (const QDBusPendingReply<uint> cookie = *watcher; cookie.isValid())
            m_bus().send(screenSaverCall(QStringLiteral("UnInhibit"), {cookie.value()}));
        watcher->deleteLater();
    });
}

} // namespace quarters
