#include "app/shell/WindowFitter.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWindow>

#include <algorithm>
#include <utility>

namespace quarters {

namespace {

constexpr QSize firstSize(1280, 720);
constexpr QSize leastSize(760, 540);  ///< The window is smaller only on a screen that is.
constexpr QSize pageSize(800, 600);   ///< Every page fits in this.
constexpr QSize roomySize(1440, 810); ///< In a larger window, the interface grows.

/// How many times `part` fits in `whole`. It is rounded down to steps, so that a drag seldom changes it.
qreal timesThatFit(QSize part, QSize whole, int stepsInOne)
{
    const int steps
        = std::min(stepsInOne * whole.width() / part.width(), stepsInOne * whole.height() / part.height());
    return static_cast<qreal>(steps) / stepsInOne;
}

qreal zoomFor(QSize window)
{
    if (window.expandedTo(leastSize) != window)
        return std::max(0.5, timesThatFit(pageSize, window, 20));
    return std::max(1.0, timesThatFit(roomySize, window, 4));
}

} // namespace

WindowFitter::WindowFitter(QWidget& window, Look& look, const QByteArray& saved)
    : QObject(&window)
    , m_window(window)
    , m_look(look)
{
    if (!window.restoreGeometry(saved))
        window.resize(firstSize.expandedTo(window.screen()->availableSize() * 2 / 3));
    limitSize(window.screen()->availableSize());
    look.setZoom(zoomFor(window.size()));
    window.installEventFilter(this);
    m_settling.setSingleShot(true);
    m_settling.setInterval(100);
    connect(&m_settling, &QTimer::timeout, this, &WindowFitter::fitToScreen);
    for (const QScreen* screen : QGuiApplication::screens()) {
        connect(screen, &QScreen::availableGeometryChanged, this, [this] {
            m_fittedFrame.reset();
            m_settling.start();
        });
    }
}

bool WindowFitter::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (watched == &m_window && type == QEvent::Show)
        m_window.windowHandle()->installEventFilter(this);
    if (watched == &m_window && type == QEvent::Resize)
        m_look.setZoom(zoomFor(m_window.size()));
    if (type == QEvent::Expose && !std::exchange(m_wasExposed, true))
        fitToScreen();
    if (type == QEvent::Expose || type == QEvent::Resize || type == QEvent::WindowStateChange)
        m_settling.start();
    return false;
}

void WindowFitter::limitSize(QSize room)
{
    // Without a minimum of its own, the window would grow while a dock and a wide page change places.
    m_window.setMinimumSize(leastSize.boundedTo(room));
    if (m_window.windowState() == Qt::WindowNoState)
        m_window.resize(m_window.size().boundedTo(room));
}

/// The size of the title bar is known only once the window is on the screen. A maximised window is fitted
/// when it returns to its normal size.
void WindowFitter::fitToScreen()
{
    const QWindow* handle = m_window.windowHandle();
    if (handle == nullptr || !handle->isExposed() || m_fittedFrame == handle->frameMargins())
        return;
    // One pixel is spare, because the frame is rounded to whole pixels at a scale such as 150%.
    const QRect room = m_window.screen()->availableGeometry() - handle->frameMargins() - QMargins(0, 0, 1, 1);
    limitSize(room.size());
    if (m_window.windowState() != Qt::WindowNoState)
        return;
    m_fittedFrame = handle->frameMargins();
    if (QRect place = m_window.geometry(); !room.contains(place)) {
        place.moveLeft(std::max(room.left(), std::min(place.left(), room.right() + 1 - place.width())));
        place.moveTop(std::max(room.top(), std::min(place.top(), room.bottom() + 1 - place.height())));
        m_window.setGeometry(place);
    }
}

} // namespace quarters
