// The scene's one item. It paints all its layers one patch at a time, each under a rectangular clip, because
// QPainter copies pictures much more slowly under a clip region.
#pragma once

#include "app/ui/render/GroundLayer.h"
#include "app/ui/render/SparsePicture.h"
#include "app/ui/render/StampLayer.h"

#include <QGraphicsItem>

#include <unordered_map>

namespace quarters {

class Canvas : public QGraphicsItem {
public:
    /// The layers are painted in this order.
    struct Layers {
        GroundLayer ground;
        StampLayer figures;
        StampLayer sparks;
        QColor dimming = Qt::transparent; ///< It lies under the texts, so that they stay readable.
        StampLayer texts;
    };

    /// From this many figures on, line drawings are blended as SparsePictures.
    static constexpr std::size_t crowd = 400;

    explicit Canvas(Art& art) : m_layers{GroundLayer(art)} {}

    Layers& layers() { return m_layers; }
    const Layers& layers() const { return m_layers; }
    void resize(QSize size);
    /// Sets the areas that the next paint() covers, in the scene's coordinates. Qt tells an item only the
    /// bounding rectangle of what changed, which can be far larger.
    void expose(std::vector<QRect> patches) { m_patches = std::move(patches); }

    QRectF boundingRect() const override { return {{}, m_size}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintCrowd(QPainter& painter, const QRect& strip, const std::vector<const SparsePicture*>& sparse);
    std::vector<const SparsePicture*> sparseFigures();
    void paintOverFigures(QPainter& painter, const QRect& strip) const;

    Layers m_layers;
    QSize m_size;
    std::vector<QRect> m_patches;
    QImage m_offscreenStrip;
    std::unordered_map<qint64, SparsePicture> m_sparsePictures; ///< By the picture's cacheKey().
};

} // namespace quarters
