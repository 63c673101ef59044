// Gets a few small patches of a widget onto the screen by painting straight into its window's backing store.
// For a frame of a game, Qt's way there, through the tree of widgets and a wait for the X server, costs as
// much as all the rest.
#pragma once

#include <QWidget>

#include <functional>

namespace quarters {

class DirectPainting {
public:
    /// The widget is opaque.
    explicit DirectPainting(QWidget& widget) : m_widget(widget) {}

    /// Not while another widget lies over it, which would be painted out.
    bool isPossible() const;
    /// Both the region and the painter are in the widget's coordinates. The painter is not clipped.
    void show(const QRegion& region, const std::function<void(QPainter&)>& paint);

private:
    QWidget& m_widget;
    int m_framesShown = 0;
};

} // namespace quarters
