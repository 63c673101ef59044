// Knows which keys are down, wherever in the program the focus is, and since when.
//
// It also makes QKeyEvent::isAutoRepeat() reliable. Under X11 a repeat is a release and a press, and
// Qt guesses from its queue that the two belong together, which fails on a busy machine (QTBUG-57335).
// So the server is asked to send no such releases, and a press of a key that is down is marked here.
#pragma once

#include "app/ui/input/PhysicalKey.h"

#include <QAbstractNativeEventFilter>
#include <QElapsedTimer>

#include <functional>
#include <vector>

namespace quarters {

class Keyboard : public QObject, private QAbstractNativeEventFilter {
    Q_OBJECT

public:
    struct Held {
        PhysicalKey key;
        int scanCode;
        QElapsedTimer since;
        std::optional<quint64> pressedAt; ///< The event's timestamp, unless it went to another program.
    };

    Keyboard();

    const std::vector<Held>& held() const { return m_held; }

signals:
    /// Also for one that was let go in another program, or whose release will go there.
    void released(quarters::PhysicalKey key);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool nativeEventFilter(const QByteArray& type, void* message, qintptr* result) override;
    /// True if it is a repeat that Qt has not marked.
    bool notePress(const QKeyEvent& press);
    void release(const std::function<bool(const Held&)>& isUp);
    void askServer();

    std::vector<Held> m_held;
    bool m_isRepeating = false;
};

} // namespace quarters
