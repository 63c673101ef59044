// A layer of baked pictures. It holds no game state, only what it was last told to show.
#pragma once

#include "app/render/Art.h"
#include "app/render/Damage.h"

#include <QGraphicsItem>

#include <vector>

namespace quarters {

class StampLayer : public QGraphicsItem {
public:
    explicit StampLayer(QGraphicsItem* parent);

    /// Nothing shows outside this.
    void setArea(const QRect& area);
    /// Adds to the damage what differs from last time.
    void setStamps(std::vector<Stamp> stamps, Damage& damage);

    QRectF boundingRect() const override { return m_area; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QRect m_area;
    std::vector<Stamp> m_stamps;
};

/// The part of the stamp that lies within `clip`.
void drawStamp(QPainter& painter, const Stamp& stamp, const QRect& clip);

} // namespace quarters
