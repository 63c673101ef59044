#include "app/features/leaderboard/ReplayDriver.h"

#include "app/store/scores/Entry.h"
#include "app/ui/input/PhysicalKey.h"
#include "app/ui/play/SeatMarks.h"

#include <QDeadlineTimer>

namespace quarters {

ReplayDriver::ReplayDriver(std::string file, const GameList& games, ReplayUse use)
{
    const CheckLimits limits = use == ReplayUse::Own ? CheckLimits{.effort = std::nullopt} : CheckLimits{};
    checkInBackground([file = std::move(file), games, use] { return readReplay(file, games, use); }, limits,
                      this,
                      [this](const SharedTimeline& timeline) {
                          m_timeline = timeline;
                          m_phase = Phase::Paused;
                          seek(0);
                          emit checked();
                      },
                      [this](const Problems& problems) { emit refused(problems); });
}

std::vector<Text> ReplayDriver::seatNames() const
{
    if (!m_timeline || m_timeline->replay().plan.setup.format().seats < 2)
        return {};
    SeatNames names;
    std::ranges::transform(m_timeline->replay().names, names.begin(),
                           [](const std::string& name) { return tidyName(QString::fromStdString(name)); });
    return shownSeatNames(m_timeline->replay().plan, names);
}

std::vector<KeyHint> ReplayDriver::hints() const
{
    return {{{keyLabel(Qt::Key_Space)}, tr("Play or pause")},
            {{keyLabel(Qt::Key_Left), keyLabel(Qt::Key_Right)}, tr("Seek")},
            {{QStringLiteral(","), QStringLiteral(".")}, tr("One frame")},
            {{keyLabel(Qt::Key_Up), keyLabel(Qt::Key_Down)}, tr("Speed")},
            {{QStringLiteral("G")}, tr("Race")},
            {{QStringLiteral("T")}, tr("Take over")}};
}

void ReplayDriver::setPaused(bool paused)
{
    const Phase wanted = paused ? Phase::Paused : Phase::Playing;
    if (m_timeline && std::exchange(m_phase, wanted) != wanted)
        seek(!paused && m_playback->atEnd() ? 0 : position());
}

void ReplayDriver::seek(Ticks tick)
{
    if (!m_timeline)
        return;
    if (!m_playback || tick != position())
        m_playback = m_timeline->at(tick);
    emit changed();
}

void ReplayDriver::tick(const Input& /*pressed*/)
{
    // A heavy game plays slower than it is asked to, so that the window still responds.
    const QDeadlineTimer enough(std::chrono::milliseconds(8), Qt::PreciseTimer);
    for (m_quartersDue += m_speed; m_quartersDue >= realSpeed; m_quartersDue -= realSpeed) {
        if (m_speed <= realSpeed || !enough.hasExpired())
            m_playback->step();
    }
    // At other speeds sounds and sparks would be out of step.
    emit happened(m_speed == realSpeed ? m_playback->match().lastEvents() : Events());
    if (m_playback->atEnd())
        setPaused(true);
}

} // namespace quarters
