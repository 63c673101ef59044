// Keeps a window on its screen, title bar included, and zooms the interface to suit the window's size.
#pragma once

#include "app/ui/look/Look.h"

#include <QTimer>
#include <QWidget>

#include <optional>

namespace quarters {

class WindowFitter : public QObject {
public:
    /// Becomes a child of the window, which is not shown yet. `saved` is from saveGeometry(), or empty.
    WindowFitter(QWidget& window, Look& look, const QByteArray& saved);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void limitSize(QSize room);
    void fitToScreen();

    QWidget& m_window;
    Look& m_look;
    QTimer m_settling; ///< Waits until the window manager has finished placing the window.
    /// The frame with which the window was last fitted. Until that changes, the user may put the window
    /// anywhere.
    std::optional<QMargins> m_fittedFrame;
    bool m_wasExposed = false;
};

} // namespace quarters
