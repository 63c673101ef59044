// The window as a program of its own, for tests that need signals or a real X server.
#pragma once

#include "app/formats/ReplayFormat.h"
#include "app/store/files/Files.h"
#include "app/store/scores/ScoreStore.h"
#include "tests/support/window/Player.h"

#include <QProcess>

namespace quarters::test {

/// The process is ended when this goes out of scope.
class Program : public QProcess {
public:
    explicit Program(const QStringList& words) { start(words.front(), words.mid(1)); }
    ~Program() override
    {
        terminate();
        waitForFinished();
    }
};

/// An X server of the test's own. The prefix is a command that runs it, such as `nice`.
class XServer : public Program {
public:
    XServer(const QString& size, const QStringList& options = {}, const QStringList& prefix = {})
        : Program(prefix
                  + QStringList{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size + "x24"}
                  + options)
    {
    }

    /// Waits until it is up, and makes it the display of the programs that are started from now on.
    [[nodiscard]] bool becomeDisplay()
    {
        return waitForReadyRead(patienceMs) && qputenv("DISPLAY", ':' + readAll().trimmed());
    }
};

/// The newest copy of a game, held or not. Its length is 0 if there is none.
inline Replay keptCopy()
{
    QByteArray file;
    ScoreStore(catalog(), dataFolder()).file().read([&](sql::Connection& database) {
        file = database.value("SELECT file FROM kept_games ORDER BY kept_at DESC").toByteArray();
    });
    return file.isEmpty() ? Replay() : readReplay(file.toStdString(), catalog());
}

/// It polls seldom, so as to leave the processor to the program.
inline bool waitForCopy(const std::function<bool(const Replay&)>& condition)
{
    return QTest::qWaitFor(
        [&] {
            QTest::qWait(100);
            return condition(keptCopy());
        },
        patienceMs);
}

} // namespace quarters::test
