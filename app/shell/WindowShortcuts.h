// Makes the shortcuts of a window's actions work wherever the focus is, and in any keyboard layout.
#pragma once

#include <QWidget>

namespace quarters {

class WindowShortcuts : public QObject {
public:
    /// Becomes a child of the window.
    explicit WindowShortcuts(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_window;
};

} // namespace quarters
