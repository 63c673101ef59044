// The part of a daily level's result card that shows the streak, and copies the result as a line for a chat.
#pragma once

#include "app/services/Services.h"

#include <QLabel>

namespace quarters {

class DailyCard : public QWidget {
    Q_OBJECT

public:
    DailyCard(Services& services, LevelRef level, const Win& win);

private:
    QString streakText() const;
    QString lineForAChat() const;

    Services& m_services;
    LevelRef m_level;
    Win m_win;
};

} // namespace quarters
