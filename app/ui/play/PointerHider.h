// Hides the mouse pointer over a widget, except while it moves.
#pragma once

#include <QTimer>
#include <QWidget>

namespace quarters {

class PointerHider : public QObject {
public:
    explicit PointerHider(QWidget& widget);

    void setHiding(bool isHiding);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_widget;
    QTimer m_idleTimer;
    bool m_isHiding = false;
};

} // namespace quarters
