#include "app/shell/LogOut.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <array>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace quarters {

void quitOnSignals()
{
#ifdef Q_OS_UNIX
    // A signal handler may call almost nothing, so it wakes the event loop through a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, qApp);
    // The pipe is never read, so a signal that comes before the main loop runs still ends it.
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [] { QCoreApplication::exit(0); });
    QObject::connect(qApp, &QCoreApplication::aboutToQuit, notifier,
                     [notifier] { notifier->setEnabled(false); });
    const auto wake = [](int /*number*/) { [[maybe_unused]] const auto written = write(ends[1], "!", 1); };
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        if (std::signal(number, wake) == SIG_IGN) // A signal that was ignored, as under nohup, stays so.
            std::signal(number, SIG_IGN);
    }
#endif
}

} // namespace quarters
