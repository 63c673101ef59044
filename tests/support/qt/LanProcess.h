// Runs `quarters-cli host` and `join` beside a test, and keeps tests that run at once apart.
#pragma once

#include "tests/support/qt/TestMain.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

#include <csignal>

namespace quarters::test {

/// Generous, since the machine may be busy.
inline constexpr int lanPatienceMs = 60'000;

inline bool eventually(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, lanPatienceMs);
}

/// Confines this process and its children to a loopback address that no other has, so that
/// discovery meets only the test's own hosts. Only Linux has more than one such address.
inline void useOwnLoopbackAddress()
{
    QString address = "127.0.0.1";
#ifdef Q_OS_LINUX
    const qint64 id = QCoreApplication::applicationPid();
    address = QStringLiteral("127.%1.%2.%3").arg(1 + id / 65536 % 128).arg(id / 256 % 256).arg(id % 256);
#endif
    qputenv("QUARTERS_BIND", address.toLatin1());
}

/// For the init() of every test that opens sockets.
inline void prepareLanTest()
{
    useOwnLoopbackAddress();
#ifdef SIGPIPE
    // Qt ignores it in the programs, but Qt Test reports it as a crash.
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

/// Is killed when it goes out of scope.
class LanProcess {
public:
    /// The prefix is a command that runs it, such as `ip netns exec NAME`.
    explicit LanProcess(const QStringList& arguments, QStringList prefix = {})
    {
        prefix << programPath("quarters-cli") << arguments;
        m_process.start(prefix.front(), prefix.mid(1));
    }

    ~LanProcess() { kill(); }

    void kill()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    qint64 id() const { return m_process.processId(); }
    bool hasEnded() const { return m_process.state() == QProcess::NotRunning; }
    QString errors() { return m_errors += QString::fromUtf8(m_process.readAllStandardError()); }
    QString output() { return m_output += QString::fromUtf8(m_process.readAllStandardOutput()); }

    bool says(const QString& words)
    {
        return eventually([&] { return hasEnded() || errors().contains(words); }) && errors().contains(words);
    }

    /// Where a host listens, once it does.
    QString address()
    {
        says("\n");
        return QRegularExpression("Listening on (\\S+)").match(errors()).captured(1);
    }

    /// Waits for it.
    int exitStatus()
    {
        const bool ended = eventually([this] { return hasEnded(); });
        return ended && m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
    }

private:
    QProcess m_process;
    QString m_errors;
    QString m_output;
};

/// Rules under which two careful computer players go on for hours.
inline QStringList endlessRules()
{
    return {"--set", "width=255",        "--set", "height=255",
            "--set", "movesPerSecond=1", "--set", "roundsToWin=99"};
}

} // namespace quarters::test
