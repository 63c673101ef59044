#include "app/ui/play/Countdown.h"

namespace quarters {

Countdown::Countdown(QObject* parent) : QObject(parent)
{
    m_timer.setInterval(400);
    connect(&m_timer, &QTimer::timeout, this, &Countdown::count);
}

void Countdown::start()
{
    m_left = 3;
    m_timer.start();
    count();
}

void Countdown::count()
{
    emit sounded(
        {.sounds = {{.wave = Waveform::Sine, .fromHz = m_left > 0 ? 440 : 880, .ms = 110, .volume = 35}}});
    if (m_left > 0) {
        emit counted(m_left--);
    } else {
        m_timer.stop();
        emit finished();
    }
}

} // namespace quarters
