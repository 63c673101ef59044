#include "app/bots/BotProcess.h"

#include <QCoreApplication>
#include <QThread>
#include <QTimer>

namespace quarters {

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
    m_group.start(*this, command);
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
    m_group.kill();
    kill(); // It may not have founded its group yet.
}

} // namespace quarters
