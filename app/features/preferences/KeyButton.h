// Shows a bound key. Once pressed, it takes the next key as the new one; Delete removes it.
#pragma once

#include "app/ui/input/PhysicalKey.h"

#include <QPushButton>

namespace quarters {

class KeyButton : public QPushButton {
    Q_OBJECT

public:
    KeyButton();

    /// An empty name is a free place. A key in conflict is marked by a sign as well as a colour.
    void showKey(const QString& name, bool isInConflict);

signals:
    void keyChosen(quarters::PhysicalKey key);
    void cleared();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool takeKey(const QKeyEvent& press);
    void showText();

    QString m_name;
    bool m_isInConflict = false;
};

} // namespace quarters
