// How to play one game, with the keys that are really bound.
#pragma once

#include "app/services/Services.h"

#include <QLabel>

namespace quarters {

class HelpPage : public QWidget {
    Q_OBJECT

public:
    explicit HelpPage(const Services& services);

signals:
    void backRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    const Services& m_services;
    QLabel* m_title;
    QLabel* m_text;
    KeyHints* m_gameKeys = new KeyHints;
};

} // namespace quarters
