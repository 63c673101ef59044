// An outside program, together with whatever it starts. A bot is often a script that runs the real one, and
// none of them may outlive the match.
#pragma once

#include "app/bots/ProcessGroup.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <chrono>
#include <memory>

namespace quarters {

class BotProcess : public QProcess {
public:
    /// How long a program has to end by itself.
    static constexpr std::chrono::milliseconds timeToQuit{500};
    static constexpr qint64 mostUnreadBytes
        = qint64{256} * 1024; ///< Whatever it says beyond that is dropped.

    BotProcess();
    /// Waits for what is left of its time to quit, if it was given any, and kills it.
    ~BotProcess() override;

    /// The command is split into words, and no shell sees it.
    void run(const QString& command);

    /// Writes the last words, gives the program its time to quit, and then kills it. Without last words it is
    /// killed at once. Where an event loop runs, this returns without waiting.
    static void end(std::unique_ptr<BotProcess> process, const QByteArray& lastWords);

private:
    void killGroup();

    ProcessGroup m_group;
    QDeadlineTimer m_deadline{0};
};

} // namespace quarters
