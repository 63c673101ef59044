#include "app/bots/OutsidePlayer.h"

#include "app/formats/DatumJson.h"
#include "editor/shared/text/Translated.h"

namespace quarters {

namespace {

constexpr qint64 longestBotLine = qint64{256} * 1024;
constexpr int mostUnaskedLines = 1000;

} // namespace

OutsidePlayer::OutsidePlayer(const GameDefinition& game, int seat, const QString& command)
    : m_isJson(game.botProtocol->isJson)
    , m_seat(seat)
    , m_adapter(game.botProtocol->createAdapter(seat))
{
    m_sinceLastSent.start();
    QObject::connect(&m_process, &QProcess::readyReadStandardOutput, &m_process, [this] { readLines(); });
    QObject::connect(&m_process, &QProcess::errorOccurred, &m_process, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            fail(phrase("Bots", "\"%1\" could not be started.").arg(literal(m_process.program())));
    });
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    if (QProcess::splitCommand(command).isEmpty())
        fail(phrase("Bots", "No program has been named for it."));
    else
        m_process.startCommand(command);
}

OutsidePlayer::~OutsidePlayer()
{
    m_process.disconnect();
    m_process.kill();
    m_process.waitForFinished(1000);
}

BotAdapter::Need OutsidePlayer::exchangeMessages(const Match& match, int waitMs)
{
    try {
        if (!m_hasFailed) {
            m_adapter->observe(match.game());
            sendWhatIsDue();
            m_process.waitForReadyRead(m_adapter->need() == BotAdapter::Need::Nothing ? 0 : waitMs);
            m_adapter->observe(match.game()); // What it said may have made it ready for a question.
            checkIsResponding();
        }
    } catch (const Refusal& refusal) {
        fail(refusal.problems().front().message);
    }
    return m_hasFailed ? BotAdapter::Need::Nothing : m_adapter->need();
}

void OutsidePlayer::sendWhatIsDue()
{
    std::ranges::move(m_adapter->takeOutgoing(), std::back_inserter(m_unsent));
    for (; !m_unsent.empty() && m_sinceLastSent.elapsed() >= m_unsent.front().afterMs; m_unsent.pop_front()) {
        const Datum& message = m_unsent.front().message;
        m_process.write(QByteArray::fromStdString((m_isJson ? writeDatum(message) : message.text) + '\n'));
        m_sinceLastSent.start();
        m_linesSinceLastSent = 0;
    }
}

void OutsidePlayer::readLines()
{
    try {
        while (!m_hasFailed && m_process.canReadLine() && ++m_linesSinceLastSent < mostUnaskedLines) {
            const std::string line = m_process.readLine().trimmed().toStdString();
            if (std::ssize(line) > longestBotLine)
                throw Refusal(phrase("Bots", "It says far too much."));
            if (!line.empty())
                m_adapter->receive(m_isJson ? readDatum(line) : Datum::of(line));
            m_hasAnswered = true;
        }
        if (m_linesSinceLastSent >= mostUnaskedLines || m_process.bytesAvailable() > longestBotLine)
            throw Refusal(phrase("Bots", "It says far too much."));
    } catch (const Refusal& refusal) {
        fail(refusal.problems().front().message);
    }
}

void OutsidePlayer::checkIsResponding()
{
    sendWhatIsDue();
    if (m_adapter->need() == BotAdapter::Need::Nothing)
        return;
    if (m_process.state() == QProcess::NotRunning)
        throw Refusal(phrase("Bots", "It has ended."));
    const std::chrono::milliseconds limit = m_hasAnswered ? longestAnswer : longestStart;
    if (m_unsent.empty() && m_sinceLastSent.hasExpired(limit.count()))
        throw Refusal(phrase("Bots", "It did not answer in time."));
}

void OutsidePlayer::act(const Match& match, Input& input)
{
    if (!m_hasFailed)
        m_adapter->act(match.game(), input);
    else if (match.format().seats == 1)
        m_adapter->giveUp(input);
    else if (!match.hasLeft(m_seat))
        input.push_back({m_seat, leaveButton});
}

void OutsidePlayer::fail(const Text& cause)
{
    if (std::exchange(m_hasFailed, true))
        return;
    m_unreportedFailure = phrase("Bots", "The bot in seat %1 loses. %2").arg(m_seat + 1).arg(cause);
    m_process.kill();
}

} // namespace quarters
