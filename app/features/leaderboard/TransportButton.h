// A media player's button. Its sign is drawn, since few fonts have them all.
#pragma once

#include <QToolButton>

namespace quarters {

class TransportButton : public QToolButton {
public:
    enum class Sign : std::uint8_t { Play, Pause, StepBack, StepForward };

    explicit TransportButton(const char* objectName);

    void setSign(Sign sign, const QString& meaning);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Sign m_sign = Sign::Play;
};

} // namespace quarters
