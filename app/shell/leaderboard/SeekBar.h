// A slider that goes straight to where it is clicked, as a media player's does.
#pragma once

#include <QSlider>

namespace quarters {

class SeekBar : public QSlider {
public:
    SeekBar();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
};

} // namespace quarters
