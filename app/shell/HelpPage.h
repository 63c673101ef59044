// How to play one game, with the keys that are really bound.
#pragma once

#include "app/ui/input/LocalInput.h"

#include <QLabel>

namespace quarters {

class HelpPage : public QWidget {
    Q_OBJECT

public:
    HelpPage();

    void explain(const MatchPlan& plan, const LocalInput& input);

signals:
    void backRequested();

private:
    QLabel* m_title;
    QLabel* m_text;
    KeyHints* m_gameKeys = new KeyHints;
};

} // namespace quarters
