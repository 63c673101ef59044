#include "app/bots/OutsidePlayer.h"

#include "app/formats/DatumJson.h"
#include "editor/shared/text/Translated.h"

namespace quarters {

namespace {

constexpr int mostUnaskedLines = 1000;

} // namespace

OutsidePlayer::OutsidePlayer(const Setup& setup, int seat, const QString& command)
    : m_isJson(setup.game->botProtocol->isJson)
    , m_seat(seat)
{
    try {
        m_adapter = setup.game->botProtocol->createAdapter(setup.rules, seat);
        if (QProcess::splitCommand(command).isEmpty())
            throw Refusal(phrase("Bots", "No program has been named for it."));
        m_process = std::make_unique<BotProcess>();
        m_process->run(command);
        m_sinceLastSent.start();
    } catch (const Refusal& refusal) {
        fail(refusal.problems().front().message);
    }
}

OutsidePlayer::~OutsidePlayer()
{
    endProgram();
}

BotAdapter::Need OutsidePlayer::exchangeMessages(const Match& match, int waitMs)
{
    try {
        if (m_process) {
            m_adapter->observe(match.game());
            sendWhatIsDue();
            m_process->waitForReadyRead(m_adapter->need() == BotAdapter::Need::Nothing ? 0 : waitMs);
            readLines();
            m_adapter->observe(match.game()); // What it said may have made it ready for a question.
            sendWhatIsDue();
            checkIsResponding();
        }
    } catch (const Refusal& refusal) {
        fail(refusal.problems().front().message);
    }
    return m_process ? m_adapter->need() : BotAdapter::Need::Nothing;
}

QByteArray OutsidePlayer::lineOf(const Datum& message) const
{
    return QByteArray::fromStdString((m_isJson ? writeDatum(message) : message.text) + '\n');
}

void OutsidePlayer::sendWhatIsDue()
{
    std::ranges::move(m_adapter->takeOutgoing(), std::back_inserter(m_unsent));
    for (; !m_unsent.empty() && m_sinceLastSent.elapsed() >= m_unsent.front().afterMs; m_unsent.pop_front()) {
        if (m_process->state() != QProcess::NotRunning)
            m_process->write(lineOf(m_unsent.front().message));
        m_sinceLastSent.start();
        m_linesSinceLastSent = 0;
    }
}

void OutsidePlayer::readLines()
{
    const bool isFlooded = m_process->bytesAvailable() > BotProcess::mostUnreadBytes;
    while (!isFlooded && m_process->canReadLine() && ++m_linesSinceLastSent < mostUnaskedLines) {
        const std::string line = m_process->readLine().trimmed().toStdString();
        if (!line.empty())
            m_adapter->receive(m_isJson ? readDatum(line) : Datum::of(line));
        m_hasAnswered = true;
    }
    if (isFlooded || m_linesSinceLastSent >= mostUnaskedLines)
        throw Refusal(phrase("Bots", "It says far too much."));
}

void OutsidePlayer::checkIsResponding()
{
    if (m_process->error() == QProcess::FailedToStart)
        throw Refusal(phrase("Bots", "\"%1\" could not be started.").arg(literal(m_process->program())));
    if (m_adapter->need() == BotAdapter::Need::Nothing)
        return;
    if (m_process->state() == QProcess::NotRunning)
        throw Refusal(phrase("Bots", "It has ended."));
    const std::chrono::milliseconds limit = m_hasAnswered ? longestAnswer : longestStart;
    if (m_unsent.empty() && m_sinceLastSent.hasExpired(limit.count()))
        throw Refusal(phrase("Bots", "It did not answer in time."));
}

void OutsidePlayer::act(const Match& match, Input& input)
{
    if (m_process)
        m_adapter->act(match.game(), input);
    else if (match.format().seats == 1)
        m_adapter->giveUp(input);
    else if (!match.hasLeft(m_seat))
        input.push_back({m_seat, leaveButton});
}

void OutsidePlayer::fail(const Text& cause)
{
    if (m_adapter && m_adapter->hasStarted())
        m_unreportedFailure = phrase("Bots", "The bot in seat %1 loses. %2").arg(m_seat + 1).arg(cause);
    else
        m_startFailure = phrase("Bots", "The bot in seat %1 did not start. %2").arg(m_seat + 1).arg(cause);
    endProgram();
}

void OutsidePlayer::endProgram()
{
    if (!m_process)
        return;
    m_adapter->finish();
    QByteArray lastWords;
    for (const BotAdapter::Outgoing& outgoing : m_adapter->takeOutgoing())
        lastWords += lineOf(outgoing.message);
    BotProcess::end(std::move(m_process), lastWords);
}

} // namespace quarters
