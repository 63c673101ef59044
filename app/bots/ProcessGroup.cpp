#include "app/bots/ProcessGroup.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <cstddef>
#include <vector>
#else
#include <array>
#include <atomic>
#include <csignal>
#include <unistd.h>
#include <utility>
#endif

namespace quarters {

#ifdef Q_OS_WIN

/// A job object. Windows ends its processes when the handle closes, so also if we crash.
struct ProcessGroup::Native {
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    STARTUPINFOEXW startup{};
    std::vector<std::byte> attributes;

    Native()
    {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

        // With this attribute a process is in the job from its start, so no child of it can slip out.
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        attributes.resize(size);
        startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
        InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
        UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, &job,
                                  sizeof job, nullptr, nullptr);
    }

    ~Native()
    {
        DeleteProcThreadAttributeList(startup.lpAttributeList);
        CloseHandle(job);
    }
};

void ProcessGroup::start(QProcess& process, const QString& command)
{
    STARTUPINFOEXW& startup = m_native->startup;
    process.setCreateProcessArgumentsModifier([&startup](QProcess::CreateProcessArguments* arguments) {
        startup.StartupInfo = *arguments->startupInfo;
        startup.StartupInfo.cb = sizeof startup;
        arguments->startupInfo = &startup.StartupInfo;
        arguments->flags |= EXTENDED_STARTUPINFO_PRESENT;
    });
    process.startCommand(command);
}

void ProcessGroup::kill()
{
    TerminateJobObject(m_native->job, 1);
}

#else

namespace {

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

} // namespace

struct ProcessGroup::Native {
    pid_t group = 0; ///< 0 once the group has been killed.
};

void ProcessGroup::start(QProcess& process, const QString& command)
{
    killBotsAtFatalSignals();
    // A signal has to wait until the group is on the list, or the bot would outlive us.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    process.setChildProcessModifier([before] {
        setpgid(0, 0);
        pthread_sigmask(SIG_SETMASK, &before, nullptr);
    });
    process.startCommand(command);
    m_native->group = static_cast<pid_t>(process.processId());
    replaceBotGroup(0, m_native->group);
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

void ProcessGroup::kill()
{
    if (const pid_t group = std::exchange(m_native->group, 0); group != 0) {
        ::kill(-group, SIGKILL);
        replaceBotGroup(group, 0);
    }
}

#endif

ProcessGroup::ProcessGroup() : m_native(std::make_unique<Native>()) {}

ProcessGroup::~ProcessGroup()
{
    kill();
}

} // namespace quarters
