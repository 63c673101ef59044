// Keeps the screen awake while any match or replay runs, and only then.
#pragma once

#include "app/features/preferences/ScreenSaver.h"
#include "app/services/Matches.h"

#include <QSet>

namespace quarters {

class ScreenWaker : public QObject {
public:
    explicit ScreenWaker(Matches& matches, ScreenSaver::Bus bus = &QDBusConnection::sessionBus);

private:
    void follow(const Driver& driver);
    void setRunning(const Driver& driver, bool isRunning);

    ScreenSaver m_screenSaver;
    QSet<const Driver*> m_running;
};

} // namespace quarters
