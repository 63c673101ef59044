// A transparent widget that lies over another, for painting marks on top of that widget's picture.
#pragma once

#include <QGridLayout>
#include <QPainter>
#include <QWidget>

#include <functional>

namespace quarters {

class TransparentLayer : public QWidget {
public:
    /// Lays out the parent so that both this layer and the widget under it fill it. Update the layer itself
    /// when its marks change: the widget under it may hide the parent, whose update then paints nothing.
    TransparentLayer(QWidget* parent, QWidget* under, std::function<void(QPainter&)> paint)
        : m_paint(std::move(paint))
    {
        auto* stack = new QGridLayout(parent);
        stack->setContentsMargins({});
        stack->addWidget(under, 0, 0);
        stack->addWidget(this, 0, 0);
        under->setAttribute(Qt::WA_TransparentForMouseEvents);
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        m_paint(painter);
    }

private:
    std::function<void(QPainter&)> m_paint;
};

} // namespace quarters
