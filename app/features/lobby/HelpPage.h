// How to play one game, with the keys that are really bound.
#pragma once

#include "app/shell/Shell.h"

#include <QLabel>

namespace quarters {

class HelpPage : public QWidget {
    Q_OBJECT

public:
    explicit HelpPage(Shell& shell);

signals:
    void backRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    Shell& m_shell;
    QLabel* m_title;
    QLabel* m_text;
    KeyHints* m_gameKeys = new KeyHints;
};

} // namespace quarters
