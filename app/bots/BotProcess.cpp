#include "app/bots/BotProcess.h"

#include <QCoreApplication>
#include <QThread>
#include <QTimer>

#include <utility>

#ifdef Q_OS_UNIX
#include <array>
#include <atomic>
#include <csignal>
#include <unistd.h>
#endif

namespace quarters {

namespace {

#ifdef Q_OS_UNIX
/// The process groups of the running bots, with 0 in the free places. A signal handler reads them.
std::array<std::atomic<pid_t>, 256> botGroups;

void replaceBotGroup(pid_t old, pid_t replacement)
{
    for (std::atomic<pid_t>& group : botGroups) {
        if (pid_t expected = old; group.compare_exchange_strong(expected, replacement))
            return;
    }
}

void killBotsAndDie(int signal)
{
    for (const pid_t group : botGroups) {
        if (group != 0)
            ::kill(-group, SIGKILL);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// Ctrl+C in a terminal does not reach a group of its own, so a signal that ends us has to end the bots.
void killBotsAtFatalSignals()
{
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
        struct sigaction action{};
        if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_DFL)
            std::signal(signal, killBotsAndDie);
    }
}
#endif

} // namespace

BotProcess::BotProcess()
{
    setProcessChannelMode(QProcess::ForwardedErrorChannel);
    connect(this, &QProcess::finished, this, &BotProcess::killGroup);
    // During a countdown nobody takes its lines, and a flood of them would fill the memory.
    connect(this, &QProcess::readyReadStandardOutput, this, [this] {
        if (bytesAvailable() > mostUnreadBytes)
            closeReadChannel(QProcess::StandardOutput);
    });
}

BotProcess::~BotProcess()
{
    waitForFinished(static_cast<int>(m_deadline.remainingTime()));
    killGroup();
    waitForFinished(static_cast<int>(timeToQuit.count()));
    disconnect();
}

void BotProcess::run(const QString& command)
{
#ifdef Q_OS_UNIX
    killBotsAtFatalSignals();
    // A signal has to wait until the group is on the list, or the bot would outlive us.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    setChildProcessModifier([before] {
        setpgid(0, 0);
        pthread_sigmask(SIG_SETMASK, &before, nullptr);
    });
    startCommand(command);
    m_group = processId();
    replaceBotGroup(0, static_cast<pid_t>(m_group));
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
#else
    startCommand(command);
#endif
}

void BotProcess::end(std::unique_ptr<BotProcess> process, const QByteArray& lastWords)
{
    if (process->state() == QProcess::NotRunning)
        return;
    process->closeReadChannel(QProcess::StandardOutput);
    if (lastWords.isEmpty()) {
        process->killGroup();
    } else {
        process->write(lastWords);
        process->closeWriteChannel();
        process->m_deadline.setRemainingTime(timeToQuit);
    }
    if (QThread::currentThread()->loopLevel() == 0)
        return; // Nothing else is waiting, so the destructor can.

    BotProcess* ending = process.release();
    ending->setParent(QCoreApplication::instance());
    QTimer::singleShot(timeToQuit, ending, &BotProcess::killGroup);
    connect(ending, &QProcess::stateChanged, ending, [ending](QProcess::ProcessState state) {
        if (state == QProcess::NotRunning)
            ending->deleteLater();
    });
}

void BotProcess::killGroup()
{
#ifdef Q_OS_UNIX
    if (const auto group = static_cast<pid_t>(std::exchange(m_group, 0)); group != 0) {
        ::kill(-group, SIGKILL);
        replaceBotGroup(group, 0);
    }
#endif
    kill(); // It may not have founded its group yet.
}

} // namespace quarters
